// How often the verdicts and intervals of @pcse/stats are right, on simulated histories whose truth is known.
import { comparePaired, compareRates, pooledRate, type Tally, trend } from "@pcse/stats";
import {
  drawHistory,
  drawParts,
  type History,
  type Random,
  seeded,
  share,
  uneven,
} from "../packages/stats/test/simulate.ts";

const RUNS = Number(process.argv[2] ?? 2000);
const random = seeded(Number(process.argv[3] ?? 1));

const LENGTHS = [1, 4, 8, 12, 20, 40, 100, 400];
const SETTINGS: Record<string, Omit<History, "sessions">> = {
  "uneven, rate 20%": { size: uneven, rate: 0.2 },
  "uneven, rate 5%": { size: uneven, rate: 0.05 },
  "uneven, rate 50%": { size: uneven, rate: 0.5 },
  "1 to 40 exchanges": { size: (next: Random) => 1 + Math.floor(next() * 40), rate: 0.2 },
  "10 exchanges each": { size: () => 10, rate: 0.2 },
  "uneven, correlation 0": { size: uneven, rate: 0.2, correlation: 0 },
  "uneven, correlation 0.3": { size: uneven, rate: 0.2, correlation: 0.3 },
};

const percent = (trial: () => boolean): string => `${(share(RUNS, trial) * 100).toFixed(1)}%`;
const isClaim = ({ verdict }: { verdict: string }): boolean => !/^(no clear|too little)/.test(verdict);

function printTable(title: string, trial: (history: Tally[], rate: number) => boolean): void {
  console.log(`\n${title}\n\n| Sessions | ${LENGTHS.join(" | ")} |\n|---${"|--:".repeat(LENGTHS.length)}|`);
  for (const [name, setting] of Object.entries(SETTINGS)) {
    const cells = LENGTHS.map((sessions) =>
      percent(() => trial(drawHistory(random, { ...setting, sessions }), setting.rate)),
    );
    console.log(`| ${name} | ${cells.join(" | ")} |`);
  }
}

const even = (sessions: number, size: number, rate: number): Tally[] =>
  drawHistory(random, { sessions, size: () => size, rate });
const pairs = (sessions: number): [Tally, Tally][] =>
  Array.from({ length: sessions }, () => drawParts(random, [3, uneven(random)], 0.2, 0.1) as [Tally, Tally]);

console.log(`${RUNS} runs for each figure; the correlation within a session is 0.1 unless stated.`);
printTable("A trend is called where there is none (target: at most 7%)", (history) =>
  isClaim(trend(history)),
);
printTable("The 95% interval holds the true rate", (history, rate) => {
  const { low, high } = pooledRate(history);
  return low <= rate && rate <= high;
});

const CASES: Record<string, () => boolean> = {
  "A step from 30% to 10% midway through 40 sessions of 10 is found (target: 80%)": () =>
    trend([...even(20, 10, 0.3), ...even(20, 10, 0.1)]).verdict === "improving",
  "A fall from 20% to 10% is found, with 150 sessions of 3 in each group (target: 80%)": () =>
    compareRates(even(150, 3, 0.2), even(150, 3, 0.1)).verdict === "lower",
  "A difference is called between such groups where there is none (target: at most 7%)": () =>
    isClaim(compareRates(even(150, 3, 0.2), even(150, 3, 0.2))),
  "A cold start is called in 15 uneven sessions where there is none": () => isClaim(comparePaired(pairs(15))),
  "A cold start is called in 150 uneven sessions where there is none": () =>
    isClaim(comparePaired(pairs(150))),
};
console.log("\n| Case | Runs |\n|---|--:|");
for (const [name, trial] of Object.entries(CASES)) console.log(`| ${name} | ${percent(trial)} |`);
