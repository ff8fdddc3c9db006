import { existsSync } from "node:fs";
import { join } from "node:path";
import { pcseHome } from "@pcse/hooks";
import { type Config, defaultConfig, loadConfig } from "@pcse/profile";

/** The given folder, or else the home's: the hooks take no flags, so what should always hold lives there. */
export async function readConfig(given: string | undefined, home: string = pcseHome()): Promise<Config> {
  const own = join(home, "config");
  const folder = given ?? (existsSync(own) ? own : undefined);
  return folder === undefined ? defaultConfig : loadConfig(folder);
}
