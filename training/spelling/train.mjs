// Counts how words are spelt in conversations about code, which lets redaction tell a name from a random token.
// Usage: node training/spelling/train.mjs ../shared/people/sessions/*.jsonl
import { readFileSync, writeFileSync } from "node:fs";

const SYMBOLS = 27;
const SMOOTHING = 3;
const WORD = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

const filesWith = new Map();
for (const path of process.argv.slice(2)) {
  const words = new Set();
  for (const line of readFileSync(path, "utf8").split("\n").filter(Boolean)) {
    for (const { user, assistant } of JSON.parse(line).exchanges) {
      for (const word of `${user} ${assistant}`.match(WORD) ?? []) words.add(word.toLowerCase());
    }
  }
  for (const word of words) filesWith.set(word, (filesWith.get(word) ?? 0) + 1);
}

// Symbol 0 is the edge of a word.
const triples = new Float64Array(SYMBOLS ** 3);
const pairs = new Float64Array(SYMBOLS ** 2).fill(1);
for (const [word, files] of filesWith) {
  let context = 0;
  for (const symbol of [...Array.from(word, (letter) => letter.charCodeAt(0) - 96), 0]) {
    triples[context * SYMBOLS + symbol] += Math.sqrt(files);
    context = (context % SYMBOLS) * SYMBOLS + symbol;
    pairs[context] += Math.sqrt(files);
  }
}

const rowSum = (table, index) => {
  const start = index - (index % SYMBOLS);
  return table.subarray(start, start + SYMBOLS).reduce((sum, count) => sum + count);
};
const costs = Array.from(triples, (count, index) => {
  const pair = index % SYMBOLS ** 2;
  const prior = (SMOOTHING * SYMBOLS * pairs[pair]) / rowSum(pairs, pair);
  const bits = -Math.log2((count + prior) / (rowSum(triples, index) + SMOOTHING * SYMBOLS));
  return String.fromCharCode(97 + Math.min(25, Math.round(2 * bits)));
}).join("");

writeFileSync(
  new URL("../../packages/text/src/secrets/spelling.generated.ts", import.meta.url),
  `// Written by training/spelling/train.mjs.\nexport const LETTER_COSTS: string =\n  "${costs}";\n`,
);
