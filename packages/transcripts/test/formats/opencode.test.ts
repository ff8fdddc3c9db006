import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import Database from "libsql";
import { describe, expect, test } from "vitest";
import { repoPath } from "../../../../test/support/cli.ts";
import { findHistories, listFiles } from "../../src/index.ts";
import { folderOf, read, readContent } from "../support.ts";
import { databaseOf, idsOf, outline } from "./support.ts";

const START = 1772359200000;
const SESSION = "id PRIMARY KEY, parent_id, directory, revert, time_created";
const text = (words: string, more = {}) => ({ type: "text", text: words, ...more });
type Message = [data: object, ...parts: unknown[]];
const user = (...parts: unknown[]): Message => [{ role: "user", summary: { title: "Bread" } }, ...parts];
const reply = (...parts: unknown[]): Message => [{ role: "assistant", modelID: "model-a" }, ...parts];

/** The tables of version 1, in which message 0 of session `a` is `a0`. */
function version1(
  sessions: Record<string, Message[]>,
  fields: Record<string, [parent: unknown, revert: unknown]> = {},
): Parameters<typeof databaseOf>[0] {
  const all = Object.entries(sessions).flatMap(([session, messages]) =>
    messages.map(([data, ...parts], index) => ({
      id: session + index,
      session,
      at: START + index,
      data,
      parts,
    })),
  );
  return {
    session: [
      SESSION,
      ...Object.keys(sessions).map((id) => [
        id,
        fields[id]?.[0] ?? null,
        "/srv/bakery",
        fields[id]?.[1] ?? null,
        START,
      ]),
    ],
    message: [
      "id PRIMARY KEY, session_id, time_created, data",
      ...all.map(({ id, session, at, data }) => [id, session, at, data]).reverse(),
    ],
    part: [
      "id, message_id, session_id, time_created, data",
      ...all.flatMap(({ id, session, at, parts }) =>
        parts.map((part, index) => [`${id}-${index}`, id, session, at, part]),
      ),
    ],
    session_message: ["id, session_id, type, seq, time_created, data"],
  };
}
const simple = () => version1({ a: [user(text("Mix")), reply(text("Mixed."))] });

describe("the database", () => {
  test("gives speech only", async () => {
    const tool = (name: string, error?: string) => ({ type: "tool", tool: name, state: { error } });
    const refusal = "The user rejected permission to use this specific tool call";
    const messages: Message[] = [
      user(text("Mix"), text("Called the Read tool", { synthetic: true }), text("Hidden", { ignored: true })),
      reply({ type: "reasoning", text: "Hmm" }, text("Which flour?"), tool("question")),
      reply(tool("bash", `${refusal} with the following feedback: use rye`)),
      [
        { role: "assistant", error: { name: "MessageAbortedError" } },
        text("Using"),
        tool("bash", `${refusal}.`),
      ],
      user({ type: "compaction" }),
      [{ role: "assistant", summary: true }, text("So far")],
      user(text("Bake")),
      reply("{damaged", text("Baked.")),
    ];
    const { sessions, skipped } = await read(databaseOf(version1({ a: messages })));
    expect(sessions).toMatchObject([
      { session_id: "a", model: "model-a", cwd: "/srv/bakery", started_at: "2026-03-01T10:00:00.000Z" },
    ]);
    expect(outline(sessions[0])).toEqual([
      "Mix > Which flour? [asked,rejected]",
      "rejection: use rye > Using [rejected,interrupted]",
      "Bake > Baked.",
    ]);
    expect(skipped).toEqual([{ reason: "damaged row", count: 1 }]);
  });

  test("leaves out child sessions and undone turns, and gives a fork's copies the first ids", async () => {
    const turns = [user(text("Mix")), reply(text("Mixed.")), user(text("Bake"))];
    const { sessions, skipped } = await read(
      databaseOf(
        version1({ a: turns, b: turns, c: turns }, { a: [null, { messageID: "a2" }], c: ["a", null] }),
      ),
    );
    expect(sessions.map(idsOf)).toEqual([["a0"], ["a0", "b2"]]);
    expect(skipped).toEqual([
      { reason: "withdrawn turn", count: 1 },
      { reason: "subagent run", count: 1 },
    ]);
  });

  test("counts an upgraded message once, and orders new ones by seq", async () => {
    const tables = version1({ a: [user(text("Weigh")), user(text("Mix")), reply(text("Old copy."))] });
    const { sessions } = await read(
      databaseOf({
        ...tables,
        session_v2: ["id, directory, time_created", ["a", "/srv/moved", START]],
        session_message: [
          "id, session_id, type, seq, time_created, data",
          [
            "n3",
            "a",
            "assistant",
            10,
            START + 5,
            { content: [{ type: "reasoning", text: "Hmm" }, text("Baked.")] },
          ],
          ["n2", "a", "user", 9, START + 6, { text: "Bake" }],
          ["n1", "a", "synthetic", 3, START + 3, { text: "Carry on" }],
          ["n0", "a", "compaction", 4, START + 4, { text: "So far" }],
          ["a2", "a", "assistant", 2, START + 2, { content: [text("Mixed.")] }],
          ["a1", "a", "user", 1, START + 1, { text: "Mix" }],
        ],
      }),
    );
    expect(sessions.map(outline)).toEqual([["Weigh >", "Mix > Mixed.", "Bake > Baked."]]);
    expect(sessions[0]?.cwd).toBe("/srv/moved");
  });

  test("is read while it is being written, and its stamp follows the log", async () => {
    const path = databaseOf(simple(), "odd name #1?.db");
    const writer = new Database(path);
    const reword = (words: string) =>
      writer.prepare("UPDATE part SET data = ? WHERE id = 'a1-0'").run([JSON.stringify(text(words))]);
    writer.exec("PRAGMA journal_mode = WAL");
    reword("Mixing");
    const before = await listFiles([path]);
    reword("Mixed well.");
    expect(await listFiles([path])).not.toEqual(before);
    expect((await read(path)).sessions.map(outline)).toEqual([["Mix > Mixed well."]]);
    writer.close();
  });

  test("is left as it was, with no new file beside it", async () => {
    // Bytes 18 and 19 of the header mark a database in WAL mode.
    const bytes = readFileSync(databaseOf(simple())).fill(2, 18, 20);
    const path = join(folderOf({ "opencode.db": bytes }), "opencode.db");
    expect((await read(path)).sessions).toHaveLength(1);
    expect(readdirSync(dirname(path))).toEqual(["opencode.db"]);
    expect(readFileSync(path)).toEqual(bytes);
  });

  test("of another program is in no known format", async () => {
    expect((await read(databaseOf({ message: ["id, body"] }))).problems).toMatchObject([
      { code: "unknown_format" },
    ]);
  });

  test("damaged anywhere, gives sessions or says why not", async () => {
    const sound = readFileSync(databaseOf(simple()));
    const damage = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { minLength: 8, maxLength: 40 });
    await fc.assert(
      fc.asyncProperty(damage, async (changes) => {
        const bytes = Buffer.from(sound);
        for (const [offset, byte] of changes) bytes[offset] = byte;
        const { sessions, skipped, problems } = await readContent(bytes, "opencode.db");
        expect(sessions.length + skipped.length + problems.length).toBeGreaterThan(0);
      }),
      { numRuns: 200 },
    );
  });
});

