import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readBriefings } from "@pcse/hooks/internal";
import { decide } from "@pcse/profile";
import { type FoldMemo, withMemo } from "@pcse/profile/internal";
import { openStore, type StoredSession } from "@pcse/store";
import type { Session } from "@pcse/types";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { openContext } from "../../src/compose.ts";
import { readConfig, repeatedItems, storedMemo } from "../../src/index.ts";
import { recordSession } from "../../src/intake/record.ts";
import { namesIn, profileOf, scoredHistory } from "../../src/memory/history.ts";
import { historyForRules, type LedgerNote } from "../../src/memory/ledger/history-for-rules.ts";
import { createRecorder } from "../../src/memory/recorder.ts";
import { saveDecisions } from "../../src/memory/save.ts";
import { filesHolding, HISTORY, historyFolder, RULE, session, writeSession } from "./history.ts";
import { itemAbout, ME, opened } from "./support.ts";

const NOW = "2026-04-01T12:00:00Z";
const TEMPLATE =
  "You are a release assistant. Always sign the tarballs before uploading. Never skip the changelog step. Report back when done.";
const SCRIPTS = [
  ["Add a coupon field to the cart", RULE, "No, that's wrong. I told you to never use npm here."],
  ["From now on, keep your answers short.", "Always use pnpm, not npm."],
  ["Fix the totals", "Do not edit the quillfeather migrations.", "Run the linter before you commit."],
  ["Rename the basket module"],
  ["Answer in bullet points.", "Always use npm, not pnpm.", "By widget I mean the checkout card."],
  [TEMPLATE, "Please run the linter before committing."],
];

/** Few values for each, so that sessions often collide: as copies, forks, namesakes and at one time. */
const shape = fc.record({
  number: fc.nat(150),
  script: fc.nat(SCRIPTS.length - 1),
  day: fc.option(fc.nat(45), { freq: 10 }),
  forks: fc.option(fc.nat(150), { freq: 2 }),
  namesake: fc.nat(5).map((draw) => draw === 0),
  source: fc.constantFrom("claude-code", "claude-code", "opencode", "specstory", "cursor", "chatgpt"),
  project: fc.constantFrom("shop", "example.com/acme/shop", "blog", undefined),
  form: fc.constantFrom("read", "read", "read", "headless", "message", "imported", "rescored", "ahead"),
});
type Shape = typeof shape extends fc.Arbitrary<infer Value> ? Value : never;

function sessionOf(
  scripts: StoredSession[],
  { number, day, forks, form, source, project, ...rest }: Shape,
): StoredSession {
  const { record, version } = structuredClone(scripts[rest.script] as StoredSession);
  const at = (minute: number) =>
    day === null ? undefined : new Date(Date.UTC(2026, 2, day, 9, minute)).toISOString();
  return {
    version: form === "rescored" ? "earlier" : version,
    place: day === null ? `file ${number % 7}` : undefined,
    record: {
      ...record,
      key: `key ${number}`,
      session_id: `s${rest.namesake ? (forks ?? number) : number}`,
      source,
      project,
      cwd: project === "shop" ? "/srv/shop-fix" : undefined,
      started_at: at(source === "opencode" ? 1 : 0),
      size: form === "imported" ? 0 : record.size,
      maybe_headless: form === "headless" || undefined,
      seen_at: form === "ahead" ? "2026-03-01T00:00:00Z" : undefined,
      observations: form === "message" ? {} : record.observations,
      exchanges: record.exchanges.map((exchange, index) => ({
        ...exchange,
        key: `${index === 0 && number % 3 === 0 ? (forks ?? number) : number} ${index}`,
        at: at(index),
      })),
    },
  };
}

const step = fc.record({
  action: fc.constantFrom(
    "put",
    "put",
    "put",
    "delete",
    "accept",
    "reject",
    "forget",
    "roll back",
    "another writer",
    "damage",
  ),
  shapes: fc.array(shape, { minLength: 1, maxLength: 3 }),
  isKilled: fc.nat(5).map((draw) => draw === 0),
});

