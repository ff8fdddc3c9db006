// What the vocabulary scorer finds in a folder of histories, for reading; and how fast, beside JSON.parse.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import vocabulary from "@pcse/scorer-vocabulary";
import type { Session } from "@pcse/types";
import { Role } from "../packages/scorer-vocabulary/src/facts.ts";
import { sightingsIn } from "../packages/scorer-vocabulary/src/reduce.ts";

const folder = process.argv[2];
if (!folder) throw new Error("Usage: npm run bench -- vocabulary FOLDER (one JSON Lines file a person)");

const files = readdirSync(folder).sort();
const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim().split("\n"));
const parse = (): Session[][] => texts.map((lines) => lines.map((line) => JSON.parse(line)));
const histories = parse();
const judge = async (history: Session[]): Promise<ReturnType<typeof vocabulary.fold>> =>
  vocabulary.fold(await Promise.all(history.map(vocabulary.reduce)));

const totals = { exchanges: 0, flagged: 0, terms: 0, term_uses: 0, explained_uses: 0 };
for (const [person, history] of histories.entries()) {
  const verdicts = await judge(history);
  for (const [session, { exchanges }] of history.entries()) {
    for (const [index, exchange] of exchanges.entries()) {
      const { score = 0, counts = {} } = verdicts[session]?.[index] ?? {};
      if (exchange.via !== "machine") totals.exchanges++;
      totals.flagged += score;
      for (const name of ["terms", "term_uses", "explained_uses"] as const) totals[name] += counts[name] ?? 0;
      for (const { term, role } of sightingsIn(exchange, exchanges[index - 1], new Set())) {
        if (role < (score ? Role.maybeExplained : Role.explained)) continue;
        console.log(
          score ? "FLAGGED" : "first  ",
          files[person],
          Object.keys(Role)[role],
          JSON.stringify(term),
        );
      }
    }
  }
}
console.log(totals);

async function exchangesPerSecond(work: () => unknown): Promise<number> {
  const rounds = 10;
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) await work();
  const { user, system } = process.cpuUsage(before);
  return Math.round((rounds * totals.exchanges * 1e6) / (user + system));
}
console.log(
  `vocabulary: ${await exchangesPerSecond(() => Promise.all(histories.map(judge)))} exchanges a CPU second`,
);
console.log(`JSON.parse: ${await exchangesPerSecond(parse)} exchanges a CPU second`);
