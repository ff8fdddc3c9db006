import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { readMessages } from "../../src/index.ts";
import { folderOf, jsonLines, read } from "../support.ts";
import { outlines } from "./support.ts";

const header = { sessionId: "g1", projectHash: createHash("sha256").update("/srv/old").digest("hex") };
const user = (id: string, content: unknown, more = {}) => ({ id, type: "user", content, ...more });
const model = (id: string, content: unknown, more = {}) => ({ id, type: "gemini", content, ...more });
const chat = (...records: object[]) => outlines([header, ...records])[0];
const twoTurns = [user("1", "Mix"), model("2", "Mixed."), user("3", "Bake"), model("4", "Baked.")];

test("a rewind deletes its message and the later ones, or all if it is unknown", () => {
  expect(chat(...twoTurns, { $rewindTo: "3" }, user("3", "Rest"))).toEqual(["Mix > Mixed.", "Rest >"]);
  expect(chat(...twoTurns, { $rewindTo: "9" }, user("5", "Rest"))).toEqual(["Rest >"]);
});

test("a snapshot after compression loses no turn", () => {
  const messages = [
    user("s", "<state_snapshot>So far</state_snapshot>"),
    model("t", "Got it. Thanks for the additional context!"),
    user("3", "Bake, as expanded for the model"),
    model("4", "Baked."),
    user("5", "Slice"),
  ];
  expect(chat(...twoTurns, { $set: { messages } })).toEqual(["Mix > Mixed.", "Bake > Baked.", "Slice >"]);
});

test.each([
  [[{ functionResponse: { name: "glob" } }]],
  ["<session_context>Today is Monday</session_context>"],
  ["I ran the following shell command:\nls"],
  ["Please continue."],
  ["/memory show"],
  ["?"],
  [""],
])("%j is not the person's", (content) => {
  expect(chat(user("1", "Mix"), model("2", "Mixed."), user("3", content), user("4", "Bake"))).toEqual([
    "Mix > Mixed.",
    "Bake >",
  ]);
});

test.each([
  [user("1", [{ text: "Bake" }, "<hook_context>Notes</hook_context>"]), "Bake > Done."],
  [
    user("1", "Bake @a\n--- Content from referenced files ---\nflour\n--- End of content ---"),
    "Bake @a > Done.",
  ],
  [user("1", "Expanded", { displayContent: [{ text: "Bake" }] }), "Bake > Done."],
  [user("1", "Template", { displayContent: "/plan two loaves" }), "command: two loaves > Done."],
  [user("1", { text: "/srv/oven.ts fails" }), "/srv/oven.ts fails > Done."],
])("%j keeps what was typed", (message, exchange) => {
  expect(
    chat(
      message,
      model("2", [{ text: "Hmm", thought: true }, { text: "Done." }]),
      model("3", "Binary content received."),
    ),
  ).toEqual([exchange]);
});

test("questions and cancellations are events", () => {
  const cancelled = (reason: string) => ({
    toolCalls: [
      {
        status: "cancelled",
        result: [{ functionResponse: { response: { error: `[Operation Cancelled] Reason: ${reason}` } } }],
      },
    ],
  });
  expect(
    chat(
      user("1", "A"),
      model("2", "", { toolCalls: [{ name: "ask_user" }] }),
      user("3", "B"),
      model("4", "", cancelled("User did not allow tool call")),
      user("5", "C"),
      model("6", "", cancelled("User cancelled the operation.")),
      user("7", "D"),
      { id: "8", type: "info", content: "Request cancelled." },
    ),
  ).toEqual(["A > [asked]", "B > [rejected]", "C > [interrupted]", "D > [interrupted]"]);
});

