// The chats of VS Code and of the extensions that run in it.
import { describe, expect, test } from "vitest";
import { folderOf, jsonLines, read } from "../support.ts";
import { databaseOf, outline, outlines } from "./support.ts";

describe("VS Code Copilot Chat", () => {
  const request = (text: string, response: unknown[] = [], more = {}) => ({
    message: { text },
    response,
    ...more,
  });
  const chat = (...requests: unknown[]) => ({ sessionId: "v1", creationDate: 1772442000000, requests });

  test("puts references into the sentence, and leaves out tools, edits and buttons", () => {
    const response = [
      ...[
        { value: "See " },
        { kind: "inlineReference", inlineReference: { path: "/srv/oven.ts" } },
        { value: "." },
      ],
      ...[
        { kind: "thinking", value: "Hm." },
        { kind: "toolInvocationSerialized", isConfirmed: { type: 0 } },
      ],
      ...[
        { value: "\n```\n" },
        { kind: "codeblockUri" },
        { kind: "textEditGroup" },
        { value: "\n```\n" },
        { value: "Done." },
      ],
    ];
    const retry = request("@agent Nochmal", [{ value: "B" }], {
      confirmation: "Nochmal",
      modelState: { value: 2 },
    });
    expect(outlines(chat(request("Bake", response), retry))).toEqual([
      ["Bake > See `oven.ts`.\n\nDone. [rejected]", "machine: > B [interrupted]"],
    ]);
  });

  test("replays a change log in place of its older twin, and takes the project from beside it", async () => {
    const log = [
      { kind: 0, v: chat(request("One", [{ value: "A" }]), request("Undone")) },
      { kind: 2, k: ["requests"], i: 1, v: [request("Two", [], { isCanceled: true })] },
      { kind: 2, k: ["requests", 1, "response"], v: [{ value: "B" }] },
      { kind: 3, k: ["requests", 1, "isCanceled"] },
      { kind: 1, k: ["requests", 4e9], v: request("Wild") },
      { kind: 1, k: ["__proto__", "polluted"], v: true },
    ];
    const { sessions, problems } = await read(
      folderOf({
        "workspaceStorage/a/workspace.json": '{"folder":"vscode-remote://wsl%2BDebian/srv/rye%20shop"}',
        "workspaceStorage/a/chatSessions/v1.json": JSON.stringify(chat(request("Old"))),
        "workspaceStorage/a/chatSessions/v1.jsonl": jsonLines(log),
        "workspaceStorage/a/chatSessions/v2.jsonl": jsonLines([{ kind: 0, v: chat() }]),
      }),
    );
    expect(problems).toEqual([]);
    expect(sessions.map((session) => [session.cwd, outline(session)])).toEqual([
      ["/srv/rye shop", ["One > A", "Two > B"]],
    ]);
    expect({}).not.toHaveProperty("polluted");
  });
});

describe("Cline, Roo and Kilo", () => {
  const text = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  const say = (kind: string, value: unknown) => ({
    ts: 1772442000000,
    type: "say",
    say: kind,
    text: text(value),
  });
  const ask = (kind: string, value: unknown) => ({
    ts: 1772442000000,
    type: "ask",
    ask: kind,
    text: text(value),
  });

  test("tells the opening prompt from a reply, and a typed answer from a clicked one", () => {
    const question = ask("followup", { question: "Which?", suggest: [{ answer: "Rye" }] });
    expect(
      outlines([
        ...[
          say("text", "Bake"),
          say("text", "<thinking>Hm.</thinking>Yes."),
          question,
          say("user_feedback", "Rye"),
        ],
        ...[ask("command", "rm a"), say("user_feedback", "Keep it"), question, say("user_feedback", "Spelt")],
        say("api_req_started", { cancelReason: "user_cancelled" }),
      ]),
    ).toEqual([
      [
        "Bake > Yes.\n\nWhich? [asked,rejected]",
        "rejection: Keep it > Which? [asked]",
        "Spelt > [interrupted]",
      ],
    ]);
  });

  test("reads one file of each task, names the fork, and leaves out subtasks", async () => {
    const tasks = "rooveterinaryinc.roo-cline/tasks";
    const { sessions, problems, skipped } = await read(
      folderOf({
        [`${tasks}/1772442000000/ui_messages.json`]: text([say("text", "Bake")]),
        [`${tasks}/1772442000000/api_conversation_history.json`]: text([
          { role: "user", content: "<task>Bake</task>" },
        ]),
        [`${tasks}/1772442000000/history_item.json`]: text({ workspace: "/srv/bakery" }),
        [`${tasks}/1772442000001/ui_messages.json`]: text([say("text", "Knead")]),
        [`${tasks}/1772442000001/history_item.json`]: text({ parentTaskId: "1772442000000" }),
        [`${tasks}/_index.json`]: "{}",
      }),
    );
    expect(sessions).toMatchObject([{ session_id: "1772442000000", source: "roo-code", project: "bakery" }]);
    expect([problems, skipped]).toEqual([[], [{ reason: "subagent run", count: 1 }]]);
  });

  test("reads a newer session with its settings", async () => {
    const user = (words: string, metadata = {}) => ({
      role: "user",
      content: [{ type: "text", text: words }],
      metadata,
    });
    const messages = [
      user('<user_input mode="act">Bake</user_input>'),
      user("So far", { displayRole: "system" }),
    ];
    const file = (agent: string) => text({ version: 1, updated_at: "", agent, sessionId: "c1", messages });
    const { sessions, problems } = await read(
      folderOf({
        "c1.messages.json": file("lead"),
        "c1.json": '{"cwd":"/srv/bakery"}',
        "x.messages.json": file("subagent"),
      }),
    );
    expect(problems).toEqual([]);
    expect(sessions.map((session) => [session.project, outline(session)])).toEqual([["bakery", ["Bake >"]]]);
  });

  test("reads Kilo's database under its own name", async () => {
    const path = databaseOf(
      {
        session: ["id", ["ses_1"]],
        session_message: [
          "id, session_id, type, time_created, data",
          ["msg_1", "ses_1", "user", 1, { text: "Bake" }],
        ],
      },
      "kilo.db",
    );
    expect((await read(path)).sessions).toMatchObject([{ source: "kilo-code" }]);
  });
});
