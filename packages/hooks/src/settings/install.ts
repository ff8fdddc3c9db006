import { rmdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { PcseError } from "@pcse/types";
import { followLinks } from "@pcse/util/replace-file";
import { makePrivateFolder, readRecord, writeRecord } from "../files.ts";
import { type Environment, pcseHome } from "../home.ts";
import type { Tool } from "../tool.ts";
import { AGENTS, settingsPath } from "./agents.ts";
import { codexWarnings } from "./codex-trust.ts";
import { hookWords } from "./command.ts";
import type { MergeNotes } from "./merge.ts";
import { openTextFile } from "./text-file.ts";

/** An edit to a tool's settings, worked out but not yet made. */
export interface SettingsChange {
  path: string;
  /** Undefined where there is no file. */
  before: string | undefined;
  /** Equal to `before` where there is nothing to do. */
  after: string | undefined;
  /** What the person should know before they agree. */
  warnings: string[];
  /** Throws, and writes nothing, if the file has changed since. */
  apply(): void;
}

/** What `uninstall` needs to give back the original bytes. */
interface Receipt extends MergeNotes {
  created_file?: boolean;
  /** The outermost folder that had to be made. */
  created_folder?: string;
}

/** `program` is the words that start pcse, such as Node's path and the script's. */
export function planInstall(
  tool: Tool,
  program: readonly string[],
  env: Environment = process.env,
): SettingsChange {
  const { format } = AGENTS[tool];
  const path = settingsPath(tool, env);
  const file = openTextFile(path);
  const commands = Object.fromEntries(
    format.events.map((event) => [event, hookWords(program, event, tool, env)]),
  );
  const original = file.text ?? "";
  const { text, notes } = naming(path, () => format.add(original, commands));
  const isUpdate = format.remove(original, {}) !== original;

  const apply = (): void => {
    if (text === file.text) return;
    makePrivateFolder(pcseHome(env));
    const folder = file.write(text);
    const earlier = readReceipts(env)[path];
    // An update may fill a list that the first install had no hook for.
    const receipt = isUpdate
      ? { ...earlier, was_empty: { ...notes.was_empty, ...earlier?.was_empty } }
      : { ...notes, created_file: file.text === undefined, created_folder: folder };
    setReceipt(env, path, receipt);
  };
  return { path, before: file.text, after: text, warnings: warningsOf(tool, original, text), apply };
}

export function planUninstall(tool: Tool, env: Environment = process.env): SettingsChange {
  const path = settingsPath(tool, env);
  const file = openTextFile(path);
  const original = file.text ?? "";
  const receipt = readReceipts(env)[path];
  const text = naming(path, () => AGENTS[tool].format.remove(original, receipt ?? {}));
  if (text === original) return { path, before: file.text, after: file.text, warnings: [], apply() {} };

  const removesFile = text === "" && receipt?.created_file !== false;
  const apply = (): void => {
    file.write(text);
    if (removesFile) removeWithFolders(followLinks(path), receipt?.created_folder);
    if (receipt) setReceipt(env, path, undefined);
  };
  const warnings = warningsOf(tool, original, text);
  return { path, before: file.text, after: removesFile ? undefined : text, warnings, apply };
}

const warningsOf = (tool: Tool, before: string, after: string): string[] =>
  tool === "codex" ? codexWarnings(before, after) : [];

/** Puts the file's name, and what to do, around an error in its content. */
export function naming<Result>(path: string, read: () => Result): Result {
  try {
    return read();
  } catch (cause) {
    const isTooDeep = cause instanceof RangeError;
    if (!PcseError.is(cause) && !isTooDeep) throw cause;
    const what = isTooDeep ? "it is nested too deeply" : cause.message;
    throw new PcseError("invalid_input", `${path}: ${what}. It was left untouched; mend it and try again.`, {
      cause,
    });
  }
}

const receiptsPath = (env: Environment): string => join(pcseHome(env), "installs.json");

function readReceipts(env: Environment): Record<string, Receipt | undefined> {
  return readRecord<{ files: Record<string, Receipt> }>(receiptsPath(env))?.files ?? {};
}

function setReceipt(env: Environment, path: string, receipt: Receipt | undefined): void {
  writeRecord(receiptsPath(env), { files: { ...readReceipts(env), [path]: receipt } });
}

function removeWithFolders(file: string, outermost: string | undefined): void {
  rmSync(file);
  if (outermost === undefined) return;
  const top = followLinks(outermost);
  try {
    for (let folder = dirname(file); folder.startsWith(top); folder = dirname(folder)) rmdirSync(folder);
  } catch {
    // The tool has put files of its own there since.
  }
}
