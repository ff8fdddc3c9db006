import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { readMessages } from "../../src/index.ts";
import { jsonLines, read, readContent } from "../support.ts";
import { databaseOf, idsOf, outline, outlines } from "./support.ts";

const TIME = 1772442000000;
const blocks = (text: string) => [{ type: "text", text }];

test("Copilot CLI: leaves out skills, subagents, the autopilot and what was rewound", () => {
  const event = (type: string, data: object, more = {}) => ({ type, data, ...more });
  expect(
    outlines([
      event("user.message", { content: "Bake", transformedContent: "Bake, and reminders" }),
      event("user.message", { content: "Always preheat.", source: "skill-oven" }),
      event("assistant.message", { content: "A helper's words" }, { agentId: "a1" }),
      event("assistant.message", { content: "A" }),
      event("permission.completed", {
        result: { kind: "denied-interactively-by-user", feedback: "Use rye" },
      }),
      event("abort", { reason: "user_initiated" }),
      event("user.message", { content: "Go on", isAutopilotContinuation: true }),
      event("session.task_complete", { summary: "B" }),
      event("user.message", { content: "Undone" }, { id: "e9" }),
      event("session.snapshot_rewind", { upToEventId: "e9" }),
    ]),
  ).toEqual([["Bake > A [rejected]", "rejection: Use rye > [interrupted]", "machine: > B"]]);
});

describe("pi", () => {
  const header = { type: "session", id: "p1", cwd: "/srv/bakery" };
  const entry = (role: string, text: string, links = {}, more = {}) => ({
    type: "message",
    message: { role, content: blocks(text), timestamp: TIME, ...more },
    ...links,
  });

  test("follows the branch that the session ends on, across a lost line", () => {
    expect(
      outlines([
        header,
        entry("user", '<skill name="a" location="b">\nPreheat.\n</skill>\n\nBake', {
          id: "a",
          parentId: null,
        }),
        entry("assistant", "A", { id: "b", parentId: "a" }),
        entry("user", "Left behind", { id: "c", parentId: "b" }),
        entry("user", "Two", { id: "d", parentId: "b" }),
        entry("assistant", "B", { id: "f", parentId: "lost" }, { stopReason: "aborted" }),
      ]),
    ).toEqual([["Bake > A", "Two > B [interrupted]"]]);
  });

  test("gives a prompt the same id in a branched copy and after an upgrade", () => {
    const ids = (links: object) => idsOf(readMessages([header, entry("user", "Bake", links)])[0]);
    expect([ids({}), ids({ id: "a", parentId: null })]).toEqual([[String(TIME)], [String(TIME)]]);
  });
});

test("Qwen Code: reads what was typed, rather than what was sent", () => {
  const user = (text: string, more = {}) => ({ type: "user", message: { parts: [{ text }] }, ...more });
  const reply = (text: string) => ({ type: "assistant", message: { parts: [{ text }] } });
  const refusal = {
    functionResponse: { response: { error: "[Operation Cancelled] Reason: User did not allow tool call" } },
  };
  const records = [
    ...[user("Read @a\n--- Content from referenced files ---\nflour"), reply("A")],
    { type: "tool_result", message: { parts: [refusal] }, toolCallResult: { status: "cancelled" } },
    ...[user("Check the oven", { subtype: "cron" }), reply("B")],
    {
      type: "system",
      subtype: "slash_command",
      systemPayload: { rawCommand: "/ship today", sentToModel: true },
    },
    ...[user("Never skip the tests."), reply("C")],
    user("Two, and a hook's words", {
      subtype: "mid_turn_user_message",
      systemPayload: { displayText: "Two" },
    }),
  ].map((record, index) => ({ ...record, sessionId: "q1", uuid: `u${index}`, parentUuid: `u${index - 1}` }));
  expect(outlines(records)).toEqual([
    ["Read @a > A [rejected]", "machine: > B", "command: today > C", "queue: Two >"],
  ]);
});

test("Goose: reads its database, joins streamed tokens, and passes over the files that it took in", async () => {
  const row = (session: string, id: string, role: string, content: unknown, metadata = {}) => [
    session,
    id,
    role,
    content,
    TIME / 1000,
    metadata,
  ];
  const declined = {
    status: "success",
    value: { content: blocks("The user has declined to run this tool.") },
  };
  const path = databaseOf(
    {
      sessions: [
        "id, working_dir, session_type",
        ["20260302_1", "/srv/bakery", "user"],
        ["20260302_2", "/srv", "sub_agent"],
      ],
      messages: [
        "session_id, message_id, role, content_json, created_timestamp, metadata_json",
        row("20260302_1", "a", "user", blocks("Bake")),
        row("20260302_1", "b", "assistant", [...blocks("Ba"), ...blocks("king")]),
        row("20260302_1", "b", "assistant", blocks(" now.")),
        row("20260302_1", "c", "user", [{ type: "toolResponse", toolResult: declined }]),
        row("20260302_1", "d", "user", blocks("A summary"), { userVisible: false }),
        row("20260302_2", "e", "user", blocks("Knead")),
      ],
    },
    "goose/sessions/sessions.db",
  );
  writeFileSync(
    join(dirname(path), "old.jsonl"),
    jsonLines([{ role: "user", created: 1, content: blocks("Bake") }]),
  );
  const { sessions } = await read(dirname(path));
  expect(sessions.map((session) => [session.session_id, outline(session)])).toEqual([
    ["20260302_1-090000", ["Bake > Baking now. [rejected]"]],
  ]);
});

describe("opencode export", () => {
  const messages = [{ info: { id: "msg_1", role: "user" }, parts: blocks("Bake") }];
  const exported = (info = {}) => JSON.stringify({ info: { id: "ses_1", ...info }, messages }, null, 2);

  test("reads with the command's own announcement above it, and with flat messages", async () => {
    const { sessions } = await readContent(`Exporting session: ses_1\n${exported()}`);
    expect(sessions.map(outline)).toEqual([["Bake >"]]);
    expect(
      outlines({ info: { id: "ses_1" }, messages: [{ id: "msg_1", type: "user", text: "Bake" }] }),
    ).toEqual([["Bake >"]]);
  });

  test("leaves out a child session, and says what --sanitize did", async () => {
    expect((await readContent(exported({ parentID: "ses_0" }))).skipped).toEqual([
      { reason: "subagent run", count: 1 },
    ]);
    const { problems } = await readContent(exported({ title: "[redacted:session-title:ses_1]" }));
    expect(problems[0]?.message).toMatch(/--sanitize has removed its words/);
  });
});
