import { describe, expect, test } from "vitest";
import { jsonLines, readContent } from "./support.ts";

let serial = 0;
const envelope = () => ({
  uuid: `id-${++serial}`,
  parentUuid: `id-${serial - 1}`,
  sessionId: "s1",
  cwd: "/srv/shop",
  timestamp: new Date(Date.UTC(2026, 1, 1, 9, 0, serial)).toISOString(),
});
const text = (words: string) => ({ type: "text", text: words });
const user = (content: unknown, extra = {}) => ({
  ...envelope(),
  type: "user",
  message: { role: "user", content },
  ...extra,
});
const says = (content: string | object[], message = {}) => ({
  ...envelope(),
  type: "assistant",
  message: {
    id: `msg-${serial}`,
    model: "some-model",
    content: typeof content === "string" ? [text(content)] : content,
    ...message,
  },
});
const result = (content: unknown, is_error = false) => ({
  type: "tool_result",
  tool_use_id: `t${++serial}`,
  content,
  is_error,
});
const refusal = (feedback?: string) =>
  result(
    `The user doesn't want to proceed with this tool use. ${feedback ? `To go on, the user said:\n${feedback}` : "Stop."}`,
    true,
  );
const queue = (operation: string, content?: unknown) => ({
  type: "queue-operation",
  operation,
  content,
  timestamp: envelope().timestamp,
});
const attachment = (prompt: unknown, extra = {}) => ({
  ...envelope(),
  type: "attachment",
  attachment: { type: "queued_command", prompt, commandMode: "prompt", ...extra },
});
const command = (name: string, args: string) =>
  `<command-message>${name}</command-message>\n  <command-name>/${name}</command-name>\n  <command-args>${args}</command-args>`;

/** Each exchange as `via: user → assistant [events]`. */
async function turns(...records: object[]) {
  const { sessions, problems } = await readContent(jsonLines(records));
  expect(problems).toEqual([]);
  return (sessions[0]?.exchanges ?? []).map(
    ({ via, user, assistant, events }) => `${via}: ${user} → ${assistant}${events ? ` [${events}]` : ""}`,
  );
}

test("a session has the source's ids, its folder and its usual model", async () => {
  const prompt = user("Rename the cart");
  const records = [{ type: "mode" }, prompt, says("a", { model: "rare" }), says("b"), says("c")];
  expect((await readContent(jsonLines(records))).sessions).toEqual([
    {
      session_id: "s1",
      source: "claude-code",
      model: "some-model",
      cwd: "/srv/shop",
      project: "shop",
      started_at: prompt.timestamp,
      exchanges: [
        {
          id: prompt.uuid,
          at: prompt.timestamp,
          via: "prompt",
          user: "Rename the cart",
          assistant: "a\n\nb\n\nc",
        },
      ],
    },
  ]);
});

