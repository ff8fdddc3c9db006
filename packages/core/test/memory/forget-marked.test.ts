// Forgetting a session or a text, redacting again, and cleaning a transcript: each is checked in the bytes of every file.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { isForgottenMessage } from "@pcse/profile/internal";
import { openStore } from "@pcse/store";
import { describe, expect, it } from "vitest";
import { filesHolding, HISTORY, historyFolder, RULE, session, writeSession } from "./history.ts";
import { everything, itemAbout, ME, opened, scanned } from "./support.ts";

/** Writes to the store directly, as an earlier release or `pcse reflect` did. */
async function plant({ home }, work) {
  const store = await openStore(`sqlite:///${join(home, "pcse.db")}`);
  await store.write(ME, work);
  await store.close();
}

const bare = {
  at: "2026-03-20T00:00:00.000Z",
  item_id: "feedface",
  kind: "rule",
  wordings: ["feedface"],
  exchanges: [],
};
const draft = (...cites) => ({ ...bare, action: "propose", text: "Mind the releases", rank: 1, cites });
const cite = ({ session_id, exchanges }, index) => {
  const { id, user } = exchanges[index];
  return { session_id, exchange_id: id, quote: user, message: user };
};

const withoutIds = (user) => ({ session_id: "plain", exchanges: [{ user, assistant: "Done." }] });
const lines = (...sessions) => sessions.map((each) => JSON.stringify(each)).join("\n");

