import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchCli } from "../../../test/support/cli.ts";

function write(path: string, content: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

/** A home with one Claude Code session in each of the folders. */
function homeWith(...folders: string[]) {
  const cli = scratchCli();
  for (const [index, cwd] of folders.entries()) {
    const record = {
      type: "user",
      uuid: `message-${index}-0000000`,
      sessionId: `s${index}`,
      timestamp: `2026-03-0${index + 1}T09:00:00.000Z`,
      cwd,
      message: { content: "Fix the totals" },
    };
    write(join(cli.home, `.claude/projects/p/s${index}.jsonl`), JSON.stringify(record));
  }
  return cli;
}

test("sessions with no path reads the tools' histories, or says that there are none", () => {
  expect(homeWith("/srv/shop").pcse(["sessions"]).json()).toMatchObject({ project: "shop" });
  expect(homeWith().pcse(["sessions"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("No chat history"),
  });
});

test("projects lists, merges and undoes", () => {
  const { pcse } = homeWith("/srv/shop", "/srv/shop/.worktrees/a", "/srv/old\u001b[2J");
  expect(pcse(["projects"]).stdout).toContain("No project is known yet");
  pcse(["scan"]);
  const listed = pcse(["projects"]).stdout;
  expect(listed).toContain("shop  2 sessions, last on 2026-03-02\n  /srv/shop/.worktrees/a\n  /srv/shop\n");
  expect(listed).not.toContain("\u001b");

  const before = pcse(["projects", "--json"]).json();
  expect(pcse(["projects", "merge", "nope", "--into", "shop"])).toMatchObject({ status: 1, stdout: "" });
  expect(pcse(["projects", "merge", before[1].name, "--into", "shop", "--json"]).json()).toMatchObject({
    sessions: 3,
  });
  expect(pcse(["run", "--project", "shop"]).stdout).toContain("Read 3 sessions");
  expect(pcse(["projects", "undo"]).status).toBe(0);
  expect(pcse(["projects", "--json"]).json()).toEqual(before);
});

const startIn = ({ pcse }: ReturnType<typeof scratchCli>, cwd: string) =>
  pcse(["hook", "start", "--tool", "claude-code"], { input: JSON.stringify({ cwd }) }).stdout;

test("a session in a merged project's folder gets the rules, until the merge is undone", () => {
  const cli = homeWith("/srv/shop", "/srv/old");
  cli.pcse(["scan"]);
  cli.pcse(["rules", "add", "Price in marzipan", "--project", "shop"]);
  cli.pcse(["projects", "merge", "old", "--into", "shop"]);
  expect(startIn(cli, "/srv/old")).toContain("marzipan");
  cli.pcse(["projects", "undo"]);
  expect(startIn(cli, "/srv/old")).not.toContain("marzipan");
});

test("a new workspace, which shows its remote, gets the rules of the deleted ones", () => {
  const cli = homeWith("/Users/nobody/conductor/workspaces/shop/oslo");
  cli.pcse(["scan"]);
  cli.pcse(["rules", "add", "Price in marzipan", "--project", "shop"]);
  for (const name of ["shop", "blog"])
    write(
      join(cli.home, `new-${name}/.git/config`),
      `[remote "origin"]\nurl = git@example.com:acme/${name}\n`,
    );
  expect(startIn(cli, join(cli.home, "new-shop"))).toContain("marzipan");
  expect(cli.pcse(["brief"], { cwd: join(cli.home, "new-shop") }).stdout).toContain("marzipan");
  expect(startIn(cli, join(cli.home, "new-blog"))).not.toContain("marzipan");
});

test("Cursor's Windows payload, with its byte order mark and /c:/ folder, gets the project's rules", () => {
  const { pcse } = homeWith("C:\\code\\shop");
  pcse(["scan"]);
  pcse(["rules", "add", "Price in marzipan", "--project", "shop"]);
  const input = `\ufeff${JSON.stringify({ conversation_id: "c1", workspace_roots: ["/c:/code/shop"] })}`;
  expect(pcse(["hook", "start", "--tool", "cursor"], { input }).stdout).toContain("marzipan");
});
