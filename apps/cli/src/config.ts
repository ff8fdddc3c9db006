import { existsSync } from "node:fs";
import { join } from "node:path";
import { pcseHome } from "@pcse/hooks";
import { type Config, defaultConfig, loadConfig } from "@pcse/profile";

/** For a command that opens no store: the configuration that `openPcse` would take. */
export async function readConfig(given: string | undefined): Promise<Config> {
  const own = join(pcseHome(), "config");
  const folder = given ?? (existsSync(own) ? own : undefined);
  return folder === undefined ? defaultConfig : loadConfig(folder);
}
