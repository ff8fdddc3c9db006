// npm run bench -- read [--logs FOLDER] [--runs N] [MEGABYTES…]
// Grows a folder of Claude Code logs to each size, and runs `pcse run` and ccusage on it in turn.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { freshTranscripts } from "./read/grow.ts";
import { inScratchFolder, MB, measure, PCSE, type Run, SAMPLE_LOGS } from "./read/measure.ts";

const CCUSAGE = "ccusage@20.0.24";
const PROJECTS = 20;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { logs: { type: "string", default: SAMPLE_LOGS }, runs: { type: "string", default: "5" } },
});
const sizes = (positionals.length > 0 ? positionals.map(Number) : [100, 1000]).sort((a, b) => a - b);

const median = (runs: Run[], figure: "wall" | "cpu"): number =>
  runs.map((run) => run[figure]).sort((a, b) => a - b)[runs.length >> 1] ?? Number.NaN;

const row = (name: string, runs: Run[]): string =>
  `  ${name.padEnd(16)} ${median(runs, "wall").toFixed(2)} s wall  ${median(runs, "cpu").toFixed(2)} s CPU  ` +
  `${Math.max(...runs.map((run) => run.peakMB)).toFixed(0)} MB peak`;

await inScratchFolder((home) => {
  execFileSync("npm", ["install", "--silent", "--prefix", join(home, "peer"), CCUSAGE]);
  const ccusage = join(home, "peer/node_modules/ccusage/src/cli.js");
  const transcripts = freshTranscripts(values.logs);
  let bytes = 0;
  let files = 0;

  for (const size of sizes) {
    for (; bytes < size * MB; files++) {
      const folder = join(home, ".claude/projects", `project-${files % PROJECTS}`);
      const transcript: Buffer = transcripts.next().value;
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${files}.jsonl`), transcript);
      bytes += transcript.length;
    }
    // The first round warms the page cache.
    const rounds = Array.from({ length: Number(values.runs) + 1 }, () => ({
      ours: measure(home, PCSE, "run"),
      theirs: measure(home, ccusage, "claude", "daily", "--offline", "--json"),
    })).slice(1);
    const ours = rounds.map((round) => round.ours);
    const theirs = rounds.map((round) => round.theirs);
    console.log(`${(bytes / MB).toFixed(0)} MB in ${files} files, median of ${rounds.length}`);
    console.log(`${row("pcse run", ours)}\n${row(CCUSAGE, theirs)}`);
    console.log(
      `  pcse takes ${(median(ours, "wall") / median(theirs, "wall")).toFixed(2)} of ccusage's wall time`,
    );
    console.log(
      `  pcse read: ${ours[0]?.stdout
        .split("\n")
        .find((line) => /\d sessions/.test(line))
        ?.trim()}`,
    );
    console.log(`  ccusage read: ${JSON.parse(theirs[0]?.stdout ?? "").totals.totalTokens} tokens\n`);
  }
});
