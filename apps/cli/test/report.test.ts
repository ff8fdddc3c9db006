import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchCli } from "../../../test/support/cli.ts";

function setUp() {
  const cli = scratchCli();
  const sessions = ["ledger", "ledger", "garden", "garden"].map((project, index) => ({
    session_id: `s${index}`,
    project,
    started_at: `2030-01-0${index + 1}T09:00:00Z`,
    exchanges: [
      { user: `Add page ${index}`, assistant: "Done." },
      { user: `From now on, never touch the ${project} archive.`, assistant: "Understood.", friction: true },
    ],
  }));
  writeFileSync(
    join(cli.home, "history.jsonl"),
    sessions.map((session) => JSON.stringify(session)).join("\n"),
  );
  const report = (...args: string[]) => {
    const result = cli.pcse(["report", ...args, "--out", "page.html", "--json"]).json();
    return { ...result, page: readFileSync(join(cli.home, "page.html"), "utf8") };
  };
  return { ...cli, report };
}

test("reports on a path without making a store, with quotes or without", () => {
  const { report, env } = setUp();
  expect(report("history.jsonl")).toMatchObject({
    from: "files",
    sessions: 4,
    page: expect.stringContaining("ledger archive"),
  });
  expect(report("history.jsonl", "--no-quotes").page).not.toContain("archive");
  expect(existsSync(join(env.PCSE_HOME, "pcse.db"))).toBe(false);
});

test("with no path and no history, reports on the example and says so", () => {
  expect(setUp().report()).toMatchObject({
    from: "example",
    page: expect.stringContaining("Example history"),
  });
});

test("with no path, reports on the store, keeps to a filter, and hides what was forgotten", () => {
  const { report, pcse } = setUp();
  pcse(["scan", "history.jsonl"]);
  expect(report()).toMatchObject({
    from: "store",
    sessions: 4,
    page: expect.stringContaining("garden archive"),
  });

  const filtered = report("--project", "ledger");
  expect(filtered.page).toContain("ledger archive");
  expect(filtered.page).not.toContain("garden");

  const rules: { id: string; text: string }[] = pcse(["rules", "--json"]).json();
  pcse(["rules", "forget", rules.find(({ text }) => text.includes("ledger"))?.id ?? ""]);
  expect(report().page).not.toContain("ledger archive");
  expect(report("history.jsonl").page).not.toContain("ledger archive");
});

test.each([
  ["history.jsonl", "is no report"],
  [".", "it is a folder"],
  ["missing/page.html", "its folder does not exist"],
])("refuses --out %s", (out, message) => {
  const { pcse, home } = setUp();
  expect(pcse(["report", "history.jsonl", "--out", out])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(message),
  });
  expect(readFileSync(join(home, "history.jsonl"), "utf8")).toContain("Add page 0");
});

test("refuses bare ratios, which would show as no overhead", () => {
  const input = JSON.stringify([{ ratio: 0.2, session_score: 0.8 }]);
  expect(scratchCli().pcse(["report", "-"], { input })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("how many exchanges"),
  });
});

test("writes over an empty file, and over an earlier report of any name", () => {
  const { pcse, home } = setUp();
  writeFileSync(join(home, "temporary"), "");
  const write = () => pcse(["report", "history.jsonl", "--out", "temporary"]).status;
  expect([write(), write()]).toEqual([0, 0]);
});

test("from a path, leaves out what CLAUDE.md says, and quotes no sensitive fact", () => {
  const { report, pcse, home } = setUp();
  const exchanges = [
    { user: "Plan my meals", assistant: "Cake." },
    { user: "No, that's wrong. I have diabetes.", assistant: "Sorry." },
    { user: "That's still wrong, I asked for a week.", assistant: "Here it is." },
  ];
  writeFileSync(join(home, "meals.json"), JSON.stringify({ session_id: "m", cwd: home, exchanges }));
  pcse(["rules", "add", "Never touch the pantry ledger"]);
  expect(report("meals.json").page).toContain("Their rule: Never touch");
  writeFileSync(join(home, "CLAUDE.md"), "Never touch the pantry ledger.");
  const { page } = report("meals.json");
  expect(page).not.toContain("Their rule: Never touch");
  expect(page).toContain("asked for a week");
  expect(page + pcse(["run", "meals.json"]).stdout).not.toContain("diabetes");
});

test.each(["run", "report"])("%s reads the configuration in the home", (command) => {
  const { pcse, env } = setUp();
  mkdirSync(join(env.PCSE_HOME, "config"), { recursive: true });
  writeFileSync(join(env.PCSE_HOME, "config/gateway_rules.json"), "{");
  expect(pcse([command, "history.jsonl"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("gateway_rules.json"),
  });
});
