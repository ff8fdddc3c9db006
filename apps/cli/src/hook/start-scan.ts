import type { ChildProcess } from "node:child_process";

/** Starts `pcse hook scan` in a process group of its own, so that it finishes even if the tool ends ours. */
export function startScan(home: string, transcript: string | undefined): ChildProcess {
  const { spawn } = process.getBuiltinModule("node:child_process");
  const args = [process.argv[1] ?? "", "hook", "scan", ...(transcript ? ["--", transcript] : [])];
  return spawn(process.execPath, args, {
    cwd: home,
    env: { ...process.env, PCSE_HOME: home },
    detached: true,
    stdio: "ignore",
    windowsHide: true,
  });
}
