import { describe, expect, test } from "vitest";
import { readMessages } from "../../src/index.ts";
import { folderOf, jsonLines, read, readContent } from "../support.ts";
import { idsOf, outline, outlines } from "./support.ts";

const line = (type: string, payload: object) => ({ timestamp: "2026-03-01T10:00:00.000Z", type, payload });
const meta = (fields = {}) =>
  line("session_meta", { id: "t1", cwd: "/srv/bakery", source: "cli", ...fields });
const event = (type: string, fields = {}) => line("event_msg", { type, ...fields });
const item = (role: string, ...texts: string[]) =>
  line("response_item", {
    type: "message",
    role,
    content: texts.map((text) => ({ type: "input_text", text })),
  });
const typed = (message: string) => [item("user", message), event("user_message", { message })];
const said = (message: string) => [event("agent_message", { message }), item("assistant", message)];
const turn = (prompt: string, reply: string, turn_id?: string) => [
  event("task_started", { turn_id }),
  ...typed(prompt),
  ...said(reply),
  event("task_complete", { last_agent_message: reply }),
];
const rollout = (...records: (object | object[])[]) => outlines([meta(), ...records.flat()])[0];

describe("what the person typed", () => {
  test("a repeated prompt is no copy", () => {
    expect(rollout(turn("continue", "One."), turn("continue", "One."))).toEqual(
      Array(2).fill("continue > One."),
    );
  });

  test("both kinds of event for one message count once", () => {
    const page = (type: string, text: string) =>
      event("item_completed", { item: { type, content: [{ type: "text", text }] } });
    expect(
      rollout(typed("Bake"), page("UserMessage", "Bake"), page("AgentMessage", "Done."), said("Done.")),
    ).toEqual(["Bake > Done."]);
  });

  test.each([
    "<environment_context>x</environment_context>",
    "<user_instructions>x</user_instructions>",
    "# AGENTS.md instructions for /srv\n\n<INSTRUCTIONS>x</INSTRUCTIONS>",
    "<skill>x</skill>",
    "<user_shell_command>ls</user_shell_command>",
    "<turn_aborted>x</turn_aborted>",
    "<subagent_notification>x</subagent_notification>",
    '<hook_prompt hook_run_id="1">x</hook_prompt>',
    "<recommended_plugins>x</recommended_plugins>",
    "<goal_context>x</goal_context>",
    '<codex_internal_context source="goal">x</codex_internal_context>',
    "<user_action>x</user_action>",
    "<image name=[Image #1]>",
    "</image>",
    "Another language model started to solve this problem and left notes",
  ])("%j is dropped, alone or beside a prompt", (block) => {
    expect(rollout(item("user", block), item("user", block, "Bake"), item("assistant", "Done."))).toEqual([
      "Bake > Done.",
    ]);
  });

  test.each(["<skills> is a tag of mine", "# AGENTS.md instructions are too long"])(
    "%j is a prompt",
    (text) => {
      expect(rollout(typed(text))).toEqual([`${text} >`]);
    },
  );

  test("the editor's context is cut off", () => {
    expect(
      rollout(typed("# Context from my IDE setup:\n## Open tabs: a.ts\n## My request for Codex:\nBake")),
    ).toEqual(["Bake >"]);
  });

  test("an item of unknown wording is no prompt where events were recorded", () => {
    expect(rollout(turn("Bake", "One."), item("user", "Warning: use the patch tool"), said("Two."))).toEqual([
      "Bake > One.\n\nTwo.",
    ]);
  });

  test("items are read in a stretch that has no events", () => {
    expect(rollout(item("user", "Mix"), item("assistant", "Mixed."), turn("Bake", "Baked."))).toEqual([
      "Mix > Mixed.",
      "Bake > Baked.",
    ]);
  });

  test("developers, other agents and compactions say nothing", () => {
    const noise = [
      item("developer", "Notes"),
      line("response_item", { type: "agent_message", author: "a", recipient: "b", content: "Hello" }),
      line("compacted", { message: "So far", replacement_history: [item("user", "Bake").payload] }),
      event("context_compacted"),
    ];
    expect(rollout(item("user", "Bake"), noise, item("assistant", "Done."))).toEqual(["Bake > Done."]);
  });

  test("a prompt within a running turn was queued", () => {
    expect(
      rollout(
        event("turn_started"),
        typed("Bake"),
        said("Heating."),
        typed("Lower"),
        event("turn_complete"),
        typed("Next"),
      ),
    ).toEqual(["Bake > Heating.", "queue: Lower >", "Next >"]);
  });

  test("the reply to a notification does not join the last prompt's", () => {
    expect(
      rollout(
        turn("Bake", "Started."),
        item("user", "<subagent_notification>x</subagent_notification>"),
        said("It ended."),
      ),
    ).toEqual(["Bake > Started.", "machine: > It ended."]);
  });
});