test("the ledger and the memo give the items of a full fold, whatever happens to the store", {
  timeout: 120_000,
}, async () => {
  const home = scratchFolder();
  const context = await openContext({ home, now: () => new Date(NOW) }, "now");
  const another = await openStore(`sqlite:///${join(home, "pcse.db")}`);
  const { recording, toStored } = await createRecorder(context);
  const scripts: StoredSession[] = [];
  for (const said of SCRIPTS)
    scripts.push(toStored(await recordSession(session(1, said) as Session, recording)));
  let fromLedger = 0;
  let users = 0;

  const property = fc.asyncProperty(fc.array(step, { minLength: 8, maxLength: 12 }), async (steps) => {
    const user = `user ${users++}`;
    const { store } = context;
    const first = fc.sample(shape, { numRuns: 260, seed: users });
    await store.write(user, (transaction) =>
      transaction.putSessions(first.map((each, number) => sessionOf(scripts, { ...each, number }))),
    );
    let note: LedgerNote | undefined;
    let memo: FoldMemo | undefined;
    for (const { action, shapes, isKilled } of steps) {
      const sessions = shapes.map((each) => sessionOf(scripts, each));
      if (action === "put" || action === "another writer") {
        await (action === "put" ? store : another).write(user, (transaction) =>
          transaction.putSessions(sessions),
        );
      } else if (action === "delete") {
        await store.write(user, (transaction) =>
          transaction.deleteSessions(sessions.map(({ record }) => record.key)),
        );
      } else if (action === "roll back") {
        const failing = store.write(user, (transaction) =>
          transaction.putSessions(sessions).then(() => Promise.reject(new Error("cut"))),
        );
        await expect(failing).rejects.toThrow("cut");
      } else if (action === "damage") {
        const path = join(home, "ledger.json");
        if (existsSync(path)) writeFileSync(path, readFileSync(path, "utf8").replaceAll("pnpm", "yarn"));
      } else {
        const profile = profileOf(context, await store.snapshot(user));
        const id = profile.items[(shapes[0]?.number ?? 0) % profile.items.length]?.id;
        const decision = await decide(profile, { action, id, at: NOW });
        await store.write(user, (transaction) => saveDecisions(transaction, [decision]));
      }

      const held = await store.write(user, (transaction) => historyForRules(transaction, home, note));
      // A process that is killed here has changed the store, and perhaps the ledger, but not the note.
      if (!isKilled) note = held.note;
      const facts = await store.snapshot(user);
      const scored = scoredHistory(facts);
      if (held.facts.sessions.length < facts.sessions.length) fromLedger++;
      const outline = (records: typeof scored) =>
        records.map(({ key, project, cwd }) => [key, project, cwd].join());
      expect(outline(held.scored)).toEqual(outline(scored));
      expect(held.names).toEqual(namesIn(facts));
      const [profile, next] = withMemo(memo, () => profileOf(context, held.facts, held.scored, held.names));
      memo = JSON.parse(JSON.stringify(next));
      expect(JSON.stringify(profile)).toBe(JSON.stringify(profileOf(context, facts, scored)));
    }
  });
  await fc
    .assert(property, { numRuns: 5, seed: 19, endOnFailure: true })
    .finally(() => Promise.all([context.store.close(), another.close()]));
  expect(fromLedger).toBeGreaterThan(20);
});

test("scans leave the ledger as it is, and the briefings that a full fold gives", async () => {
  const folder = historyFolder();
  const pcse = await opened();
  const ledger = () => readFileSync(join(pcse.home, "ledger.json"), "utf8");
  await pcse.scan(ME, [folder]);
  const written = ledger();
  await pcse.decide(ME, { action: "accept", id: (await itemAbout(pcse, "quillfeather")).id });
  writeSession(folder, session(5, ["Always sign the zephyrine tarballs."]));
  await pcse.scan(ME, [folder]);
  writeSession(
    folder,
    session(5, ["Always sign the zephyrine tarballs.", "From now on, answer in bullet points."]),
  );
  await pcse.scan(ME, [folder]);
  expect(ledger()).toBe(written);

  const prepared = () => {
    const { outline, ...rest } = readBriefings(pcse.home) ?? {};
    return { ...rest, outline: { ...(outline as object), ledger: undefined } };
  };
  const stepwise = prepared();
  rmSync(join(pcse.home, "briefings.json"));
  rmSync(join(pcse.home, "memo.json"));
  await pcse.scan(ME, [folder]);
  expect(ledger()).not.toBe(written);
  expect(prepared()).toEqual(stepwise);
});

test("the ledger loses words that were forgotten, or cleaned out of their transcript", async () => {
  const folder = historyFolder();
  const pcse = await opened();
  await pcse.scan(ME, [folder]);
  expect(filesHolding(pcse.home, "zephyrine")).toContain("ledger.json");
  writeSession(folder, { ...(HISTORY[3] as Session), exchanges: HISTORY[3]?.exchanges.slice(0, 1) ?? [] });
  await pcse.scan(ME, [folder]);
  expect(filesHolding(pcse.home, "zephyrine")).toEqual([]);
  await pcse.decide(ME, { action: "forget", id: (await itemAbout(pcse, "quillfeather")).id });
  expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
  writeFileSync(join(pcse.home, "ledger.json.99999999.draft"), RULE);
  await pcse.eraseUser(ME);
  expect(readdirSync(pcse.home).filter((name) => name.startsWith("ledger"))).toEqual([]);
});

test("the memo is used, holds no words, and is passed over once it is damaged or of another version", async () => {
  const pcse = await opened();
  await pcse.scan(ME, [historyFolder()]);
  const records = await pcse.records(ME);
  const context = { decisions: [], config: await readConfig(), now: NOW };
  const memo = storedMemo(pcse.home) as FoldMemo;
  const plain = repeatedItems(records, context);
  expect(repeatedItems(records, { ...context, memo })).toEqual(plain);
  expect(filesHolding(pcse.home, "quillfeather")).not.toContain("memo.json");

  const answers: FoldMemo["answers"] = JSON.parse(JSON.stringify(memo.answers), (_, value) =>
    typeof value === "number" && !Number.isInteger(value) ? value / 2 : value,
  );
  expect(repeatedItems(records, { ...context, memo: { ...memo, answers } })).not.toEqual(plain);
  expect(repeatedItems(records, { ...context, memo: { version: "another", answers } })).toEqual(plain);
  const path = join(pcse.home, "memo.json");
  writeFileSync(path, readFileSync(path, "utf8").replace("0.", "1."));
  expect(storedMemo(pcse.home)).toBeUndefined();
});