describe("user records that the person did not type", () => {
  test.each([
    ["tool output", user([result("ok")])],
    ["output that quotes a refusal", user([result("The user doesn't want to proceed with this tool use.")])],
    ["a denied permission", user([result("Permission to use Bash has been denied.", true)])],
    ["a skill's body", user([text("# Review\nLook closely.")], { isMeta: true })],
    ["a caveat", user("<local-command-caveat>Caveat</local-command-caveat>", { isMeta: true })],
    ["a summary", user("We renamed things.", { isCompactSummary: true })],
    ["a command's output", user("<local-command-stderr>no</local-command-stderr>")],
    ["a shell's output", user("<bash-stdout>a</bash-stdout><bash-stderr></bash-stderr>")],
    ["editor context", user([text("<ide_opened_file>cart.ts</ide_opened_file>")])],
    ["a reminder", user("<system-reminder>Be careful</system-reminder>")],
    ["a subagent's prompt", user("Search the tree", { isSidechain: true })],
    [
      "a hook's output",
      {
        ...envelope(),
        type: "attachment",
        attachment: { type: "hook_additional_context", content: ["Notes"] },
      },
    ],
    ["a notification that the turn absorbed", attachment("Job done", { commandMode: "task-notification" })],
  ])("%s leaves the turn running", async (_, record) => {
    expect(await turns(user("Go"), says("a"), record, says("b"))).toEqual(["prompt: Go → a\n\nb"]);
  });

  test.each([
    ["a notification", user("<task-notification>done</task-notification>\nRead the output.")],
    ["a notification behind a reminder", user("<system-reminder>x</system-reminder><task-notification>y")],
    ["a plan", user("Implement the following plan:\n\n# Steps")],
    ["a flagged plan", user("# Steps", { planContent: "# Steps" })],
    ["a stop hook", user("Stop hook feedback:\nTests fail")],
    ["a teammate", user('<teammate-message teammate_id="x">Hi</teammate-message>')],
    ["a stated origin", user("Hello", { origin: { kind: "peer" } })],
    ["a scheduled prompt", user("Check the build", { scheduledTaskId: "t" })],
    ["a re-fired loop", user("Check the build", { isMeta: true })],
    ["a bare command", user(command("review", ""))],
    ["a shell command", user("<bash-input>ls</bash-input>")],
  ])("%s opens a machine turn", async (_, record) => {
    expect(await turns(user("Go"), says("a"), record, says("b"))).toEqual([
      "prompt: Go → a",
      "machine:  → b",
    ]);
  });

  test("a built-in command that gets no reply is no turn", async () => {
    const records = [user("Go"), says("Which?"), user(command("model", "opus")), user("The first")];
    expect(await turns(...records)).toEqual(["prompt: Go → Which?", "prompt: The first → "]);
  });
});

describe("the person's words", () => {
  test.each([
    ["Stop hook is too slow", "prompt: Stop hook is too slow"],
    ["Why is <system-reminder> shown?", "prompt: Why is <system-reminder> shown?"],
    ["one\u2028two", "prompt: one\u2028two"],
    ["<ide_selection>x</ide_selection>Explain<system-reminder>y</system-reminder>", "prompt: Explain"],
    [[text("<ide_opened_file>x</ide_opened_file>"), { type: "image" }, text("Fix it")], "prompt: Fix it"],
    [[result("ok"), text("now the tests")], "prompt: now the tests"],
    [command("review", "only the parser"), "command: only the parser"],
  ])("%j", async (content, expected) => {
    expect(await turns(user(content), user([text("Body")], { isMeta: true }), says("ok"))).toEqual([
      `${expected} → ok`,
    ]);
  });

  test("feedback on a refused call opens an exchange, once for parallel calls", async () => {
    const records = [
      user("Go"),
      says("a"),
      user([refusal("use pnpm")], { toolUseResult: "Error: use pnpm" }),
    ];
    expect(await turns(...records, user([refusal("use pnpm")]), user([refusal()]), says("b"))).toEqual([
      "prompt: Go → a [rejected]",
      "rejection: use pnpm → b",
    ]);
  });

  test("a bare refusal and its interrupt marker are one event", async () => {
    const marker = user([text("[Request interrupted by user for tool use]")]);
    expect(await turns(user("Go"), says("a"), user([refusal()]), marker)).toEqual([
      "prompt: Go → a [rejected]",
    ]);
  });

  test.each([
    ["[Request interrupted by user]"],
    [[result([text("[Request interrupted by user for tool use]")], true)]],
  ])("an interrupt is an event: %j", async (content) => {
    expect(await turns(user("Go"), says("a"), user(content))).toEqual(["prompt: Go → a [interrupted]"]);
  });

  test("a plan approved into a fresh context is no refusal", async () => {
    const records = [
      user("Plan"),
      says("a"),
      user([refusal()]),
      user("Implement the following plan:\nX"),
      says("b"),
    ];
    expect(await turns(...records)).toEqual(["prompt: Plan → a", "machine:  → b"]);
  });

  test("the question tool is an event, and neither its answer nor the harness's opens an exchange", async () => {
    const asks = () => says([{ type: "tool_use", id: "q", name: "AskUserQuestion", input: {} }]);
    const answer = user([result('User has answered your questions: "Which?"="Red"')]);
    const harness = user([refusal("The user wants to clarify these questions. Ask them.")]);
    expect(await turns(user("Go"), asks(), answer, asks(), harness, says("b"))).toEqual([
      "prompt: Go → b [asked,rejected]",
    ]);
  });
});