describe("the storage tree", () => {
  const installed = () => {
    const home = folderOf({
      ".local/share/opencode/auth.json": "{}",
      ".local/share/opencode/snapshot/a.json": "{}",
    });
    const root = join(home, ".local/share/opencode");
    cpSync(repoPath("packages/transcripts/test/fixtures/opencode"), root, { recursive: true });
    return { home, root };
  };

  test.each([
    "",
    "storage",
    "storage/message/ses_1",
    "storage/message/ses_1/msg_2.json",
    "storage/session/bakery/ses_1.json",
  ])("gives its session once from %j", async (path) => {
    const { sessions, files } = await read(join(installed().root, path));
    expect(sessions).toMatchObject([
      { session_id: "ses_1", cwd: "/srv/bakery", exchanges: [{ id: "msg_1" }] },
    ]);
    expect(files).toHaveLength(1);
  });

  test("has a stamp that follows any message", async () => {
    const { root } = installed();
    const before = await listFiles([root]);
    writeFileSync(join(root, "storage/message/ses_1/msg_2.json"), '{"role":"assistant"}');
    expect(await listFiles([root])).not.toEqual(before);
  });

  test("is found with each channel's database", async () => {
    const { home, root } = installed();
    for (const name of ["opencode.db", "opencode-beta.db", "other.db"]) writeFileSync(join(root, name), "");
    expect(await findHistories({ HOME: home, USERPROFILE: home })).toEqual(
      ["storage/message", "opencode-beta.db", "opencode.db"].map((name) => join(root, name)),
    );
  });
});

describe("version 2", () => {
  const readRows = (session: unknown[], ...rows: [type: string, data: object][]) =>
    read(
      databaseOf({
        project: ["id, worktree", ["p", "/srv/bakery"]],
        session_v2: ["id, directory, project_id, permission", ["a", ...session]],
        session_message: [
          "id, session_id, type, seq, time_created, data",
          ...rows.map(([type, data], index) => [`m${index}`, "a", type, index, START, data]),
        ],
      }),
    );

  test.each([
    ["Use rye", ["Mix > [rejected]", "rejection: Use rye >"]],
    ["Permission denied: shell", ["Mix >"]],
  ])("a refused call whose message is %j", async (message, expected) => {
    const call = { type: "tool", name: "shell", state: { error: { type: "permission.rejected", message } } };
    const { sessions } = await readRows(
      ["/srv/bakery", "p", null],
      ["user", { text: "Mix" }],
      ["assistant", { content: [call] }],
    );
    expect(outline(sessions[0])).toEqual(expected);
  });

  test("`opencode run` loses its quote marks, and a page-long prompt of it is a script's", async () => {
    const session = ["/nowhere/brave-otter", "p", [{ permission: "question", action: "deny" }]];
    const { sessions } = await readRows(session, ["user", { text: '"Say \\"hello\\" twice"\n' }]);
    expect(sessions).toMatchObject([
      { project: "bakery", maybe_headless: true, exchanges: [{ user: 'Say "hello" twice' }] },
    ]);
    const { skipped } = await readRows(session, ["user", { text: "Mix well. ".repeat(300) }]);
    expect(skipped).toEqual([{ reason: "scripted run", count: 1 }]);
  });
});
