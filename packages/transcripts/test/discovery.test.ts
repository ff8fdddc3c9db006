import { appendFileSync, symlinkSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { findHistories, listFiles, projectOf } from "../src/index.ts";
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

describe("projectOf", () => {
  const config = (url: string) =>
    `[core]\n\tbare = false\n[remote "fork"]\n\turl = git@example.com:me/other\n[remote "origin"]\r\n\turl = ${url}\r\n`;

  test.each([
    "git@Example.com:Acme/shop.git",
    "ssh://git@example.com:2222/acme/shop.git",
    "https://example.com/acme/shop/",
    "https://ada:p@ss/word@example.com/acme/shop.git?token=1",
  ])("normalises the remote %s", (url) => {
    expect(projectOf(folderOf({ ".git/config": config(url) }))).toBe("example.com/acme/shop");
  });

  test.each([
    [config("git@example.com:acme/shop"), "example.com/acme/shop"],
    [config("/mnt/backup/x.git"), "shop"],
    ["[core]\n", "shop"],
  ])("is the same in subfolders and worktrees, gone or not", (text, expected) => {
    const root = folderOf({
      "shop/.git/config": text,
      "shop/.git/worktrees/fix/commondir": "../..\n",
      "shop/src/a.ts": "",
      "fix/.git": "gitdir: ../shop/.git/worktrees/fix\n",
      "pruned/.git": "gitdir: ../shop/.git/worktrees/pruned\n",
    });
    for (const cwd of [
      "shop",
      "shop/src",
      "shop/gone",
      "fix",
      "pruned",
      "shop/.claude/worktrees/gone",
      "shop.worktrees/gone",
    ]) {
      expect(projectOf(join(root, cwd)), cwd).toBe(expected);
    }
  });

  test.each([
    ["/nowhere/shop/", "shop"],
    ["/nowhere/shop/.worktrees/2/src", "shop"],
    ["/nowhere/.codex/worktrees/1a2b/shop", "shop"],
    ["Q:\\code\\shop", "shop"],
  ])("names %s, from another machine, by its folder", (cwd, expected) => {
    expect(projectOf(cwd)).toBe(expected);
  });

  test("does not take a repository of dotfiles for the project", () => {
    const home = folderOf({ ".git/config": config("git@example.com:me/dotfiles"), "notes/a.md": "" });
    vi.stubEnv("HOME", home);
    expect(projectOf(join(home, "notes"))).toBe("notes");
    vi.unstubAllEnvs();
  });
});
