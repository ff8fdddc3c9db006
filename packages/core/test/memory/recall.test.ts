import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readBriefings } from "@pcse/hooks/internal";
import type { Session } from "@pcse/types";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import {
  type AnalyzeOptions,
  analyze,
  loadScorers,
  readConfig,
  recallStored,
  storedDecisions,
} from "../../src/index.ts";
import { filesHolding, HISTORY, historyFolder, RULE, session, writeSession } from "./history.ts";
import { itemAbout, ME, opened, scanned } from "./support.ts";

afterEach(() => vi.unstubAllEnvs());

async function afterScanOf(folder: string) {
  const pcse = await opened();
  vi.stubEnv("PCSE_HOME", pcse.home);
  await pcse.scan(ME, [folder]);
  return pcse;
}

/** Checks that the store changes nothing in the result, and gives the names of the files that it spared. */
async function spared(folder: string, more: AnalyzeOptions = {}) {
  const options = { config: await readConfig(), decisions: await storedDecisions(), ...more };
  const names: string[] = [];
  const recall: typeof recallStored = async (...args) => {
    const known = await recallStored(...args);
    names.push(...[...known.keys()].map(({ path }) => path.slice(folder.length + 1)));
    return known;
  };
  const recalled = await analyze([folder], { ...options, recall });
  expect(JSON.stringify(recalled)).toBe(JSON.stringify(await analyze([folder], options)));
  return names.sort();
}

const ALL = ["s1.json", "s2.json", "s3.json", "s4.json"];

test("unchanged files are not read again, whatever the filters, and the store is left as it was", async () => {
  const folder = historyFolder();
  const { home } = await afterScanOf(folder);
  const bytes = () =>
    readdirSync(home).flatMap((name) =>
      name.endsWith("-shm") ? [] : [name, readFileSync(join(home, name), "hex")],
    );
  const before = bytes();
  expect(await spared(folder)).toEqual(ALL);
  expect(await spared(folder, { project: "blog" })).toEqual(ALL);
  expect(await spared(folder, { since: "2026-03-03" })).toEqual(ALL);
  expect(await spared(folder, { config: undefined })).toEqual(ALL);
  expect(bytes()).toEqual(before);
});

test("new and changed files are read, and sessions without a time keep their order", async () => {
  const folder = historyFolder();
  const undated = (name: string) =>
    writeFileSync(join(folder, name), JSON.stringify([{ user: `Rename ${name}`, assistant: "Done." }]));
  for (const name of ["a.json", "c.json", "z.json"]) undated(name);
  await afterScanOf(folder);
  undated("b.json");
  writeSession(folder, session(2, ["Rename the basket module"]));
  expect(await spared(folder)).toEqual(["a.json", "c.json", "s1.json", "s3.json", "s4.json", "z.json"]);
});

test("warnings, skipped lines, copies and ready scores come out as from a reading", async () => {
  const folder = historyFolder();
  writeFileSync(join(folder, "broken.json"), "{ no");
  writeFileSync(join(folder, "log.jsonl"), `${JSON.stringify(session(7, ["Fix it"]))}\n{"cut\n`);
  writeFileSync(
    join(folder, "scores.json"),
    JSON.stringify([{ ratio: 0.5, session_score: 0.5, total_exchanges: 2 }]),
  );
  writeSession(folder, session(3, ["Fix the totals"]), "shorter.json");
  await afterScanOf(folder);
  expect(await spared(folder)).toEqual(["broken.json", "log.jsonl", ...ALL, "shorter.json"]);
});

test("a lesser copy is read where it could count: by its date, its project, or once the better one is gone", async () => {
  const folder = historyFolder();
  writeSession(folder, session(3, ["Fix the totals"], { started_at: "2026-03-09T09:00:00Z" }), "later.json");
  writeSession(folder, session(3, ["Fix the totals"], { project: "blog" }), "moved.json");
  writeSession(folder, HISTORY[0] as Session, "twin.json");
  await afterScanOf(folder);
  expect(await spared(folder)).toEqual(["later.json", ...ALL, "twin.json"]);
  expect(await spared(folder, { since: "2026-03-08" })).toEqual([...ALL, "twin.json"]);
  rmSync(join(folder, "s3.json"));
  expect(await spared(folder)).toEqual(["s1.json", "s2.json", "s4.json", "twin.json"]);
});

test("a file whose record was changed by a forgetting is read again", async () => {
  const folder = historyFolder();
  const pcse = await afterScanOf(folder);
  await pcse.decide(ME, { action: "forget", id: (await itemAbout(pcse, "quillfeather")).id });
  expect(await spared(folder)).toEqual(["s2.json", "s4.json"]);
  expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
});

test("a file is read again once its folder belongs to another project", async () => {
  const cwd = scratchFolder();
  const folder = historyFolder([session(1, [RULE], { cwd, project: undefined })]);
  await afterScanOf(folder);
  mkdirSync(join(cwd, ".git"));
  writeFileSync(join(cwd, ".git/HEAD"), "ref: refs/heads/main\n");
  writeFileSync(join(cwd, ".git/config"), '[remote "origin"]\n\turl = https://example.com/acme/shop.git\n');
  // A folder's project is remembered for some seconds.
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
  expect(await spared(folder).finally(() => clock.mockRestore())).toEqual([]);
});

test("other scorers, another configuration and a damaged store spare nothing", async () => {
  const folder = historyFolder();
  await afterScanOf(folder);
  expect(await spared(folder, { scorers: await loadScorers(["rules"]) })).toEqual([]);
  expect(await spared(folder, { config: { ...(await readConfig()), other: true } as never })).toEqual([]);
  const home = scratchFolder();
  writeFileSync(join(home, "pcse.db"), "no database at all, but long enough to have a header");
  vi.stubEnv("PCSE_HOME", home);
  const files = [{ path: join(folder, "s1.json"), bytes: 1, stamp: "" }];
  const scorers = await loadScorers(["friction", "clarification", "recovery", "vocabulary"]);
  expect((await recallStored(files, { scorers, withStyle: true })).size).toBe(0);
});

test("a briefing from the kept outline is the one that the store gives, and holds nothing forgotten", async () => {
  let now = "2026-04-01T12:00:00Z";
  const pcse = await scanned(HISTORY, { now: () => new Date(now) });
  const { id } = await itemAbout(pcse, "quillfeather");
  await pcse.decide(ME, { action: "accept", id });
  const path = join(pcse.home, "briefings.json");
  const kept = readFileSync(path, "utf8");
  const briefings = () =>
    Promise.all(
      [{}, { project: "shop" }, { project: "shop", task: "Add a migration" }].map((options) =>
        pcse.brief(ME, options),
      ),
    );
  const fromOutline = await briefings();
  expect(fromOutline[1]?.text).toContain("quillfeather");
  expect(JSON.stringify(readBriefings(pcse.home)?.outline)).toContain("quillfeather");
  writeFileSync(path, "damaged");
  expect(await briefings()).toEqual(fromOutline);

  // The outline is what is read, but only on its own day and at its own revision.
  writeFileSync(path, kept.replaceAll("quillfeather", "marker"));
  expect((await briefings())[1]?.text).toContain("marker");
  now = "2026-04-02T12:00:00Z";
  expect((await briefings())[1]?.text).toContain("quillfeather");
  now = "2026-04-01T12:00:00Z";
  await pcse.decide(ME, { action: "forget", id });
  expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
  writeFileSync(path, kept);
  expect(JSON.stringify(await briefings())).not.toContain("quillfeather");
});