test("a folder gives each chat once, with its project, and no subagent's", async () => {
  const log = (fields = {}) => jsonLines([{ ...header, ...fields }, ...twoTurns]);
  const { sessions, skipped, problems } = await read(
    folderOf({
      ".gemini/settings.json": "{}",
      ".gemini/projects.json": JSON.stringify({ projects: { "/srv/cafe": "cafe", "/srv/old": "old" } }),
      ".gemini/tmp/bakery/.project_root": "/srv/bakery\n",
      ".gemini/tmp/bakery/logs.json": "[{}]",
      ".gemini/tmp/bakery/chats/session-a.json": JSON.stringify({ ...header, messages: twoTurns }),
      ".gemini/tmp/bakery/chats/session-a.jsonl": log(),
      ".gemini/tmp/bakery/chats/session-a.jsonl.tmp-42": log(),
      ".gemini/tmp/bakery/chats/session-b.jsonl": log({ kind: "subagent" }),
      ".gemini/tmp/bakery/chats/g1/child.jsonl": log(),
      ".gemini/tmp/cafe/chats/session-c.jsonl": log({ projectHash: "" }),
      [`.gemini/tmp/z${header.projectHash}/chats/session-d.jsonl`]: log(),
    }),
  );
  expect(sessions.map(({ cwd }) => cwd)).toEqual(["/srv/bakery", "/srv/cafe", "/srv/old"]);
  expect(skipped).toEqual(Array(2).fill({ reason: "subagent run", count: 1 }));
  expect(problems).toEqual([]);
});

const summary = [
  user("s", "<state_snapshot>So far</state_snapshot>"),
  model("t", "Got it. Thanks for the additional context!"),
];
const keptAgain = [...summary, user("a", [{ text: "Bake" }]), model("b", [{ text: "Baked." }])];
const patch = (...removeIds: string[]) => ({ $patch: { removeIds } });

test.each([
  ["in a snapshot", [{ $set: { messages: keptAgain } }]],
  ["before a snapshot", [...keptAgain, { $set: { messages: keptAgain } }]],
  ["before a patch", [...keptAgain, patch("1", "2", "3", "4")]],
  [
    "twice",
    [
      ...keptAgain,
      patch("1", "2", "3", "4"),
      user("c", "Bake"),
      model("d", "Baked."),
      patch("s", "t", "a", "b"),
    ],
  ],
])("turns that compression writes again %s count once, and none is lost", (_, records) => {
  expect(chat(...twoTurns, ...records, user("5", "Bake"), model("6", "Again."))).toEqual([
    "Mix > Mixed.",
    "Bake > Baked.",
    "Bake > Again.",
  ]);
});

test("a copy is known by the text that was sent, and a rewind to it reaches the original", () => {
  const command = user("3", "Bake", { displayContent: "/bake rye" });
  const compressed = [...twoTurns.with(2, command), ...keptAgain, patch("1", "2", "3", "4")];
  expect(chat(...compressed)).toEqual(["Mix > Mixed.", "command: rye > Baked."]);
  expect(chat(...compressed, { $rewindTo: "a" })).toEqual(["Mix > Mixed."]);
});

test("a hint typed mid-turn is read from beside a tool result", () => {
  const hint = {
    text: "User steering update:\n<user_input>\nLess salt\n</user_input>\nInternal instruction: adapt.",
  };
  expect(
    chat(...twoTurns.slice(0, 2), user("3", [hint, { functionResponse: {} }]), model("4", "Done.")),
  ).toEqual(["Mix > Mixed.", "queue: Less salt > Done."]);
});

test.each([
  "Here is the user's editor context as a JSON object.\n```json\n{}\n```",
  "User has manually exited Plan Mode. Switching to Default mode.",
  "- **Workspace Directories:**\n  - /srv/bakery",
])("%j is no turn", (content) => {
  expect(chat(user("0", content), ...twoTurns)).toEqual(["Mix > Mixed.", "Bake > Baked."]);
});

test("a session of one prompt may have been headless", () => {
  const flagOf = (records: object[]) => readMessages([header, ...records])[0]?.maybe_headless;
  expect([flagOf(twoTurns.slice(0, 2)), flagOf(twoTurns)]).toEqual([true, undefined]);
});