describe("forgetting a text", () => {
  it("erases it from quotes, citations, accepted rules and briefings, for good", async () => {
    const pcse = await scanned();
    await plant(pcse, (store) =>
      store.putDecisions([draft(cite(HISTORY[2], 0), { ...cite(HISTORY[2], 2), message: RULE })]),
    );
    const { id } = await itemAbout(pcse, "quillfeather");
    await pcse.decide(ME, { action: "accept", id });
    const earlier = await everything(pcse);

    expect(await pcse.forget(ME, { text: "THE  quillfeat" })).toMatchObject({
      withdrawn: [id],
      sessions_erased: 0,
    });
    expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
    const later = await everything(pcse);
    expect(later.dimensions).toEqual(earlier.dimensions);
    expect(isForgottenMessage({ session_id: "x", exchange_id: "1" }, `So: ${RULE}`, later.decisions)).toBe(
      true,
    );
    expect(await itemAbout(pcse, "zephyrine")).toMatchObject({ status: "proposed" });

    await pcse.scan(ME, [
      historyFolder([...HISTORY, session(9, ["Fix the cart", "Always back up the quillfeather disk."])]),
    ]);
    await pcse.ingestMessage({ user_id: ME, message_id: "m1", content: RULE });
    for (const trust of [true, false]) await pcse.importState(ME, earlier, { trust });
    expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
    expect(await pcse.forget(ME, { text: "the quillfeat" })).toMatchObject({
      quotes_erased: 0,
      withdrawn: [],
    });
  });

  it("takes the start of it where a quote was cut, and a Chinese name", async () => {
    const long = `No, that's wrong, it still fails ${"again and ".repeat(11)}in bramblewick upon thistledown today`;
    const pcse = await scanned([session(1, ["Fix it", long, "不对，还是报错，问问王伟"])]);
    expect(JSON.stringify(await pcse.records(ME))).toMatch(/bramblewick…".*王伟/);
    for (const text of ["bramblewick upon thistledown", "王伟"]) await pcse.forget(ME, { text });
    expect(["bramblewick", "王伟"].flatMap((word) => filesHolding(pcse.home, word))).toEqual([]);
  });

  it("travels only in a trusted file, and gives way to the person's own later rule", async () => {
    const [pcse, elsewhere] = [
      await scanned(),
      await scanned(HISTORY, { now: () => new Date("2026-04-02") }),
    ];
    await pcse.forget(ME, { text: "quillfeather" });
    await elsewhere.importState(ME, await pcse.exportState(ME));
    expect(filesHolding(elsewhere.home, "quillfeather")).not.toEqual([]);
    await elsewhere.importState(ME, await pcse.exportState(ME), { trust: true });
    expect(filesHolding(elsewhere.home, "quillfeather")).toEqual([]);
    await elsewhere.decide(ME, { action: "add", text: RULE });
    expect((await elsewhere.brief(ME)).text).toContain("quillfeather");
  });

  it.each([{}, { text: " e " }, { session: "nowhere" }, { session: "?" }])("refuses %j", async (what) => {
    const pcse = await scanned();
    const before = await everything(pcse);
    await expect(pcse.forget(ME, what)).rejects.toMatchObject({ name: "PcseError" });
    expect(await everything(pcse)).toEqual(before);
  });
});

it("forgets a session with its citations and its copy in a fork, for good", async () => {
  const original = { ...HISTORY[3], session_id: "4f2a77c0-original" };
  const fork = { ...original, session_id: "fork", started_at: "2026-03-09T00:00:00Z" };
  fork.exchanges = [...original.exchanges, ...session(9, ["Now the footer"]).exchanges];
  const sessions = [...HISTORY.slice(0, 3), original, fork];
  const pcse = await scanned(sessions);
  await plant(pcse, (store) => store.putDecisions([draft(cite(original, 1))]));
  const earlier = await everything(pcse);

  expect(await pcse.forget(ME, { session: "4f2a77c0…" })).toMatchObject({ sessions_erased: 1 });
  await pcse.scan(ME, [historyFolder(sessions)]);
  await pcse.importState(ME, earlier, { trust: true });
  expect(["zephyrine", "Mind the"].flatMap((word) => filesHolding(pcse.home, word))).toEqual([]);
  expect((await pcse.records(ME)).map(({ session_id }) => session_id)).toEqual(["s1", "s2", "s3", "fork"]);
  expect(await pcse.forget(ME, { session: "4f2a77c0" })).toMatchObject({ sessions_erased: 0 });
});

it("forgets an item twice as once", async () => {
  const pcse = await scanned();
  const { id } = await itemAbout(pcse, "quillfeather");
  await pcse.decide(ME, { action: "forget", id });
  const once = await everything(pcse);
  expect(await pcse.decide(ME, { action: "forget", id: id.slice(0, 4) })).toMatchObject({ id, text: "" });
  expect(await everything(pcse)).toEqual(once);
});

it("redacts again at the first scan what an earlier release stored, though its transcript is gone", async () => {
  const secret = ["Xk29", "fjQ0", "zLm3"].join("");
  const quote = `Always log in with docker login -u bob -p ${secret} before pushing.`;
  const record = {
    ...{ key: "k", session_id: "gone", size: 99, observations: {}, exchanges: [{ quote }] },
    evidence: [{ kind: "rule", exchange: 0, quote, wording: "feedface", confidence: 1 }],
    terms: [{ text: secret, exchanges: [0] }],
  };
  const pcse = await opened();
  await plant(pcse, async (store) => {
    await store.putSessions([{ record, version: "0.1.0" }]);
    await store.putDecisions([
      { ...bare, action: "accept", text: quote },
      draft({ session_id: "gone", exchange_id: "1", quote, message: quote }),
    ]);
  });
  const [earlier, elsewhere] = [await everything(pcse), await opened()];

  expect(await pcse.scan(ME, [historyFolder([])])).toMatchObject({ quotes_redacted: 2 });
  expect(filesHolding(pcse.home, secret)).toEqual([]);
  expect((await pcse.brief(ME)).text).toContain("-p [redacted] before pushing");
  await elsewhere.importState(ME, earlier, { trust: true });
  expect(filesHolding(elsewhere.home, secret)).toEqual([]);
});

describe("a transcript that is cleaned in place", () => {
  const complaint = "No, that's wrong, it still fails for bramblewick";
  const withTurns = (said) => session(1, said);

  it.each([
    ["a shorter turn", ["Fix the cart", "No, that's wrong, it still fails", "thanks"]],
    [
      "a longer turn",
      ["Fix the cart", "No, that's wrong, it still fails for [a name that I took out]", "thanks"],
    ],
    ["its end cut off", ["Fix the cart"]],
    [
      "a turn of the same length",
      ["Fix the cart", complaint.replace("bramblewick", "xxxxxxxxxxx"), "thanks"],
    ],
  ])("leaves no byte of the old text, after %s", async (_, said) => {
    const [pcse, before] = [await opened(), withTurns(["Fix the cart", complaint, "thanks"])];
    const folder = historyFolder([before, ...HISTORY.slice(1)]);
    await pcse.scan(ME, [folder]);
    await plant(pcse, (store) => store.putDecisions([draft(cite(before, 0), cite(before, 1))]));
    expect(filesHolding(pcse.home, "bramblewick")).not.toEqual([]);

    writeSession(folder, withTurns(said));
    await pcse.scan(ME, [folder]);
    expect(filesHolding(pcse.home, "bramblewick")).toEqual([]);
    const { evidence } = await itemAbout(pcse, "Mind the releases");
    expect(evidence.map(({ quote }) => quote)).toEqual(["Fix the cart", ""]);
  });
});

it("leaves no byte of a session with no ids, whose opening turn is cleaned", async () => {
  const [pcse, file, other] = [await opened(), join(historyFolder([]), "all.jsonl"), session(2, ["Fix it"])];
  writeFileSync(file, lines(withoutIds("Always ask bramblewick first."), other));
  await pcse.scan(ME, [file]);
  expect(filesHolding(pcse.home, "bramblewick")).not.toEqual([]);
  writeFileSync(file, lines(withoutIds("Always ask first."), other));
  await pcse.scan(ME, [file]);
  expect(filesHolding(pcse.home, "bramblewick")).toEqual([]);
});

it("stores no password whose label stood on another line", async () => {
  const said = "No, that's wrong, it still fails. Here is the password.\nAlways use hunter22x in the tests.";
  const sessions = [1, 2, 3].map((day) => session(day, ["Fix the cart", said]));
  for (const { exchanges } of sessions) exchanges[1].assistant = "I used hunter22x.";
  const pcse = await scanned(sessions);
  await pcse.ingestMessage({ user_id: ME, message_id: "m1", content: said });
  expect(filesHolding(pcse.home, "hunter22x")).toEqual([]);
});
