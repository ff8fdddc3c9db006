import { expect, it } from "vitest";
import { filesHolding, HISTORY, historyFolder, RULE, session } from "./history.ts";
import { everything, itemAbout, ME, opened, scanned } from "./support.ts";

async function forgotten() {
  const pcse = await scanned();
  const { id } = await itemAbout(pcse, "quillfeather");
  await pcse.decide(ME, { action: "accept", id });
  const earlier = await everything(pcse);
  expect(filesHolding(pcse.home, "quillfeather")).toContain("briefings.json");
  await pcse.decide(ME, { action: "forget", id });
  return { pcse, earlier };
}

it("erases the words from the database, its log and the prepared briefings", async () => {
  const { pcse } = await forgotten();
  expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
  expect(await itemAbout(pcse, "zephyrine")).toMatchObject({ status: "proposed" });
});

it("holds through a rescan, a new session, a message, a proposal and an older export", async () => {
  const { pcse, earlier } = await forgotten();
  await pcse.scan(ME, [historyFolder([...HISTORY, session(9, ["Fix the cart", RULE])])]);
  const { candidates } = await pcse.ingestMessage({ user_id: ME, message_id: "m1", content: RULE });
  expect(candidates).toMatchObject([{ outcome: "rejected", reason: "it was forgotten", quote: "" }]);
  await expect(pcse.propose(ME, RULE)).rejects.toThrow(/forgotten/);
  for (const trust of [true, false]) await pcse.importState(ME, earlier, { trust });
  expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
});

it("holds against a scan that had begun before it", async () => {
  const pcse = await scanned();
  const { id } = await itemAbout(pcse, "quillfeather");
  const other = await opened({ home: pcse.home });
  const later = Array.from({ length: 10 }, (_, index) => session(10 + index, ["Fix the cart", RULE]));
  let forgetting: Promise<unknown> | undefined;
  await pcse.scan(ME, [historyFolder(later)], {
    onProgress() {
      forgetting ??= other.decide(ME, { action: "forget", id });
    },
  });
  await forgetting;
  expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
});

it("travels in an export, and erases on arrival", async () => {
  const [{ pcse }, elsewhere] = [await forgotten(), await scanned()];
  const { removed } = await elsewhere.importState(ME, await pcse.exportState(ME));
  expect(removed).toHaveLength(1);
  expect(filesHolding(elsewhere.home, "quillfeather")).toEqual([]);
});

it("gives way to the person's own later add", async () => {
  const { pcse } = await forgotten();
  expect(await pcse.decide(ME, { action: "add", text: RULE })).toMatchObject({
    status: "active",
    evidence: [],
  });
});

it("erases a whole user", async () => {
  const { pcse } = await forgotten();
  expect([await pcse.eraseUser(ME), await pcse.eraseUser(ME)]).toEqual([true, false]);
  expect(await pcse.rules(ME)).toEqual([]);
  expect(filesHolding(pcse.home, "zephyrine")).toEqual([]);
});
