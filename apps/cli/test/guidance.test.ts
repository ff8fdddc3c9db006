import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { historyFolder, session } from "../../../packages/core/test/memory/history.ts";
import { scratchCli } from "../../../test/support/cli.ts";

it.each([
  ["forget 3fa8", '"pcse rules forget"'],
  ["install", "Name one of claude-code, codex"],
  ["run mine.jsonl --example", "not both"],
  ["import missing.json", "Check its name"],
  ["brief --project shpo", 'a project named "shpo"'],
])("says what to do after pcse %s", (command, advice) => {
  expect(scratchCli().pcse(command.split(" ")).stderr).toContain(advice);
});

it.each([
  ["chatgpt", "pcse brief --chatgpt"],
  ["codex", "pcse install codex"],
])("leads from a %s history to a briefing", (source, step) => {
  const folder = historyFolder([1, 2].map((day) => session(day, [`Name ${day} birds`], { source })));
  const { stdout } = scratchCli().pcse(["run", "."], { cwd: folder });
  for (const part of ["Nothing that you asked for comes back", "pcse reflect . ", step])
    expect(stdout).toContain(part);
});

it("names the older rule that counts again after a forgetting", () => {
  const { pcse } = scratchCli();
  pcse([
    "scan",
    historyFolder([session(1, ["Always use yarn."]), session(2, ["Always use pnpm instead of yarn."])]),
  ]);
  const [{ id, history }] = pcse(["rules", "--json"]).json();
  expect(pcse(["rules", "forget", id]).stdout).toContain(
    `no longer replaces: Always use yarn  ${history[0].id}`,
  );
});

it("creates no store for an import that it refuses", () => {
  const { pcse, env } = scratchCli();
  expect(pcse(["import", "-"], { input: '{"format":"pcse-state"}' })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("Nothing was imported"),
  });
  expect(existsSync(env.PCSE_HOME)).toBe(false);
});

it.each(["brief", "rules", "rules accept 3fa8", "review", "impact", "export -", "doctor"])(
  "creates no store for pcse %s",
  (command) => {
    const { pcse, env } = scratchCli();
    expect(pcse(command.split(" ")).status).toBe(command.includes("3fa8") ? 1 : 0);
    expect(existsSync(env.PCSE_HOME)).toBe(false);
  },
);

it("suggests each step until it is done, on the screen and in the report", () => {
  const { pcse, home } = scratchCli();
  const folder = historyFolder([1, 2].map((day) => session(day, ["Always use pnpm."], { source: "codex" })));
  const suggested = () => {
    pcse(["report", folder, "--out", "page.html"]);
    const [screen, page] = [pcse(["run", folder]).stdout, readFileSync(join(home, "page.html"), "utf8")].map(
      (text) => ["scan", "review", "install"].filter((step) => text.includes(`pcse ${step}`)),
    );
    expect(page).toEqual(screen);
    return screen;
  };
  expect(suggested()).toEqual(["scan", "review", "install"]);
  pcse(["scan", folder]);
  expect(suggested()).toEqual(["review", "install"]);
  pcse(["rules", "accept", pcse(["rules", "--json"]).json()[0].id]);
  expect(suggested()).toEqual(["install"]);
  pcse(["install", "codex", "--yes"]);
  expect(suggested()).toEqual([]);
});

it("says what to try when a scan leaves the briefing empty", () => {
  const { pcse } = scratchCli();
  pcse(["scan", historyFolder([session(1, ["Name two birds"])])]);
  const { stderr } = pcse(["brief"]);
  expect(stderr).toContain('"pcse reflect"');
  expect(stderr).not.toContain('"pcse scan"');
});

it.each(["run", "style", "report"])("tells someone with only an export how to give it to %s", (command) => {
  expect(scratchCli().pcse([command]).stderr).toContain(`For an export: pcse ${command} FILE`);
});

it("puts only what was typed in quotation marks", () => {
  const { pcse } = scratchCli();
  const folder = historyFolder([1, 2].map((day) => session(day, ["Always use pnpm."])));
  pcse(["scan", folder]);
  expect(pcse(["run", folder]).stdout).toContain("“Always use pnpm”");
  pcse(["rules", "edit", pcse(["rules", "--json"]).json()[0].id, "Install packages with pnpm"]);
  expect(pcse(["run", folder]).stdout).toMatch(/^ {2}Install packages with pnpm {2}/m);
});