test("questions, refusals and interrupts are events, and answers are not read", () => {
  const output = (text: string) => line("response_item", { type: "function_call_output", output: text });
  expect(
    rollout(
      typed("Deploy"),
      line("response_item", { type: "function_call", name: "request_user_input" }),
      output('{"answers":{"key":{"answers":["hunter2"]}}}'),
      output("exec command rejected by user"),
      event("turn_aborted", { reason: "interrupted" }),
      typed("Again"),
      event("turn_aborted", { reason: "replaced" }),
    ),
  ).toEqual(["Deploy > [asked,rejected,interrupted]", "Again >"]);
});

test("a rollback withdraws the latest turns of the person's", () => {
  const back = (num_turns: number) => event("thread_rolled_back", { num_turns });
  expect(
    rollout(
      turn("A", "a"),
      turn("B", "b"),
      turn("C", "c"),
      event("task_started"),
      said("More."),
      back(2),
      turn("D", "d"),
    ),
  ).toEqual(["A > a", "D > d"]);
  expect(rollout(turn("A", "a"), back(1e15), turn("B", "b"))).toEqual(["B > b"]);
});

test.each([
  [{ source: { subagent: "review" } }, "subagent run"],
  [{ thread_source: "subagent" }, "subagent run"],
  [{ parent_thread_id: "t0" }, "subagent run"],
  [{ source: "exec" }, "scripted run"],
])("%j is not the person", async (fields, reason) => {
  const result = await readContent(jsonLines([meta(fields), meta(), ...turn("Bake", "Done.")]));
  expect(result).toMatchObject({ sessions: [], problems: [], skipped: [{ reason, count: 1 }] });
});

test.each([["0190aaaa-0000-7000-8000-00000000000"], ["n"], [undefined]])(
  "a fork's copies keep their ids, with turn ids like %s",
  (prefix) => {
    const history = [meta(), ...turn("Mix", "Mixed.", prefix && `${prefix}1`)];
    const copied = history.map((record) => ({ ...record, timestamp: "2026-04-01T00:00:00Z" }));
    const [parent] = readMessages(history);
    const [fork] = readMessages([
      meta({ id: "t2", forked_from_id: "t1" }),
      ...copied,
      ...turn("Mix", "Again.", prefix && `${prefix}2`),
    ]);
    const [copy, own] = idsOf(fork);
    expect(fork?.session_id).toBe("t2");
    expect([copy]).toEqual(idsOf(parent));
    expect(copy?.length).toBeGreaterThanOrEqual(16);
    expect(own).not.toBe(copy);
  },
);

test("each of a thread's files is a session, and the rest of the folder is not opened", async () => {
  const base = { history_base: { thread_id: "t1", end_ordinal_exclusive: 9 } };
  const { sessions, files } = await read(
    folderOf({
      "archived_sessions/renamed.jsonl": jsonLines([meta(base), ...turn("C", "c")]),
      "sessions/2026/rollout-2026-03-01T10-00-00-t1.jsonl": jsonLines([meta(), ...turn("A", "a")]),
      "sessions/2026/rollout-2026-03-01T11-00-00-t1_r2.jsonl": jsonLines([meta(), ...turn("B", "b")]),
      "auth.json": "{}",
      "history.jsonl": "{}",
      "state_5.sqlite": "",
    }),
  );
  expect(sessions.map(({ session_id }) => session_id)).toEqual(["t1_from-9", "t1", "t1_r2"]);
  expect(files).toHaveLength(3);
});

