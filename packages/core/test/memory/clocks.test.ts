import { expect, it } from "vitest";
import { historyFolder, RULE, session } from "./history.ts";
import { everything, ME, opened } from "./support.ts";

const TODAY = "2026-03-20T12:00:00Z";
const today = session(20, ["Fix the cart", "From now on always reply in English."]);
const movedTo = (day: string) =>
  JSON.parse(
    JSON.stringify(session(1, ["Fix it", "From now on always reply in Chinese."])).replaceAll(
      "2026-03-01",
      day,
    ),
  );

async function withClock(start: string) {
  const clock = { time: start };
  return { clock, pcse: await opened({ now: () => new Date(clock.time) }) };
}

it.each(["2026-03-21", "2026-06-01", "9999-01-01"])(
  "lets today outrank a transcript of %s, and warns",
  async (day) => {
    const { pcse, clock } = await withClock(TODAY);
    const { dated_ahead } = await pcse.scan(ME, [historyFolder([movedTo(day), today])]);
    expect(dated_ahead).toEqual([expect.stringMatching(/s1\.json$/)]);
    expect((await pcse.brief(ME)).text).toMatch(/^(?!.*Chinese).*English/s);

    clock.time = "2026-07-01T00:00:00Z";
    await pcse.scan(ME, [historyFolder([movedTo(day)])]);
    const elsewhere = await opened({ now: () => new Date(clock.time) });
    await elsewhere.importState(ME, await everything(pcse), { trust: true });
    for (const each of [pcse, elsewhere])
      expect((await each.brief(ME)).text).toMatch(/^(?!.*Chinese).*English/s);
  },
);

it.each([true, false])("imports what was decided under a fast clock (trust: %s)", async (trust) => {
  const { pcse, clock } = await withClock("2031-01-01T00:00:00Z");
  const { id } = await pcse.decide(ME, { action: "add", text: RULE });
  clock.time = TODAY;
  const elsewhere = await opened();
  await elsewhere.importState(ME, await pcse.exportState(ME), { trust });
  expect(await elsewhere.rules(ME)).toMatchObject([{ id, status: trust ? "active" : "proposed" }]);

  await pcse.decide(ME, { action: "forget", id });
  await elsewhere.importState(ME, await pcse.exportState(ME), { trust });
  expect(await elsewhere.rules(ME)).toEqual([]);
});

it("lets no rule from a fast clock outrank today's, nor undo a forgetting", async () => {
  const { pcse, clock } = await withClock("2031-01-01T00:00:00Z");
  const { id } = await pcse.decide(ME, { action: "add", text: "Use npm, not pnpm" });
  clock.time = TODAY;
  await pcse.decide(ME, { action: "add", text: "Use pnpm, not npm" });
  expect(await pcse.rules(ME)).toMatchObject([{ text: "Use pnpm, not npm" }]);
  const file = await pcse.exportState(ME);
  clock.time = "2026-03-21T00:00:00Z";
  await pcse.decide(ME, { action: "accept", id });
  expect(await pcse.rules(ME)).toMatchObject([{ text: "Use npm, not pnpm" }]);

  const elsewhere = await opened();
  await elsewhere.decide(ME, { action: "add", text: "Use npm, not pnpm" });
  await elsewhere.decide(ME, { action: "forget", id });
  await elsewhere.importState(ME, file, { trust: true });
  expect(JSON.stringify(await everything(elsewhere))).not.toContain("Use npm, not pnpm");
});
