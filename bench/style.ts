// Does a style tell people apart, and does each trait hold still?
// Usage: style [--development] [--unseen FILE] [--fit] [SHARED]
import { writeFileSync } from "node:fs";
import { TRAIT_NAMES } from "@pcse/style";
import { fitStyleBaseline, foldStyle, onEvenScale } from "@pcse/style/internal";
import { fitBackground } from "./style/background.ts";
import { isRecognised } from "./style/identify.ts";
import { isLong, type Person, peopleFromArguments, typedIn } from "./style/people.ts";
import { pearson, splitHalf } from "./style/reliability.ts";

const { people: everyone, flags } = peopleFromArguments();

if (flags.fit) {
  const write = (file: string, code: string): void =>
    writeFileSync(
      new URL(`../packages/style/src/${file}.generated.ts`, import.meta.url),
      `// Written by \`npm run bench -- style --fit\`.\n${code};\n`,
    );
  const baseline = fitStyleBaseline(
    everyone.map(({ records }) => records),
    "corpus-style-1",
  );
  const typed =
    'import type { StyleBaseline } from "./baseline.ts";\n\nexport const CORPUS_STYLE: StyleBaseline';
  write("corpus-baseline", `${typed} = ${JSON.stringify(baseline)}`);
  write(
    "terms/corpus-words",
    `export const CORPUS_WORDS: string = ${JSON.stringify(fitBackground(everyone))}`,
  );
  console.log(`Fitted the baseline and the table of words to ${baseline.people} people.`);
  process.exit();
}

const long = everyone.filter(isLong);
const groups: [string, Person[]][] = Object.entries({
  development: long.filter(({ isHeldOut }) => !isHeldOut),
  ...(!flags.development && { "held out": long.filter(({ isHeldOut }) => isHeldOut), all: long }),
});

console.log(`Nearest to their own earlier half, among ${long.length} people with 8 sessions and 100 turns`);
const missed = long.filter((person) => !isRecognised(person, long, everyone));
for (const [title, people] of groups) {
  console.log(
    `  ${title}: ${people.filter((person) => !missed.includes(person)).length} of ${people.length}`,
  );
}
console.log(`  missed: ${missed.map(({ name }) => name).join(", ")}`);

console.log("\nSplit-half reliability, and in brackets the correlation of the earlier half with the later");
const evenValues = (records: Person["records"]): (number | undefined)[] =>
  Object.values(foldStyle(records).traits).map(({ unit, value }) =>
    value === null ? undefined : onEvenScale(unit, value),
  );
const columns = groups.map(([, people]) =>
  splitHalf(
    people.map(({ records }) => records),
    evenValues,
  ),
);
console.log(`  ${"".padEnd(18)}${groups.map(([title]) => title.padEnd(14)).join("")}`);
for (const [trait, name] of TRAIT_NAMES.entries()) {
  const cells = columns.map((column) => {
    const { reliability = Number.NaN, overTime = Number.NaN } = column[trait] ?? {};
    return `${reliability.toFixed(2)} (${overTime.toFixed(2)})`.padEnd(14);
  });
  console.log(`  ${name.padEnd(18)}${cells.join("")}`);
}

console.log(
  `\nThe correlation of explores with the labels, across people${flags.unseen ? "" : " whom the model has seen"}`,
);
const shares = everyone.flatMap((person) => {
  const { value } = foldStyle(person.records).traits.explores;
  const labelled = person.sessions.flatMap(typedIn).filter(({ labels }) => labels?.includes("explores"));
  return person.hasExploresLabel && value !== null
    ? [{ person, value, label: labelled.length / person.turns }]
    : [];
});
for (const [title, some] of Object.entries({
  "all with a value": shares,
  "with 8 sessions and 100 turns": shares.filter(({ person }) => isLong(person)),
  "held out": shares.filter(({ person }) => person.isHeldOut),
})) {
  if (some.length === 0) continue;
  const error = some.reduce((total, { value, label }) => total + Math.abs(value - label), 0) / some.length;
  const correlation = pearson(some.map(({ value, label }) => [value, label]));
  console.log(
    `  ${title}: ${correlation.toFixed(2)}, off by ${(100 * error).toFixed(1)} points (${some.length} people)`,
  );
}
