import { isAbsolute, join, resolve } from "node:path";

export type Environment = Readonly<Record<string, string | undefined>>;

export function userHome(env: Environment): string {
  const named = process.platform === "win32" ? env.USERPROFILE : env.HOME;
  return named || process.getBuiltinModule("node:os").homedir();
}

/** The folder of PCSE's own files: `PCSE_HOME`, or else `pcse` in the platform's user data folder. */
export function pcseHome(env: Environment = process.env): string {
  return env.PCSE_HOME ? resolve(env.PCSE_HOME) : join(dataFolder(env), "pcse");
}

function dataFolder(env: Environment): string {
  // The XDG specification says to ignore a relative path.
  if (env.XDG_DATA_HOME && isAbsolute(env.XDG_DATA_HOME)) return env.XDG_DATA_HOME;
  if (process.platform === "win32") return env.LOCALAPPDATA || join(userHome(env), "AppData", "Local");
  if (process.platform === "darwin") return join(userHome(env), "Library", "Application Support");
  return join(userHome(env), ".local", "share");
}

export const copilotHome = (env: Environment): string =>
  resolve(env.COPILOT_HOME || join(userHome(env), ".copilot"));