describe("messages typed mid-turn", () => {
  const once = ["prompt: Go → a", "queue: wait → b"];
  const around = (...records: object[]) => turns(user("Go"), says("a"), ...records, says("b"));

  test.each([
    ["the queue alone", [queue("enqueue", "wait"), queue("remove")]],
    ["blocks", [queue("enqueue", [text("wait")]), queue("remove", "wait")]],
    ["an attachment alone", [attachment([text("wait")])]],
    ["both", [queue("enqueue", "wait"), queue("remove"), attachment("wait")]],
    ["both, the attachment first", [queue("enqueue", "wait"), attachment("wait"), queue("remove")]],
    [
      "one behind a notification",
      [queue("enqueue", "<task-notification>x"), queue("enqueue", "wait"), queue("remove"), queue("remove")],
    ],
  ])("count once from %s", async (_, records) => {
    expect(await around(...records)).toEqual(once);
  });

  test("a user record outranks the other traces", async () => {
    const expected = ["prompt: Go → a", "prompt: wait → b"];
    expect(await around(queue("enqueue", "wait"), queue("dequeue"), user("wait"))).toEqual(expected);
    expect(await around(queue("enqueue", "wait"), queue("remove"), user("wait"))).toEqual(expected);
  });

  test("what was pulled back, and a bare command, were never said", async () => {
    const records = [queue("enqueue", "wait"), queue("popAll"), queue("enqueue", "/cost"), queue("remove")];
    expect(await around(...records)).toEqual(["prompt: Go → a\n\nb"]);
  });

  test("a message left in the queue by a restart is not taken for a later one", async () => {
    expect(
      await turns(
        queue("enqueue", "lost"),
        user("Go"),
        says("a"),
        queue("enqueue", "wait"),
        queue("remove"),
        says("b"),
      ),
    ).toEqual(once);
  });

  test("the same words said twice count twice", async () => {
    expect(await around(attachment("wait"), says("ok"), user("wait"))).toHaveLength(3);
  });
});

describe("replies and branches", () => {
  test("repeated blocks and growing snapshots merge, and the client's own text is dropped", async () => {
    const id = { id: "m" };
    const records = [
      says("One", id),
      says([text("One two"), { type: "thinking", thinking: "hm" }], id),
      says([text("One two"), text("End")], id),
    ];
    const filler = says("No response requested.", { model: "<synthetic>" });
    expect(await turns(user("Go"), ...records, filler)).toEqual(["prompt: Go → One two\n\nEnd"]);
  });

  test("a rewind drops the old branch", async () => {
    const fork = { parentUuid: "fork" };
    const records = [
      user("Go"),
      says("a"),
      user("Red", fork),
      says("b"),
      user("Darker"),
      says("c"),
      user("Blue", fork),
      says("d"),
    ];
    expect(await turns(...records)).toEqual(["prompt: Go → a", "prompt: Blue → d"]);
  });

  test("other branches, broken chains and cycles lose nothing", async () => {
    const fork = { parentUuid: "fork" };
    const boundary = { ...envelope(), type: "system", subtype: "compact_boundary", parentUuid: null };
    const records = [
      user("Go", { uuid: "x", parentUuid: "x" }),
      user([result("1")], fork),
      says("a"),
      user([result("2")], fork),
    ];
    expect(await turns(...records, boundary, user("Next", fork), says("b"))).toEqual([
      "prompt: Go → a",
      "prompt: Next → b",
    ]);
  });

  test("equal words at an equal time are no copy by themselves", async () => {
    const { timestamp } = envelope();
    expect(await turns(user("More", { timestamp }), says("a"), user("More", { timestamp }))).toHaveLength(2);
  });

  test("records that compaction writes again count once", async () => {
    const records = [user("Go"), says("a"), user("More"), says("b")];
    const replayed = records.map((record) => ({
      ...record,
      uuid: `${record.uuid}-again`,
      parentUuid: record === records[0] ? record.parentUuid : `${record.parentUuid}-again`,
    }));
    expect(await turns(...records, ...replayed)).toEqual(["prompt: Go → a", "prompt: More → b"]);
  });
});

