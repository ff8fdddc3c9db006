import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { homeVariables } from "../../test/support/scratch.ts";

export const MB = 1_000_000;
export const PCSE = join(import.meta.dirname, "../../apps/cli/dist/pcse.js");

export interface Run {
  wall: number;
  cpu: number;
  peakMB: number;
  stdout: string;
  stderr: string;
}

/** Runs a Node script under GNU time, with every home variable pointed into `home`. */
export function measure(home: string, script: string, ...args: string[]): Run {
  const report = join(home, "time.txt");
  const start = performance.now();
  const { status, stdout, stderr, error } = spawnSync(
    "time",
    ["-o", report, "-f", "%U %S %M", process.execPath, script, ...args],
    { env: { PATH: process.env.PATH, ...homeVariables(home) }, encoding: "utf8", maxBuffer: 2 ** 29 },
  );
  const wall = (performance.now() - start) / 1000;
  if (error) throw new Error("This benchmark needs GNU time on PATH", { cause: error });
  if (status !== 0) throw new Error(`${script} ${args.join(" ")} failed:\n${stderr}`);
  const [user = 0, system = 0, peakKiB = 0] = readFileSync(report, "utf8").split(" ").map(Number);
  return { wall, cpu: user + system, peakMB: (peakKiB * 1024) / MB, stdout, stderr };
}

export async function inScratchFolder(work: (folder: string) => void | Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "pcse-bench-"));
  try {
    await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

const median = (runs: Run[], figure: "wall" | "cpu"): number =>
  runs.map((run) => run[figure]).sort((a, b) => a - b)[runs.length >> 1] ?? Number.NaN;

/** Runs each in turn, round after round, so that a busy moment slows them alike. Prints a row for each. */
export function compare<Name extends string>(
  rounds: number,
  rivals: Record<Name, () => Run>,
): Record<Name, Run[]> {
  const runs = Object.entries<() => Run>(rivals).map(([name, run]) => ({ name, run, done: [] as Run[] }));
  for (let round = 0; round < rounds; round++) for (const { run, done } of runs) done.push(run());
  for (const { name, done } of runs) {
    const times = `${median(done, "wall").toFixed(2)} s wall  ${median(done, "cpu").toFixed(2)} s CPU`;
    console.log(
      `  ${name.padEnd(28)} ${times}  ${Math.max(...done.map((run) => run.peakMB)).toFixed(0)} MB peak`,
    );
  }
  return Object.fromEntries(runs.map(({ name, done }) => [name, done])) as Record<Name, Run[]>;
}

export const ratio = (ours: Run[], theirs: Run[]): string =>
  (median(ours, "wall") / median(theirs, "wall")).toFixed(2);
