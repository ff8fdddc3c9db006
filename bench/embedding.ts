// Fits the corpus baselines, and asks whether an embedding tells one person from another.
import { type Baseline, CORPUS_BASELINES, compare, embed, fitBaseline } from "@pcse/embedding";
import { type SessionScore, tallyVerdicts } from "@pcse/types";
import { buildVector } from "@pcse/vector";
import { labelledHistories, windowsOf } from "./embedding/corpus.ts";

const folder = process.argv[2] ?? "../shared/corpus/sessions";

const fit = (histories: SessionScore[][]): Baseline =>
  fitBaseline(histories.flatMap(windowsOf).map(buildVector));
const cosine = (a: SessionScore[], b: SessionScore[], baseline?: Baseline): number =>
  compare(embed(buildVector(a), undefined, { baseline }), embed(buildVector(b), undefined, { baseline }));
const mean = (values: number[]): string => (values.reduce((a, b) => a + b, 0) / values.length).toFixed(2);
const firstHalf = (scores: SessionScore[]): SessionScore[] => scores.slice(0, scores.length >> 1);
const secondHalf = (scores: SessionScore[]): SessionScore[] => scores.slice(scores.length >> 1);

for (const dimension of ["clarification", "friction"] as const) {
  const histories = [...labelledHistories(folder, dimension).values()].filter(({ length }) => length >= 10);
  console.log(`\n${dimension}: ${histories.length} people, ${histories.flatMap(windowsOf).length} windows`);
  for (const [name, { mean, std }] of Object.entries(fit(histories).dimensions)) {
    console.log(`  ${name}: { mean: ${mean.toFixed(4)}, std: ${std.toFixed(4)} },`);
  }

  const people = histories.filter(({ length }) => length >= 20);
  for (const isStandardised of [false, true]) {
    const rows = people.map((person) => {
      const baseline = isStandardised ? fit(histories.filter((other) => other !== person)) : undefined;
      const nearness = (other: SessionScore[]): number =>
        cosine(firstHalf(person), secondHalf(other), baseline);
      return { own: nearness(person), others: people.filter((other) => other !== person).map(nearness) };
    });
    const nearest = rows.filter(({ own, others }) => others.every((other) => own > other)).length;
    console.log(
      `  ${isStandardised ? "standardised" : "raw"}: own halves ${mean(rows.map(({ own }) => own))},`,
      `other people's ${mean(rows.flatMap(({ others }) => others))},`,
      `own half nearest for ${nearest} of ${people.length}`,
    );
  }
}

const steady = (percent: number, last = percent): SessionScore[] =>
  [...Array<number>(9).fill(percent), last].map((flagged) => ({
    ...tallyVerdicts([], []),
    ratio: flagged / 100,
    session_score: 1 - flagged / 100,
  }));
const pairs: [string, SessionScore[], SessionScore[]][] = [
  ["Ten sessions at 5%, against ten at 90%", steady(5), steady(90)],
  ["Ten at 5%, against the same ending at 7%", steady(5), steady(5, 7)],
  ["Ten at 90%, against the same ending at 92%", steady(90), steady(90, 92)],
];
console.log("\nCosines: raw, by friction's baseline, by clarification's");
for (const [title, a, b] of pairs) {
  const baselines = [undefined, CORPUS_BASELINES.friction, CORPUS_BASELINES.clarification];
  console.log(`  ${title}: ${baselines.map((baseline) => cosine(a, b, baseline).toFixed(3)).join(", ")}`);
}
