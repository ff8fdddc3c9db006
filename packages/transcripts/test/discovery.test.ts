import { appendFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test } from "vitest";
import { findHistories, listFiles } from "../src/index.ts";
import { folderOf } from "./support.ts";

const emptyFiles = (...names: string[]) => folderOf(Object.fromEntries(names.map((name) => [name, ""])));
const listed = async (folder: string) =>
  (await listFiles([folder])).files.map(({ path }) => relative(folder, path));

describe("findHistories", () => {
  test("gives the folders that exist, and honours CLAUDE_CONFIG_DIR", async () => {
    const home = emptyFiles(
      ".claude/projects/p/a.jsonl",
      ".config/claude/projects/p/b.jsonl",
      "moved/projects/p/c.jsonl",
    );
    const env = { HOME: home, USERPROFILE: home };
    expect(await findHistories(env)).toEqual([
      join(home, ".claude/projects"),
      join(home, ".config/claude/projects"),
    ]);
    expect(await findHistories({ ...env, CLAUDE_CONFIG_DIR: join(home, "moved") })).toEqual([
      join(home, "moved/projects"),
    ]);
  });

  test("finds a second profile, unless a variable moves the tool's folder elsewhere", async () => {
    const home = emptyFiles(
      ".claude/projects/p/a.jsonl",
      ".claude-work/projects/p/b.jsonl",
      ".claude-worktrees/shop/fix/a.json",
      ".claudette/projects/p/c.jsonl",
      ".codex_2/sessions/d.jsonl",
    );
    const env = { HOME: home, USERPROFILE: home };
    const found = async (more = {}) =>
      (await findHistories({ ...env, ...more })).map((path) => relative(home, path));
    expect(await found()).toEqual([".claude/projects", ".claude-work/projects", ".codex_2/sessions"]);
    expect(await found({ CLAUDE_CONFIG_DIR: join(home, ".claude-work") })).toEqual(await found());
    expect(await found({ CLAUDE_CONFIG_DIR: join(home, "none"), CODEX_HOME: join(home, "none") })).toEqual(
      [],
    );
  });

  test("takes OPENCODE_DB as a name in opencode's folder, or as a path", async () => {
    const home = emptyFiles(".local/share/opencode/work.db", "elsewhere.db");
    const found = (OPENCODE_DB: string) => findHistories({ HOME: home, USERPROFILE: home, OPENCODE_DB });
    expect(await found("work.db")).toEqual([join(home, ".local/share/opencode/work.db")]);
    expect(await found(join(home, "elsewhere.db"))).toEqual([join(home, "elsewhere.db")]);
    expect(await found(":memory:")).toEqual([]);
  });
});

describe("listFiles", () => {
  test("keeps the order of its paths, and sorts a folder by code point", async () => {
    const folder = emptyFiles("b.json", "Z.JSONL", "a/x.jsonl", "notes.md");
    expect(await listed(folder)).toEqual(["Z.JSONL", "a/x.jsonl", "b.json"]);
    const paths = [join(folder, "notes.md"), "-", join(folder, "b.json")];
    expect((await listFiles(paths)).files.map(({ path }) => path)).toEqual(paths);
  });

  test("takes only transcripts from Claude Code's folder, and no credentials from any", async () => {
    const others = [
      ".credentials.json",
      "history.jsonl",
      "settings.json",
      "todos/a.json",
      "projects/p/sessions-index.json",
    ];
    const beside = [
      "projects/p/s/tool-results/a.json",
      "projects/p/s/subagents/agent-1.meta.json",
      "projects/p/s.jsonl.zst",
      "projects/p/s/custom-title.json",
    ];
    expect(await listed(emptyFiles(...others, ...beside, "projects/p/s.jsonl"))).toEqual([
      "projects/p/s.jsonl",
    ]);
    expect(
      await listed(
        emptyFiles("auth.json", "oauth_creds.json", "x/mcp-oauth-tokens.json", "google_accounts.json"),
      ),
    ).toEqual([]);
  });

  test("ends in a loop of links, and reports a link that leads nowhere", async () => {
    const folder = emptyFiles("a/x.jsonl");
    symlinkSync(folder, join(folder, "a/up"));
    symlinkSync(join(folder, "self.jsonl"), join(folder, "self.jsonl"));
    expect(await listed(folder)).toEqual(["a/x.jsonl"]);
    expect((await listFiles([folder])).problems).toMatchObject([
      { message: expect.stringContaining("loop") },
    ]);
  });

  test("throws for a path that does not exist", async () => {
    await expect(listFiles([join(emptyFiles(), "nope")])).rejects.toMatchObject({ code: "not_found" });
  });

  test("a stamp changes with the file, and only then", async () => {
    const folder = emptyFiles("a.jsonl");
    const stamp = async () => (await listFiles([folder])).files[0]?.stamp;
    const before = await stamp();
    expect(await stamp()).toBe(before);
    appendFileSync(join(folder, "a.jsonl"), "\n");
    expect(await stamp()).not.toBe(before);
  });
});
