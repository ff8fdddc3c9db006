import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeWithholding } from "@pcse/hooks";
import { readHookInput, startSession } from "@pcse/hooks/internal";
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

it("erases the hooks' notes with the local user, and with no other", async () => {
  const pcse = await scanned();
  const { home } = pcse;
  const input = readHookInput("gemini", '{"session_id":"s1","cwd":"/srv/shop"}', {});
  startSession({ home, tool: "gemini", input, projectOf: () => "shop", now: 0 });
  writeWithholding(home, 0.5);
  for (const name of ["hooks.log.1", "llm-verdicts.txt"]) writeFileSync(join(home, name), "");
  const files = () => readdirSync(home).filter((name) => !name.startsWith("pcse.db"));

  await pcse.eraseUser("ann");
  expect(files()).toEqual(expect.arrayContaining(["starts.jsonl", "folders.jsonl", "stamps", "hooks.log"]));
  await pcse.eraseUser(ME);
  expect(files().sort()).toEqual(["briefings.json", "withholding.json"]);
});

it("erases a flagged exchange's quote that says it again, even where that gave no evidence", async () => {
  const routine = "run the quillfeather linter";
  const days = [1, 2, 3].map((day) => session(day, ["Fix the cart", routine]));
  // What is asked for now is no evidence, and the reply on these days asks for clarification.
  const opening = (day: number) => session(day, [`Hello. ${routine}, for now`]);
  const pcse = await scanned([...days, opening(6)]);
  const item = await itemAbout(pcse, "quillfeather");
  expect(item.sessions).toBe(3);
  expect((await pcse.records(ME)).at(-1)?.exchanges[0]?.quote).toContain(routine);
  const earlier = await everything(pcse);

  await pcse.decide(ME, { action: "forget", id: item.id });
  expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
  await pcse.scan(ME, [historyFolder([opening(9)])]);
  await pcse.importState(ME, earlier, { trust: true });
  expect(filesHolding(pcse.home, "quillfeather")).toEqual([]);
});

it("takes with a rule the routine that says the same", async () => {
  const pcse = await scanned([
    ...[1, 2].map((day) => session(day, ["Fix the cart", "Always work on a feature branch."])),
    ...[4, 5, 7].map((day) => session(day, ["Fix the cart", "create a feature branch"])),
  ]);
  const items = await pcse.rules(ME);
  expect(items).toMatchObject([{ text: "Always work on a feature branch" }]);
  await pcse.decide(ME, { action: "forget", id: items[0]?.id ?? "" });
  expect(await pcse.rules(ME)).toEqual([]);
  expect(filesHolding(pcse.home, "feature branch")).toEqual([]);
});
