// Who gets which measured line, and the bars that the findings are fitted to. Usage: style-lines [--development] [SHARED]
import { loadScorers } from "@pcse/core";
import type { SessionRecord } from "@pcse/types";
import { recordSession } from "../packages/core/src/intake/record.ts";
import { measuredLines } from "../packages/core/src/measure/measured-lines.ts";
import { measuredRates } from "../packages/core/src/measure/measured-rates.ts";
import { isLong, peopleFromArguments } from "./style/people.ts";
import { splitHalf } from "./style/reliability.ts";

const percent = (rate: number): string => `${(100 * rate).toFixed(1)}%`;

const { people } = peopleFromArguments();
const scorers = await loadScorers(["friction", "clarification", "recovery"]);
const histories: SessionRecord[][] = [];
for (const { sessions } of people) {
  const records = [];
  for (const session of sessions) records.push(await recordSession(session, { scorers, withStyle: true }));
  histories.push(records);
}
const long = histories.filter((_, index) => people[index] && isLong(people[index]));

console.log(
  "Findings: the median and the upper quartile of people with 50 turns, and the split-half reliability",
);
const enough = histories.filter((_, index) => (people[index]?.turns ?? 0) >= 50);
for (const kind of new Set(histories.flatMap(measuredRates).map(({ kind }) => kind))) {
  const rateOf = (records: SessionRecord[]): number | undefined =>
    measuredRates(records).find((finding) => finding.kind === kind)?.rate;
  const rates = enough.flatMap((records) => rateOf(records) ?? []).sort((a, b) => a - b);
  const at = (share: number): string => percent(rates[Math.floor(share * rates.length)] ?? 0);
  const [found] = splitHalf(long, (records) => [rateOf(records)]);
  console.log(
    `  ${kind.padEnd(18)}${at(0.5)}, ${at(0.75)}, ${found?.reliability.toFixed(2)} (${rates.length} people)`,
  );
}

const namesFor = (records: SessionRecord[]): string[] => measuredLines(records).map(({ name }) => name);
const [all, ofLong] = [histories.map(namesFor), long.map(namesFor)];
console.log(
  `\nWho gets each line, of all ${all.length} people and of the ${long.length} with 8 sessions and 100 turns`,
);
const row = (title: string, gets: (names: string[]) => boolean): void =>
  console.log(`  ${title.padEnd(26)}${all.filter(gets).length}, ${ofLong.filter(gets).length}`);
for (const name of [...new Set(all.flat())].sort()) row(name, (names) => names.includes(name));
row("any line", ({ length }) => length > 0);
