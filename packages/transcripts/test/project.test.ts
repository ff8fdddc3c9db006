import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { projectOf } from "../src/index.ts";
import { plainFolder } from "../src/project/index.ts";
import { tracedProject } from "../src/project/name.ts";
import { folderOf } from "./support.ts";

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

describe("a worktree that is gone", () => {
  test.each([
    "/Users/ada/conductor/workspaces/shop/oslo",
    "/Users/ada/conductor/workspaces/shop/oslo/src/cart",
    "/Users/ada/.superset/worktrees/shop/fix-a",
    "/Users/ada/.superset/worktrees/shop/ada/fix-a",
    "/Users/ada/.never-heard-of/workspaces/shop/brave-otter",
    "/Users/ada/never-heard-of/workspaces/shop/brave-otter",
    "/net/people/ada/.some-tool/worktrees/shop/fix-a",
    "/Users/ada/.cursor/worktrees/shop/xkq",
    "/Users/ada/.codex/worktrees/beef/shop",
    "/Users/ada/.claude-worktrees/shop/brave-otter",
    "/Users/ada/Library/Application Support/Some App/worktrees/shop/fix-a",
    "/home/ada/.local/share/some-app/worktrees/shop/fix-a",
    "/home/ada/worktrees/shop/fix-a",
    "/home/ada/.worktrees/shop/fix-a",
    "/home/ada/code/worktrees/shop/fix-a",
    "/home/ada/code/shop/.claude/worktrees/fix-a/src",
    "/home/ada/code/shop/.some-tool/worktrees/fix-a",
    "/home/ada/code/shop/.trees/fix-a",
    "/home/ada/code/shop/worktrees/fix-a",
    "/home/ada/shop/worktrees/feature/login",
    "/home/ada/shop/.conductor/oslo",
    "/home/ada/code/shop__worktrees/fix-a",
    "/home/ada/code/shop-wt/fix-a",
    "/var/tmp/vibe-kanban/worktrees/1f3c-fix-login/shop",
    "C:\\Users\\ada\\.superset\\worktrees\\shop\\fix-a",
    "/c:/Users/ada/conductor/workspaces/shop/oslo",
  ])("at %s is its repository's", (cwd) => {
    expect(projectOf(cwd)).toBe("shop");
  });

  test.each([
    ["/Users/ada/.claude-squad/worktrees/ada/fix-a_18c2", "claude-squad worktrees"],
    ["/Users/ada/.some-tool/worktrees/fix-a", "some-tool worktrees"],
    ["/home/ada/worktrees/github.com/Acme/shop/fix-a", "github.com/acme/shop"],
    ["/home/ada/.dotfiles/.worktrees/fix-a", ".dotfiles"],
    ["/home/ada/workspaces/acme/shop", "shop"],
    ["/workspaces/shop", "shop"],
    ["/Users/ada", "~"],
    ["C:\\Users\\ada\\", "~"],
  ])("%s is named %s, and not after the user or a branch", (cwd, expected) => {
    expect(projectOf(cwd)).toBe(expected);
  });

  test.each([
    ["/srv/x/shop-fix-login", { branch: "fix-login" }, "shop"],
    ["/srv/x/shop.ada-fix", { branch: "ada/fix" }, "shop"],
    ["/srv/shop/feature/login", { branch: "feature/login" }, "shop"],
    ["/srv/shop/main", { branch: "main" }, "shop"],
    ["/srv/x/shop-2", { pullRequestTo: "shop" }, "shop"],
    ["/home/ada/.some-tool/worktrees/bob/fix", { branch: "bob/fix", pullRequestTo: "shop" }, "shop"],
    ["/tmp/anything", { repository: "/srv/shop" }, "shop"],
    ["/tmp/anything", { remote: "git@example.com:acme/shop.git" }, "example.com/acme/shop"],
    ["/srv/x/shop-dev", { branch: "dev" }, "shop-dev"],
    ["/srv/x/shop-api", { branch: "api" }, "shop-api"],
    ["/home/ada/code/docs", { branch: "docs" }, "docs"],
    ["/srv/x/notes", { pullRequestTo: "shop" }, "notes"],
  ])("%s with %j is %s", (cwd, trace, expected) => {
    expect(tracedProject(cwd, trace)).toBe(expected);
  });

  test("takes the remote from a sibling that is still there", () => {
    const root = folderOf({
      "clone/.git/config": '[remote "origin"]\nurl = git@example.com:acme/shop\n',
      "conductor/workspaces/shop/oslo/.git": "gitdir: ../../../../clone/.git/worktrees/oslo\n",
    });
    expect(projectOf(join(root, "conductor/workspaces/shop/gone"))).toBe("example.com/acme/shop");
  });
});

test.each([
  ["/c:/code/shop", "C:/code/shop"],
  ["/c%3A/code/shop", "C:/code/shop"],
  ["file:///c%3A/my%20code", "C:/my code"],
  ["\\\\?\\C:\\code", "C:\\code"],
  ["/code/100%", "/code/100%"],
])("the folder %s is %s", (recorded, expected) => {
  expect(plainFolder(recorded)).toBe(expected);
});
