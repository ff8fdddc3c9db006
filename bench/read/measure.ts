import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { homeVariables } from "../../test/support/scratch.ts";

export const MB = 1_000_000;
export const PCSE = join(import.meta.dirname, "../../apps/cli/dist/pcse.js");
export const SAMPLE_LOGS = join(import.meta.dirname, "../../../shared/transcripts/claude-code/entireio__cli");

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
