// npm run bench -- scan [MB [MB_FOR_KILLS]]: a rescan against the first scan, 50 kills, and 8 scans at once.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { scanFor } from "../test/support/crash.ts";
import { growerOf } from "./read/grow.ts";
import { inScratchFolder, MB, measure, PCSE } from "./read/measure.ts";

const KILLS = 50;
const AT_ONCE = 8;
const [largeMB = 1000, smallMB = 200] = process.argv.slice(2).map(Number);

function folderIn(parent: string, name: string): string {
  rmSync(join(parent, name), { recursive: true, force: true });
  mkdirSync(join(parent, name));
  return join(parent, name);
}

function growLogs(root: string, megabytes: number): string {
  const logs = folderIn(root, "logs");
  const { bytes, files } = growerOf(logs)(megabytes * MB);
  console.log(`\n${Math.round(bytes / MB)} MB in ${files} files`);
  return logs;
}

const stateIn = (home: string): string => measure(home, PCSE, "export", "--quotes", "-").stdout;

function check(what: string, holds: boolean): void {
  console.log(`${holds ? "ok    " : "FAILED"} ${what}`);
  if (!holds) process.exitCode = 1;
}

await inScratchFolder((root) => {
  const [logs, home] = [growLogs(root, largeMB), folderIn(root, "home")];
  const scan = (label: string): number => {
    const { wall, cpu, peakMB } = measure(home, PCSE, "scan", logs);
    console.log(
      `${label.padEnd(22)} ${wall.toFixed(2)} s wall, ${cpu.toFixed(2)} s CPU, ${peakMB.toFixed(0)} MB`,
    );
    return wall;
  };
  const first = scan("first scan");
  const [, median = 0] = [1, 2, 3].map(() => scan("rescan, no change")).sort((a, b) => a - b);
  console.log(
    `The median rescan takes ${(median / first).toFixed(3)} of the first scan (target at 1 GB: under 0.1)`,
  );
  rmSync(join(logs, "project-0/0.jsonl"), { force: true });
  writeFileSync(join(logs, "new.json"), JSON.stringify([{ user: "Rename the cart", assistant: "Done." }]));
  scan("rescan, one new file");
});

await inScratchFolder(async (root) => {
  const [logs, reference] = [growLogs(root, smallMB), folderIn(root, "reference")];
  const { wall } = measure(reference, PCSE, "scan", logs);
  const expected = stateIn(reference);

  // Each store is killed until a scan of it gets through, and then the next begins from nothing.
  let [kills, stores, same] = [0, 0, 0];
  const moments = fc.sample(fc.noBias(fc.integer({ min: 1, max: 1000 })), { seed: 1, numRuns: 20 * KILLS });
  while (kills < KILLS) {
    const home = folderIn(root, "killed");
    while (await scanFor(home, logs, kills < KILLS ? wall * (moments.pop() ?? 1) : undefined)) kills++;
    stores++;
    if (stateIn(home) === expected) same++;
  }
  check(
    `${kills} kills at random moments: ${same} of ${stores} stores end in the state of one scan`,
    same === stores,
  );

  const home = folderIn(root, "shared");
  await Promise.all(Array.from({ length: AT_ONCE }, () => scanFor(home, logs)));
  check(`${AT_ONCE} scans at once end in the state of one scan`, stateIn(home) === expected);
});
