import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import type { Environment } from "./format.ts";
import { FORMATS } from "./formats/index.ts";

/** The places where this machine's tools keep their history, those that exist. Nothing is opened. */
export async function findHistories(env: Environment = process.env): Promise<string[]> {
  const home = (process.platform === "win32" ? env.USERPROFILE : env.HOME) || homedir();
  const places = new Map<string, string>();
  for (const path of FORMATS.flatMap((format) => format.locations?.(home, env) ?? []).filter(existsSync)) {
    const realPath = realpathSync(path);
    if (!places.has(realPath)) places.set(realPath, path);
  }
  return [...places.values()];
}