test("skipping bulky lines unparsed loses nothing", async () => {
  const bulk = [
    event("token_count"),
    line("response_item", { type: "function_call_output", output: "x".repeat(5000) }),
  ];
  const refusal = line("response_item", {
    type: "custom_tool_call_output",
    output: "patch rejected by user",
  });
  const records = [meta(), ...turn(JSON.stringify(bulk[0]), "That is a log line."), ...bulk, refusal];
  const { sessions, skipped } = await readContent(jsonLines(records) + JSON.stringify(bulk[1]).slice(0, -9));
  expect(sessions).toEqual(readMessages(records));
  expect(outline(sessions[0])?.[0]).toMatch(/token_count.*\[rejected]$/);
  expect(skipped).toMatchObject([{ count: 1 }]);
});

test("an item's type and role may be in another case", () => {
  expect(
    rollout({ type: "Message ", role: "USER", content: [{ type: " Input_Text", text: "Bake" }] }),
  ).toEqual(["Bake >"]);
});

test("the recorded remote names the project once its folder is gone", () => {
  const git = { repository_url: "https://me:secret@example.com/acme/bakery.git" };
  const folder = folderOf({ "cafe/.git/config": "" });
  const projectAt = (cwd: string) => readMessages([meta({ cwd, git }), ...typed("Bake")])[0]?.project;
  expect(projectAt(`${folder}/gone`)).toBe("example.com/acme/bakery");
  expect(projectAt(`${folder}/cafe`)).toBe("cafe");
});

describe("turns that are not the person's", () => {
  const readRollout = (fields: object, ...records: (object | object[])[]) =>
    readContent(jsonLines([meta(fields), ...records.flat()]));

  test("an approved plan, a heartbeat and a review each open a machine turn", () => {
    const review = [
      event("task_started"),
      event("entered_review_mode"),
      ...turn("Review the changes", "Fine.").slice(1),
    ];
    expect(
      rollout(
        turn("Mix", "Plan."),
        turn("Implement the plan.", "Mixed."),
        turn("<heartbeat>\nLook\n</heartbeat>", "Nothing."),
        review,
        turn("Bake", "Baked."),
      ),
    ).toEqual([
      "Mix > Plan.",
      "machine: > Mixed.",
      "machine: > Nothing.",
      "machine: > Fine.",
      "Bake > Baked.",
    ]);
  });

  test.each([
    { thread_source: "automation" },
    { thread_source: "guardian_review" },
    { source: "exec", originator: "codex_sdk_ts" },
  ])("a thread of %j is a scripted run", async (fields) => {
    expect(await readRollout(fields, turn("Count the loaves", "Nine."))).toMatchObject({
      sessions: [],
      problems: [],
      skipped: [{ reason: "scripted run", count: 1 }],
    });
  });

  test("a person who answers in an automation's thread, or talks through the SDK, is read", async () => {
    const turns = [turn("Count the loaves", "Nine."), turn("Only rye", "Two.")];
    const outlineOf = async (fields: object) => outline((await readRollout(fields, ...turns)).sessions[0]);
    expect(await outlineOf({ thread_source: "automation" })).toEqual(["machine: > Nine.", "Only rye > Two."]);
    expect(await outlineOf({ source: "exec", originator: "codex_sdk_ts" })).toHaveLength(2);
  });

  test("turns imported from another agent are counted, and those after them are read", async () => {
    const imported = turn("Mix", "Mixed.", "external-import-turn-1");
    expect(await readRollout({}, imported)).toMatchObject({
      sessions: [],
      problems: [],
      skipped: [{ reason: "imported session", count: 1 }],
    });
    const { sessions, skipped } = await readRollout({}, imported, turn("Bake", "Baked.", "n2"));
    expect(sessions.map(outline)).toEqual([["Bake > Baked."]]);
    expect(skipped).toEqual([{ reason: "imported turn", count: 1 }]);
  });

  test.each([
    ["on-request", "exec_command", "aborted by user after 2.1s", "rejected"],
    ["untrusted", "shell", "Wall time: 2.1 seconds\naborted by user", "rejected"],
    ["never", "exec_command", "aborted by user after 2.1s", "interrupted"],
    ["on-request", "write_stdin", "aborted by user after 2.1s", "interrupted"],
  ])("with approvals %s, %s ending in %j is %s", async (approval_policy, name, output, expected) => {
    const { sessions } = await readRollout(
      {},
      line("turn_context", { approval_policy }),
      typed("Bake"),
      line("response_item", { type: "function_call", name }),
      line("response_item", { type: "function_call_output", output }),
      event("turn_aborted", { reason: "interrupted" }),
    );
    expect(outline(sessions[0])).toEqual([`Bake > [${expected}]`]);
  });
});
