import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { comparePaired, compareRates, pooledRate, type Tally, trend } from "../src/index.ts";
import { drawHistory, drawParts, seeded, share, uneven } from "./simulate.ts";

const repeat = (count: number, flagged: number, total: number): Tally[] =>
  Array(count).fill({ flagged, total });
const width = ({ low, high }: { low: number; high: number }) => high - low;
const isClaim = ({ verdict }: { verdict: string }) => !/^(no clear|too little)/.test(verdict);
const tallies = fc.array(
  fc.tuple(fc.nat(2000), fc.nat(2000)).map(([flagged, clean]) => ({ flagged, total: flagged + clean })),
);

describe("pooledRate", () => {
  test("is Wilson's interval where each exchange has its own session", () => {
    // Newcombe (1998) gives 0.2553 to 0.3662 for 81 of 263.
    const { low, high } = pooledRate([...repeat(81, 1, 1), ...repeat(182, 0, 1)]);
    expect(low).toBeCloseTo(0.2553, 3);
    expect(high).toBeCloseTo(0.3662, 3);
  });

  test("knows nothing from nothing", () => {
    expect(pooledRate([{ flagged: 0, total: 0 }])).toEqual({
      rate: 0,
      low: 0,
      high: 1,
      flagged: 0,
      total: 0,
    });
  });

  test("leaves room above no flags at all", () => {
    const { low, high } = pooledRate(repeat(10, 0, 10));
    expect(low).toBe(0);
    expect(high).toBeGreaterThan(0.03);
    expect(high).toBeLessThan(0.12);
  });

  test("trusts one long session less than many short ones, even beside a few others", () => {
    const spread = width(pooledRate(repeat(200, 1, 5)));
    expect(width(pooledRate(repeat(1, 200, 1000)))).toBeGreaterThan(5 * spread);
    expect(width(pooledRate([...repeat(1, 200, 1000), ...repeat(5, 1, 5)]))).toBeGreaterThan(3 * spread);
  });

  test("always holds its rate, within 0 to 1", () => {
    fc.assert(
      fc.property(tallies, (sessions) => {
        const { low, rate, high } = pooledRate(sessions);
        return 0 <= low && low <= rate && rate <= high && high <= 1 && low < high;
      }),
    );
  });

  test.each([
    [{ flagged: 3, total: 2 }, /tallies\[0\]\.flagged/],
    [{ flagged: 0, total: Number.NaN }, /tallies\[0\]\.total/],
  ])("names the fault in %j", (tally, message) => {
    expect(() => pooledRate([tally])).toThrow(message);
  });
});

describe("verdicts", () => {
  test("need four sessions and twenty exchanges on each side", () => {
    expect(trend([...repeat(3, 50, 50), ...repeat(3, 0, 50)]).verdict).toBe("too little data");
    expect(trend([...repeat(9, 1, 1), ...repeat(9, 0, 1)]).verdict).toBe("too little data");
    expect(trend([...repeat(4, 0, 5), ...repeat(4, 5, 5)]).verdict).toBe("worsening");
    expect(trend(repeat(40, 2, 10)).verdict).toBe("no clear change");
  });

  test("take one bad session for no trend, and two for one", () => {
    const earlier = (bad: number) => [...repeat(bad, 8, 10), ...repeat(5 - bad, 0, 3)];
    const later = repeat(5, 0, 40);
    expect(compareRates(earlier(1), later).verdict).toBe("lower");
    expect(trend([...earlier(1), ...later]).verdict).toBe("no clear change");
    expect(trend([...later, ...earlier(1)]).verdict).toBe("no clear change");
    expect(trend([...earlier(2), ...later]).verdict).toBe("improving");
  });

  test("mirror when the groups are swapped", () => {
    fc.assert(
      fc.property(tallies, tallies, (a, b) => {
        expect(compareRates(a, b).low).toBeCloseTo(-compareRates(b, a).high, 12);
      }),
    );
  });

  test("say how many more sessions are needed, until there are enough", () => {
    const needed = (count: number) => compareRates(repeat(count, 1, 5), repeat(count, 1, 5)).sessions_needed;
    expect(needed(0)).toBeGreaterThan(needed(20) ?? Number.NaN);
    expect(needed(200)).toBeUndefined();
  });

  test("gain from pairing where sessions differ a lot, and drop a session that lacks a part", () => {
    const early = [...repeat(15, 9, 10), ...repeat(15, 2, 10)];
    const pairs = early.map((a): [Tally, Tally] => [a, { flagged: a.flagged - 1, total: 10 }]);
    const paired = comparePaired([
      ...pairs,
      [
        { flagged: 3, total: 3 },
        { flagged: 0, total: 0 },
      ],
    ]);
    expect(paired.a.total).toBe(300);
    expect(width(paired)).toBeLessThan(
      width(
        compareRates(
          early,
          pairs.map(([, b]) => b),
        ),
      ) * 0.75,
    );
  });
});

describe("in simulation", () => {
  const even = (random: () => number, sessions: number, size: number, rate: number) =>
    drawHistory(random, { sessions, size: () => size, rate });

  test.each([8, 20, 40, 150])(
    "at most 7%% of steady histories of %i uneven sessions are a trend",
    (sessions) => {
      const random = seeded(sessions);
      const trial = () => isClaim(trend(drawHistory(random, { sessions, size: uneven, rate: 0.2 })));
      expect(share(1000, trial)).toBeLessThanOrEqual(0.07);
    },
  );

  test("a step from 30% to 10% is found four times in five", () => {
    const random = seeded(1);
    const trial = () =>
      trend([...even(random, 20, 10, 0.3), ...even(random, 20, 10, 0.1)]).verdict === "improving";
    expect(share(1000, trial)).toBeGreaterThanOrEqual(0.8);
  });

  test("groups of 150 short sessions show a fall from 20% to 10%, and seldom one that is not there", () => {
    const random = seeded(2);
    const compare = (rate: number) => compareRates(even(random, 150, 3, 0.2), even(random, 150, 3, rate));
    expect(share(1000, () => compare(0.1).verdict === "lower")).toBeGreaterThanOrEqual(0.8);
    expect(share(1000, () => isClaim(compare(0.2)))).toBeLessThanOrEqual(0.07);
  });

  test("at most 7% of histories have a cold start that is not there", () => {
    const random = seeded(3);
    const pair = () => drawParts(random, [3, uneven(random)], 0.2, 0.1) as [Tally, Tally];
    expect(share(1000, () => isClaim(comparePaired(Array.from({ length: 40 }, pair))))).toBeLessThanOrEqual(
      0.07,
    );
  });
});
