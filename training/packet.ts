// Usage: npx tsx --conditions=pcse-source training/packet.ts
// Fits the weights by which a reflection packet chooses its messages, and prints them for reflect/src/packet/worth.ts.
import { readPeople } from "../bench/rules/measure.ts";
import { judgeSentence } from "../packages/classifier/src/internal.ts";
import { recordSession } from "../packages/core/src/intake/record.ts";
import { turnsOf } from "../packages/core/src/reflect/turns.ts";
import { textsOf } from "../packages/core/src/reflect/worded-session.ts";
import { builtInScorers } from "../packages/core/src/scorers/load.ts";
import { defaultConfig as config } from "../packages/profile/src/index.ts";
import { candidatesOf } from "../packages/reflect/src/packet/candidates.ts";
import { type Signs, signsOf } from "../packages/reflect/src/packet/worth.ts";

const STEPS = 3000;
const LEARNING_RATE = 2;

const scorers = await builtInScorers();
const examples: { signs: Signs; isEvidence: boolean }[] = [];
for (const { sessions, rules } of readPeople().filter((person) => person.isMeasured && !person.isHeldOut)) {
  const worded = [];
  for (const session of sessions) {
    worded.push({
      record: await recordSession(session, { scorers }),
      texts: session.exchanges.map((exchange) => textsOf(exchange, session.source)),
    });
  }
  const candidates = candidatesOf(
    await turnsOf(worded, { decisions: [], config }),
    (text) => judgeSentence(text).practice,
  );
  const evidence = new Set(rules.flatMap((rule) => rule.evidence));
  for (const [index, signs] of signsOf(candidates).entries()) {
    examples.push({ signs, isEvidence: evidence.has(candidates[index]?.numbered[0].exchange_id ?? "") });
  }
}

const names = Object.keys(examples[0]?.signs ?? {}) as (keyof Signs)[];
const rows = examples.map(({ signs }) => names.map((name) => signs[name]));
let weights = names.map(() => 0);
for (let step = 0; step < STEPS; step++) {
  const errors = rows.map((row, index) => {
    const logit = row.reduce((sum, value, at) => sum + value * (weights[at] ?? 0), 0);
    return Number(examples[index]?.isEvidence) - 1 / (1 + Math.exp(-logit));
  });
  const slope = (at: number): number =>
    rows.reduce((sum, row, index) => sum + (row[at] ?? 0) * (errors[index] ?? 0), 0);
  weights = weights.map((weight, at) => weight + (LEARNING_RATE * slope(at)) / rows.length);
}
console.log(Object.fromEntries(names.map((name, at) => [name, Number(weights[at]?.toFixed(2))])));
