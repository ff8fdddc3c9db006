import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import {
  filesHolding,
  HISTORY,
  historyFolder,
  RULE,
  session,
} from "../../../packages/core/test/memory/history.ts";
import { scratchCli } from "../../../test/support/cli.ts";
import { scanFor } from "../../../test/support/crash.ts";

function scanned() {
  const [cli, folder] = [scratchCli(), historyFolder()];
  expect(cli.pcse(["scan", folder]).stdout).toMatch(/Read 4 files: added 4 sessions\..*pcse review/s);
  const items: { id: string; text: string }[] = cli.pcse(["rules", "--json"]).json();
  return { ...cli, folder, id: items.find(({ text }) => text.includes("quillfeather"))?.id ?? "" };
}

it("says what to do next where there is nothing yet", () => {
  const { pcse } = scratchCli();
  expect(pcse(["scan"])).toMatchObject({ status: 0, stdout: expect.stringContaining("pcse scan PATH") });
  for (const command of ["rules", "review"]) expect(pcse([command]).stdout).toContain("pcse scan");
  expect(pcse(["brief"])).toMatchObject({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("pcse scan"),
  });
});

it("takes a rule from proposal to briefing to forgetting", () => {
  const { pcse, home, folder, id } = scanned();
  const brief = (project: string) => pcse(["brief", "--project", project]).stdout;
  expect(pcse(["rules", "show", id, "--json"]).json()).toMatchObject({
    kind: "rule",
    status: "proposed",
    sessions: 2,
    evidence: [{ session_id: "s1", exchange_id: HISTORY[0]?.exchanges[1]?.id }, { session_id: "s3" }],
  });
  expect(pcse(["review"], { input: "aaa" }).stdout).toContain("nothing was decided");
  expect(pcse(["rules", "accept", id, "0000"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("pcse rules"),
  });
  expect(brief("shop")).not.toContain("quillfeather");

  expect(pcse(["rules", "accept", id.slice(0, 4)]).stdout).toContain("only in shop");
  expect(brief("shop")).toContain("quillfeather");
  expect(brief("blog")).not.toContain("quillfeather");
  expect(pcse(["brief", "--project", "blog", "--explain"]).stdout).toMatch(
    /Left out.*quillfeather.*another project/s,
  );
  expect(pcse(["run", folder]).stdout).toContain("quillfeather");

  expect(pcse(["rules", "forget", id]).status).toBe(0);
  expect(filesHolding(join(home, "pcse"), "quillfeather")).toEqual([]);
  expect(pcse(["run", folder]).stdout).not.toContain("quillfeather");
});

it("tells wrong usage from bad input", () => {
  const { pcse, home } = scratchCli();
  writeFileSync(join(home, "notes.txt"), "milk");
  const usage = [["rules", "acept", "x"], ["rules", "accept"], ["brief", "--budget", "lots"], ["export"]];
  expect(usage.map((args) => pcse(args).status)).toEqual([2, 2, 2, 2]);
  const input = [
    ["scan", "notes.txt"],
    ["scan", "notes.txt"],
    ["scan", "missing"],
    ["brief", "--project", "./missing"],
    ["import", "notes.txt"],
    ["rules", "--config", "missing"],
  ];
  expect(input.map((args) => pcse(args).status)).toEqual(input.map(() => 1));
});

it("runs without a store, and beside a damaged one", () => {
  const { pcse, home } = scratchCli();
  const folder = historyFolder();
  expect(pcse(["run", folder]).status).toBe(0);
  expect(existsSync(join(home, "pcse"))).toBe(false);
  mkdirSync(join(home, "pcse"));
  writeFileSync(join(home, "pcse", "pcse.db"), "damaged ".repeat(200));
  expect(pcse(["run", folder])).toMatchObject({ status: 0, stderr: expect.stringContaining("is damaged") });
  expect(pcse(["rules"])).toMatchObject({ status: 1, stderr: expect.stringContaining("is damaged") });
});

it("keeps one marked block in a file, and the rest as it was", () => {
  const { pcse, home } = scratchCli();
  const [path, original] = [join(home, "AGENTS.md"), "\uFEFF# Shop\r\n\r\nUse pnpm.\r\n"];
  writeFileSync(path, original);
  const { id } = pcse(["rules", "add", RULE, "--json"]).json();
  expect(pcse(["brief", "--into", path]).stdout).toContain("Wrote");
  expect(pcse(["brief", "--into", path]).stdout).toContain("up to date");
  expect(readFileSync(path, "utf8").match(/quillfeather/g)).toHaveLength(1);
  pcse(["rules", "reject", id]);
  pcse(["brief", "--into", path]);
  expect(readFileSync(path, "utf8")).toBe(original);
});

it("fits ChatGPT's limit, whatever the budget", () => {
  const { pcse } = scratchCli();
  for (const word of ["apples", "boats", "clouds"]) pcse(["rules", "add", `Count ${`${word} `.repeat(90)}`]);
  const length = (...flags: string[]) =>
    pcse(["brief", "--budget", "5000", "--json", ...flags]).json().text.length;
  expect(length()).toBeGreaterThan(1500);
  expect(length("--chatgpt")).toSatisfy((characters: number) => characters > 1000 && characters <= 1500);
});

it("carries the state to another home, refuses a cut file, and overwrites no history", () => {
  const [here, there] = [scanned(), scratchCli()];
  const file = join(here.home, "me.pcse.json");
  here.pcse(["rules", "accept", here.id]);
  expect(here.pcse(["export", file]).stdout).toContain("4 sessions");
  expect(here.pcse(["verify", file]).status).toBe(0);
  const text = readFileSync(file, "utf8");

  const cut = there.pcse(["import", "--trust", "-"], { input: text.slice(0, -200) });
  expect(cut).toMatchObject({ status: 1, stderr: expect.stringContaining("Nothing was imported") });
  expect(there.pcse(["import", "--trust", file]).stdout).toMatch(/4 new sessions.*Now active.*quillfeather/s);
  expect(there.pcse(["import", "--trust", file]).stdout).toContain("already holds");
  expect(there.pcse(["export", "-"]).stdout).toBe(text);

  const history = join(here.folder, "s1.json");
  expect(here.pcse(["export", history]).status).toBe(1);
  expect(JSON.parse(readFileSync(history, "utf8"))).toEqual(HISTORY[0]);
});

describe("scan loses and doubles nothing", () => {
  const sessions = Array.from({ length: 450 }, (_, day) =>
    session(day - 700, ["Fix the cart", RULE, "No, the other one"]),
  );
  const folder = historyFolder(sessions);
  const stateOf = ({ pcse }: ReturnType<typeof scratchCli>) =>
    pcse(["export", "--quotes", "-"]).json().digest;

  async function oneScan() {
    const [cli, start] = [scratchCli(), performance.now()];
    await scanFor(cli.home, folder);
    return { duration: performance.now() - start, state: stateOf(cli) };
  }

  it("when it is killed", async () => {
    const [{ duration, state }, cli] = [await oneScan(), scratchCli()];
    const kills = [];
    for (const share of [0.1, 0.25, 0.4, 0.5, 0.55, 0.6])
      kills.push(await scanFor(cli.home, folder, duration * share));
    expect(kills).toContain(true);
    await scanFor(cli.home, folder);
    expect(stateOf(cli)).toBe(state);
  });

  it("when several run at once on a new store", async () => {
    const cli = scratchCli();
    await Promise.all([1, 2, 3, 4].map(() => scanFor(cli.home, folder)));
    expect(stateOf(cli)).toBe((await oneScan()).state);
  });
});

it("forgets in one command two items that rest on one sentence", () => {
  const { pcse, env } = scratchCli();
  pcse([
    "scan",
    historyFolder([
      session(1, ["Fix the cart", "Always write tests for new code instead of skipping them."]),
    ]),
  ]);
  const items: { id: string; kind: string }[] = pcse(["rules", "--json"]).json();
  const ids = ["preference", "rule"].map((kind) => items.find((item) => item.kind === kind)?.id ?? kind);
  expect(pcse(["rules", "forget", ...ids, "--json"]).json()).toHaveLength(2);
  expect(filesHolding(env.PCSE_HOME, "skipping")).toEqual([]);
});