describe("files with no session", () => {
  test.each([
    ["subagent run", "agent-1.jsonl", [user("Warmup", { isSidechain: true }), says("a")]],
    ["subagent run", "renamed.jsonl", [user("Search", { isSidechain: true, parentUuid: null })]],
    ["scripted run", "a.jsonl", [user("Review this diff", { entrypoint: "sdk-cli" }), says("a")]],
    ["empty session", "a.jsonl", [user(command("clear", ""))]],
  ])("a %s is counted, with no warning", async (reason, name, records) => {
    expect(await readContent(jsonLines(records), name)).toMatchObject({
      sessions: [],
      problems: [],
      skipped: [{ reason, count: 1 }],
    });
  });

  test("a person in the desktop app is no script", async () => {
    expect(await turns(user("Go", { entrypoint: "claude-desktop", promptSource: "sdk" }))).toEqual([
      "prompt: Go → ",
    ]);
  });

  test("records that are not understood are a warning", async () => {
    const { problems } = await readContent(jsonLines([{ ...envelope(), type: "human", text: "Go" }]));
    expect(problems).toMatchObject([{ code: "no_exchanges" }]);
  });
});

describe("machine text beside the person's", () => {
  test("a task notice in the queue, and a loaded tool, leave the turn running", async () => {
    const records = [
      user("Go"),
      queue("enqueue", '{"task_id":"b1","task_type":"local_bash"}'),
      says("a"),
      queue("remove"),
      user([result([{ type: "tool_reference" }]), text("Tool loaded.")]),
      says("b"),
    ];
    expect(await turns(...records)).toEqual(["prompt: Go → a\n\nb"]);
    expect((await readContent(jsonLines(records))).skipped).toEqual([
      { reason: "machine-written turn", count: 1 },
    ]);
  });

  test("a command keeps its arguments behind an app's wrapper", async () => {
    expect(await turns(user(`<app_notes>\nx\n</app_notes>\n${command("review", "the parser")}`))).toEqual([
      "command: the parser → ",
    ]);
  });
});

describe("a session driven through the SDK", () => {
  const sdk = (content: unknown, more = {}) => user(content, { entrypoint: "sdk-ts", ...more });

  test("is a person's if it goes on after a pause, is interrupted, or has an app's context", async () => {
    expect(await turns(sdk("Go"), says("a"), sdk("More"))).toEqual(["prompt: Go → a", "prompt: More → "]);
    expect(await turns(sdk("Go"), sdk("[Request interrupted by user]"))).toEqual([
      "prompt: Go →  [interrupted]",
    ]);
    expect(await turns(sdk("<app_notes>\nx\n</app_notes>\nGo"))).toEqual(["prompt: Go → "]);
  });

  test("is a script's if it asks once, or asks again the moment that the reply ends", async () => {
    const [prompt, reply] = [sdk("Go"), says("a")];
    for (const records of [
      [prompt, reply],
      [prompt, reply, sdk("More", { timestamp: reply.timestamp })],
    ]) {
      expect(await readContent(jsonLines(records))).toMatchObject({
        sessions: [],
        skipped: [{ reason: "scripted run", count: 1 }],
      });
    }
  });

  test("a script's prompt in a person's session is counted", async () => {
    const { sessions, skipped } = await readContent(
      jsonLines([user("Go"), says("a"), user("Report", { entrypoint: "sdk-cli" }), says("b")]),
    );
    expect(sessions[0]?.exchanges.map(({ via }) => via)).toEqual(["prompt", "machine"]);
    expect(skipped).toEqual([{ reason: "machine-written turn", count: 1 }]);
  });
});

test.each([
  [{ gitBranch: "fix-1" }, {}],
  [{}, { type: "pr-link", sessionId: "s1", prRepository: "acme/shop" }],
  [
    {},
    {
      type: "worktree-state",
      worktreeSession: { originalCwd: "/srv/shop", worktreePath: "/srv/shop-fix-1" },
    },
  ],
])("a worktree that is gone is named from %j %j", async (fields, record) => {
  const { sessions } = await readContent(
    jsonLines([user("Go", { cwd: "/srv/shop-fix-1", ...fields }), record]),
  );
  expect(sessions[0]?.project).toBe("shop");
});
