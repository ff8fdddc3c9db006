// How many made-up secrets get past redaction, what it costs ordinary text, and how fast it is.
// Usage: npm run bench -- redaction PATH… [--forms FILE] [--list]
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ownWords, sentences } from "@pcse/text";
import { hasSecret, quote, redact } from "@pcse/text/redact";
import { listFiles, readFiles } from "@pcse/transcripts";
import { fill, formsIn, leaks } from "../test/support/secret-forms.ts";

const SEEDS = 50;
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { forms: { type: "string" }, list: { type: "boolean" } },
});
const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${((100 * part) / whole).toFixed(2)}%)`;

const forms = formsIn(
  readFileSync(values.forms ?? new URL("../fixtures/secret-forms.txt", import.meta.url), "utf8"),
);
let leaked = 0;
for (const form of forms) {
  const shown: string[] = [];
  for (let seed = 0; seed < SEEDS; seed++) {
    const { text, secrets } = fill(form, seed);
    const line = await quote(`No, that is wrong. ${text}`, 400);
    if (leaks(line, secrets)) shown.push(line);
  }
  leaked += shown.length;
  if (values.list && shown.length > 0) console.log(`${shown.length} of ${SEEDS}\t${shown[0]}`);
}
console.log(`Leaked, in ${forms.length} forms: ${share(leaked, forms.length * SEEDS)}`);

const turns: string[] = [];
for await (const reading of readFiles((await listFiles(positionals)).files)) {
  if (reading.kind !== "session") continue;
  turns.push(
    ...reading.session.exchanges.flatMap(({ user, via }) => (user && via !== "machine" ? [user] : [])),
  );
}
if (turns.length > 0) {
  const own = turns.flatMap((turn) =>
    sentences(ownWords(turn)).map(({ start, end }) => turn.slice(start, end)),
  );
  for (const [name, texts] of Object.entries({
    "Whole turns, pastes included": turns,
    "Own sentences": own,
  })) {
    let touched = 0;
    for (const text of texts) {
      if (!(await hasSecret(text))) continue;
      touched++;
      if (values.list && texts === own) console.log(JSON.stringify([text, await redact(text)]));
    }
    console.log(`${name}, with something redacted: ${share(touched, texts.length)}`);
  }
  for (const [name, work] of Object.entries({
    "Splitting into sentences (baseline)": sentences,
    Redacting: redact,
  })) {
    const before = process.cpuUsage();
    for (let pass = 0; pass < 5; pass++) for (const turn of turns) await work(turn);
    const { user, system } = process.cpuUsage(before);
    console.log(`${name}: ${((user + system) / 5 / turns.length).toFixed(1)} µs of CPU a turn`);
  }
}
