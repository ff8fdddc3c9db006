import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { homeVariables, scratchFolder } from "./scratch.ts";

export const repoPath = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
export const sharedPath = (path: string) => repoPath(`../shared/${path}`);
export const cliPath = repoPath("apps/cli/dist/pcse.js");

/** The built CLI in a scratch home of its own. */
export function scratchCli(home = scratchFolder()) {
  const env = { ...process.env, ...homeVariables(home), NO_COLOR: "1" };
  const pcse = (args: string[], options: { input?: string | Buffer; cwd?: string; env?: object } = {}) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [cliPath, ...args], {
      input: options.input ?? "",
      cwd: options.cwd ?? home,
      env: { ...env, ...options.env },
      encoding: "utf8",
      maxBuffer: 1 << 28,
    });
    return { status, stdout, stderr, json: () => JSON.parse(stdout) };
  };
  return { home, env, pcse };
}
