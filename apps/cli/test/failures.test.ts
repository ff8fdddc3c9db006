// A full disk, a kill and an unwritable output lose nothing, and the exit code says what was saved.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { historyFolder, RULE, session } from "../../../packages/core/test/memory/history.ts";
import { cliPath, repoPath, scratchCli } from "../../../test/support/cli.ts";

const withFault = (fault: string) => ({
  env: {
    PCSE_TEST_FAULT: fault,
    NODE_OPTIONS: `--import ${new URL("../../../test/support/at-commit.mjs", import.meta.url)}`,
  },
});

function briefed() {
  const cli = scratchCli();
  cli.pcse(["scan", historyFolder()]);
  const { id } = cli.pcse(["rules", "add", RULE, "--json"]).json();
  const input = JSON.stringify({ session_id: "s1", cwd: cli.home, source: "compact" });
  const hook = () => cli.pcse(["hook", "start", "--tool", "claude-code"], { input }).stdout;
  const isOnDisk = () =>
    readdirSync(cli.env.PCSE_HOME, { recursive: true, withFileTypes: true }).some(
      (entry) => entry.isFile() && readFileSync(join(entry.parentPath, entry.name)).includes("quillfeather"),
    );
  return { ...cli, id, hook, isOnDisk };
}

describe("forgetting", () => {
  it.each([
    ["full:1", 0],
    ["kill:1", null],
  ])("that is cut short by %s is never briefed, and the next command finishes it", (fault, status) => {
    const { pcse, id, hook, isOnDisk } = briefed();
    expect(hook()).toContain("quillfeather");
    const result = pcse(["rules", "forget", id], withFault(fault));
    expect(result.status, result.stderr).toBe(status);
    if (status === 0) expect(result.stderr).toMatch(/warning: .*The next command tries again.*disk is full/);
    else expect(isOnDisk()).toBe(true);
    expect(hook()).not.toContain("quillfeather");

    expect(pcse(["rules"])).toMatchObject({ status: 0, stderr: "" });
    expect([hook().includes("short") || hook().includes("concise"), isOnDisk()]).toEqual([true, false]);
    expect(pcse(["rules", "forget", id])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("already"),
    });
  });

  it("that could not be saved fails, and can be repeated", () => {
    const { pcse, isOnDisk } = briefed();
    const forget = (options = {}) => pcse(["forget", "--text", "-"], { input: "quillfeather\n", ...options });
    expect(forget(withFault("full:0"))).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(/pcse\.db.*disk is full/),
    });
    expect(forget().stdout).toMatch(/Erased \d+ quotes.*1 accepted item/s);
    expect(isOnDisk()).toBe(false);
  });
});

it("keeps a rejected rule from the hook when the briefings cannot be written", () => {
  const { pcse, id, hook } = briefed();
  expect(pcse(["rules", "reject", id], withFault("full:1")).status).toBe(0);
  expect(hook()).not.toContain("quillfeather");
});

describe.skipIf(process.platform !== "linux")("where there is no room", () => {
  const shell = ({ env, home }, script: string) =>
    spawnSync("bash", ["-c", `pcse() { "$0" "${cliPath}" "$@"; }; ${script}`, process.execPath], {
      env,
      cwd: home,
      encoding: "utf8",
    });
  const example = repoPath("apps/cli/example/history.jsonl");

  it.each([
    ["me.pcse.json", "export me.pcse.json"],
    ["report.html", `report "${example}" --out report.html`],
  ])("the last %s survives", (name, command) => {
    const cli = scratchCli();
    cli.pcse(["scan", example]);
    writeFileSync(join(cli.home, name), "the last backup");
    // The limit leaves room for SQLite's index of its log.
    const { status, stderr } = shell(cli, `ulimit -f 33; pcse ${command}`);
    expect([status, readFileSync(join(cli.home, name), "utf8")]).toEqual([1, "the last backup"]);
    expect(stderr).toMatch(new RegExp(`error: Could not write \\S*${name}: .*\n$`));
  });

  it.each(["pcse score EXAMPLE --json >/dev/full", "ulimit -f 1; pcse score EXAMPLE --json >out.json"])(
    "%s fails with one line",
    (script) => {
      const { status, stderr } = shell(scratchCli(), script.replace("EXAMPLE", `"${example}"`));
      expect([status, stderr]).toEqual([
        1,
        expect.stringMatching(/^error: Could not write to standard output: .*\n$/),
      ]);
    },
  );
});

it("loses nothing when a scan is killed between its commits, also within one file", () => {
  const sessions = Array.from({ length: 450 }, (_, index) =>
    session(1 + (index % 28), [`Fix part ${index}`, RULE], { session_id: `s${index}` }),
  ).map((each, index) => ({
    ...each,
    exchanges: each.exchanges.map((exchange) => ({ ...exchange, id: `${exchange.id}-${index}` })),
  }));
  const folder = historyFolder(sessions.slice(0, 20));
  writeFileSync(
    join(folder, "z.jsonl"),
    sessions
      .slice(20)
      .map((each) => JSON.stringify(each))
      .join("\n"),
  );
  const stateOf = ({ pcse }) => pcse(["export", "-", "--quotes"]).json();
  const [whole, cut] = [scratchCli(), scratchCli()];
  whole.pcse(["scan", folder]);

  let stored = 0;
  for (let commit = 2; stored === 0; commit++) {
    expect(cut.pcse(["scan", folder], withFault(`kill:${commit}`)).status).toBe(null);
    stored = stateOf(cut).records.length;
  }
  expect(stored).toBeLessThan(sessions.length);
  cut.pcse(["scan", folder]);
  expect(stateOf(cut)).toEqual(stateOf(whole));
}, 120_000);
