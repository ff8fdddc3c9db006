import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { openStore } from "@pcse/store";
import { expect, test, vi } from "vitest";
import { builtInScorers } from "../../src/scorers/load.ts";
import { historyFolder, session, writeSession } from "./history.ts";
import { ME, opened } from "./support.ts";

async function rowsIn(home: string) {
  const store = await openStore(`sqlite:///${join(home, "pcse.db")}`);
  const rows = { sessions: (await store.snapshot(ME)).sessions, files: await store.files(ME) };
  await store.close();
  return JSON.stringify(rows);
}

test("a scan after a packet scores only what has changed since, and stores what any scan would", async () => {
  const folder = historyFolder();
  writeFileSync(join(folder, "broken.json"), "{ no");
  writeFileSync(join(folder, "undated.json"), JSON.stringify([{ user: "Rename it", assistant: "Done." }]));
  const [pcse, plain] = [await opened(), await opened()];
  const after = await pcse.preparePacket(ME, { paths: [folder] });
  writeSession(folder, session(2, ["Always run the linter first."]));
  writeSession(folder, session(7, ["Fix the totals"]));

  const scorer = (await builtInScorers()).find(({ name }) => name === "vocabulary");
  const reduce = vi.spyOn(scorer as unknown as { reduce(given: { session_id: string }): unknown }, "reduce");
  const result = await pcse.scan(ME, [folder], { after });
  expect(reduce.mock.calls.map(([{ session_id }]) => session_id)).toEqual(["s2", "s7"]);
  reduce.mockRestore();
  expect(result).toEqual(await plain.scan(ME, [folder]));
  expect(await rowsIn(pcse.home)).toBe(await rowsIn(plain.home));
});
