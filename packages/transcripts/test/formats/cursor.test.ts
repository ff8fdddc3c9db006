import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readMessages } from "../../src/index.ts";
import { folderOf, jsonLines, read, readContent } from "../support.ts";
import { databaseOf, outline } from "./support.ts";

const line = (role: string, text: string) => ({ role, message: { content: [{ type: "text", text }] } });
const chat = jsonLines([line("user", "Mix"), line("assistant", "Mixed.")]);

test("a prompt's time, a question and a stop are read", () => {
  const [session] = readMessages([
    line(
      "user",
      "<timestamp>Monday, Mar 2, 2026, 12:04 AM (UTC+5:30)</timestamp>\n<user_query>Mix</user_query>",
    ),
    { role: "assistant", message: { content: [{ type: "tool_use", name: "AskQuestion" }] } },
    { type: "turn_ended", status: "aborted" },
  ]);
  expect(outline(session)).toEqual(["Mix > [asked,interrupted]"]);
  expect(session?.started_at).toBe("2026-03-01T18:34:00.000Z");
});

test("in plain text, a prompt may quote a speaker's line", async () => {
  const text =
    "\uFEFFuser:\r\n<user_query>\r\nFix:\r\nuser:\r\n  name: x\r\n</user_query>\r\nassistant:\r\nFixed.\r\n\r\nTest it.\r\n";
  expect((await readContent(text, "chat.txt")).sessions.map(outline)).toEqual([
    ["Fix:\nuser:\n  name: x > Fixed.\n\nTest it."],
  ]);
});

test("a folder gives each chat once, with the workspace that its name stands for", async () => {
  const workspace = join(folderOf({}), "my.bakery", "web_shop");
  mkdirSync(workspace, { recursive: true });
  const project = `.cursor/projects/${workspace.replace(/[^a-z\d]+/gi, "-").replace(/^-/, "")}`;
  const { sessions, problems } = await read(
    folderOf({
      ".cursor/hooks.json": "{}",
      [`${project}/mcps/tool.json`]: "{}",
      [`${project}/agent-transcripts/a.jsonl`]: chat,
      [`${project}/agent-transcripts/a.txt`]: "user:\nMix",
      [`${project}/agent-transcripts/b/b.jsonl`]: chat,
      [`${project}/agent-transcripts/b/subagents/c.jsonl`]: chat,
      ".cursor/projects/zz-gone/agent-transcripts/d.jsonl": chat,
    }),
  );
  expect(sessions).toMatchObject([
    { session_id: "a", cwd: workspace },
    { session_id: "b", cwd: workspace },
    { session_id: "d", project: "zz-gone" },
  ]);
  expect(problems).toEqual([]);
});

test("the editor's database is read in its headers' order, past null and damaged values", async () => {
  const headers = ["z", "y", "null", "bad", "x"].map((bubbleId) => ({ bubbleId }));
  const path = databaseOf(
    {
      cursorDiskKV: [
        "key TEXT UNIQUE, value BLOB",
        ["composerData:a", { createdAt: 1772359200000, fullConversationHeadersOnly: headers }],
        ["bubbleId:a:x", { type: 2, text: "", toolFormerData: { userDecision: "rejected" } }],
        [
          "bubbleId:a:y",
          Buffer.from(JSON.stringify({ type: 2, text: "Mixed.", modelInfo: { modelName: "model-a" } })),
        ],
        ["bubbleId:a:z", { type: 1, text: "Mix" }],
        ["bubbleId:a:undone", { type: 1, text: "Burn it" }],
        ["bubbleId:a:null", null],
        ["bubbleId:a:bad", Buffer.from([0xff, 0x7b])],
        ["composerData:b", { conversation: [{ type: 1, text: "Bake" }] }],
        ["composerData:c", { subagentInfo: {}, conversation: [{ type: 1, text: "Search" }] }],
        ["composerData:d", null],
        ["composerData:e", {}],
      ],
    },
    "state.vscdb",
  );
  const { sessions, skipped } = await read(path);
  expect(sessions.map(outline)).toEqual([["Mix > Mixed. [rejected]"], ["Bake >"]]);
  expect(sessions[0]).toMatchObject({
    session_id: "a",
    source: "cursor",
    model: "model-a",
    started_at: "2026-03-01T10:00:00.000Z",
  });
  expect(skipped).toEqual([
    { reason: "damaged row", count: 2 },
    { reason: "subagent run", count: 1 },
  ]);
});

test("the query that follows a background job's notice is Cursor's, even if it repeats the prompt", () => {
  const followUp =
    "<system_notification>\nThe job ended.\n</system_notification>\n<user_query>Mix</user_query>";
  const [session] = readMessages([
    line("user", "Mix"),
    line("assistant", "Mixing."),
    line("user", followUp),
    line("assistant", "Mixed."),
  ]);
  expect(outline(session)).toEqual(["Mix > Mixing.", "machine: > Mixed."]);
});

test.each([
  ["Users-zz-code-web-shop", "web-shop"],
  ["c-Users-zz-cursor-worktrees-web-shop-xkq", "web-shop"],
  ["home-zz-src-web-shop-worktrees-fix-a", "web-shop"],
])("the workspace %s, which is gone, is named %s", async (name, project) => {
  const { sessions } = await read(folderOf({ [`${name}/agent-transcripts/a.jsonl`]: chat }));
  expect(sessions).toMatchObject([{ project }]);
});
