import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import { PcseError } from "@pcse/types";
import { messageOf } from "@pcse/util";
import type { Config } from "./config.ts";
import { configMistake } from "./mistake.ts";
import { readTextFile } from "./text-file.ts";

/** Lays the JSON files of a folder over the defaults. A mistake is named by its file and key. */
export async function loadConfig(folder: string): Promise<Config> {
  const names = await readdir(folder).catch((cause: unknown) => {
    const message = `Cannot read the configuration folder ${folder}. Name a folder of JSON files.`;
    throw new PcseError("not_found", message, { cause });
  });

  const files: Record<string, unknown> = {};
  for (const name of names.sort()) {
    if (name.startsWith(".") || !/\.json$/i.test(name)) continue;
    files[name.slice(0, -".json".length).toLowerCase()] = await readJson(join(folder, name));
  }
  // The schema library loads only for those who have a configuration.
  const { resolveConfig } = await import("./resolve.ts");
  return locateFiles(resolveConfig(files), folder);
}

async function readJson(path: string): Promise<unknown> {
  const text = await readTextFile(path);
  try {
    return text.trim() === "" ? {} : JSON.parse(text);
  } catch (cause) {
    throw new PcseError("invalid_input", `${path} is not valid JSON: ${messageOf(cause)}`, { cause });
  }
}

/** Paths count from the folder. A dictionary must exist; a model need not, as it may be trained later. */
async function locateFiles(config: Config, folder: string): Promise<Config> {
  const { ngram, fasttext } = config.light_extractor;
  fasttext.model_path = fasttext.model_path ? resolve(folder, fasttext.model_path) : null;
  for (const [section, settings] of Object.entries({ ngram, fasttext })) {
    const path = settings.user_dict_path ? resolve(folder, settings.user_dict_path) : null;
    if (path && !(await stat(path).catch(() => undefined))?.isFile()) {
      throw configMistake("light_extractor", `${section}.user_dict_path`, `names ${path}, which is no file`);
    }
    settings.user_dict_path = path;
  }
  return config;
}
