import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import friction from "@pcse/scorer-friction";
import * as fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { analyze, toScores } from "../../src/index.ts";
import { filesHolding, HISTORY, historyFolder, session, writeSession } from "./history.ts";
import { everything, itemAbout, ME, opened, scanned } from "./support.ts";

it("reads only what has changed, and keeps what has vanished", async () => {
  const folder = historyFolder();
  const pcse = await opened();
  expect(await pcse.scan(ME, [folder])).toMatchObject({ files_read: 4, sessions_added: 4, proposals: 2 });
  const before = await everything(pcse);
  expect(await pcse.scan(ME, [folder])).toMatchObject({ files_read: 0, files_unchanged: 4, proposals: 2 });

  rmSync(join(folder, "s1.json"));
  await pcse.scan(ME, [folder]);
  expect(await everything(pcse)).toEqual(before);

  writeSession(folder, session(3, [...(HISTORY[2]?.exchanges.map(({ user }) => user) ?? []), "Thanks"]));
  expect(await pcse.scan(ME, [folder])).toMatchObject({
    files_read: 1,
    sessions_added: 0,
    sessions_updated: 1,
  });
});

it("gives the state of one scan in any number of steps, however the files grow", async () => {
  const whole = await everything(await scanned());
  const step = fc.tuple(
    fc.constantFrom(...HISTORY),
    fc.integer({ min: 1, max: 3 }),
    fc.constantFrom("a", "b"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(step, { maxLength: 6 }), fc.nat(6), async (steps, wholeAt) => {
      const [pcse, folder] = [await opened(), scratchFolder()];
      const paths = steps.map(
        ([value, length, copy]) =>
          () =>
            writeSession(
              folder,
              { ...value, exchanges: value.exchanges.slice(0, length) },
              `${copy}/${value.session_id}.json`,
            ),
      );
      for (const write of paths.toSpliced(wholeAt, 0, historyFolder)) await pcse.scan(ME, [write()]);
      expect(await everything(pcse)).toEqual(whole);
    }),
    { numRuns: 15 },
  );
});

it("scores as pcse run does, also where sessions have no time", async () => {
  const undated = ["z", "a", "m"].map((session_id, index) => ({
    session_id,
    exchanges: HISTORY[index]?.exchanges.map(({ user, assistant }) => ({ user, assistant })),
  }));
  const folder = historyFolder();
  writeFileSync(join(folder, "undated.json"), JSON.stringify({ sessions: undated }));
  const pcse = await opened();
  await pcse.scan(ME, [folder]);
  const { dimensions } = await pcse.state(ME);
  for (const { scorer, sessions } of (await analyze([folder], {})).dimensions.map(toScores)) {
    expect(dimensions[scorer.name]?.sessions).toEqual(
      sessions.map(({ per_exchange: _, ...totals }) => totals),
    );
  }
});

it("rescores every surviving transcript after an upgrade, and marks the scores that it cannot", async () => {
  const folder = historyFolder();
  const pcse = await opened();
  await pcse.scan(ME, [folder]);
  rmSync(join(folder, "s1.json"));

  const { version } = friction;
  friction.version = "next";
  onTestFinished(() => void Object.assign(friction, { version }));
  expect(await pcse.scan(ME, [scratchFolder()])).toMatchObject({ files_read: 3, sessions_updated: 3 });
  const { sessions } = (await pcse.state(ME)).dimensions.friction ?? {};
  expect(sessions?.map((each) => each.scorer_version)).toEqual([version, undefined, undefined, undefined]);
});

it("learns again under another configuration", async () => {
  const [folder, configDir] = [historyFolder(), scratchFolder()];
  const first = await opened();
  await first.scan(ME, [folder]);
  writeFileSync(join(configDir, "gateway_rules.json"), '{"sensitive_categories": ["zephyrine"]}');
  const second = await opened({ home: first.home, configDir });
  expect(await second.scan(ME, [folder])).toMatchObject({ files_read: 4 });
  await expect(itemAbout(second, "zephyrine")).rejects.toThrow();
});

it("stores no secret and no sensitive fact, though the exchange was flagged", async () => {
  const key = `ghp_${"a1B2c3".repeat(6)}`;
  const said = [
    "Plan my meals",
    "No, that's wrong. I told you I have diabetes.",
    `No, that's wrong. I told you to use ${key}`,
  ];
  const pcse = await scanned([session(1, said)]);
  expect((await pcse.state(ME)).dimensions.friction?.sessions[0]?.total_flagged).toBe(2);
  expect([...filesHolding(pcse.home, "diabetes"), ...filesHolding(pcse.home, key)]).toEqual([]);
});

it("reports a bad file each time without reading it again, and stores the others", async () => {
  const folder = historyFolder();
  writeFileSync(join(folder, "notes.json"), '{"shopping": ["milk"]}');
  const pcse = await opened();
  expect(await pcse.scan(ME, [folder])).toMatchObject({ sessions_added: 4, problems: [{ known: false }] });
  expect(await pcse.scan(ME, [folder])).toMatchObject({ files_read: 0, problems: [{ known: true }] });
});

it("writes the prepared briefings again when they are damaged, though no file changed", async () => {
  const pcse = await scanned();
  const path = join(pcse.home, "briefings.json");
  const sound = readFileSync(path, "utf8");
  writeFileSync(path, "{");
  await pcse.scan(ME, [scratchFolder()]);
  expect(readFileSync(path, "utf8")).toBe(sound);
});
