// What the extractor takes for lasting preferences in real sessions, and how fast it reads them.
// Usage: npm run bench -- preferences PATH… [--list]
import { defaultConfig, extractPreferences } from "@pcse/profile";
import { ownWords, sentences } from "@pcse/text";
import { listFiles, readFiles } from "@pcse/transcripts";

const PASSES = 10;
const paths = process.argv.slice(2).filter((argument) => argument !== "--list");
if (paths.length === 0) throw new Error("Name a history: npm run bench -- preferences PATH…");
const turns: string[] = [];
for await (const reading of readFiles((await listFiles(paths)).files)) {
  if (reading.kind !== "session") continue;
  turns.push(...reading.session.exchanges.flatMap(({ user }) => (user ? [ownWords(user)] : [])));
}

async function report(name: string, passes: number, work: (turn: string) => unknown): Promise<void> {
  const before = process.cpuUsage();
  for (let pass = 0; pass < passes; pass++) for (const turn of turns) await work(turn);
  const { user, system } = process.cpuUsage(before);
  console.log(`${name}: ${Math.round((passes * turns.length * 1e6) / (user + system))} turns a CPU second`);
}

const extract = (turn: string) => extractPreferences(turn, defaultConfig);
await report("Splitting into sentences (baseline)", PASSES, sentences);
await report("Extracting, first pass", 1, extract);
await report("Extracting, later passes", PASSES, extract);

let teaching = 0;
for (const turn of turns) {
  const lasting = (await extract(turn)).filter(({ scope }) => scope !== "once");
  if (lasting.length > 0) teaching++;
  if (!process.argv.includes("--list")) continue;
  for (const { code, start, end } of lasting)
    console.log(`${code}\t${JSON.stringify(turn.slice(start, end))}`);
}
console.log(`${teaching} of ${turns.length} turns teach a preference`);
