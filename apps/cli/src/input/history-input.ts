// How `run` and `report` choose what to read.
import { fileURLToPath } from "node:url";
import {
  type Analysis,
  type AnalyzeOptions,
  analyze,
  analyzeStored,
  recallStored,
  storedDecisions,
} from "@pcse/core";
import { findHistories } from "@pcse/transcripts";
import { type Decision, PcseError } from "@pcse/types";
import { messageOf } from "@pcse/util";
import { type Command, InvalidArgumentError } from "commander";
import { warnOfProblems, withProgress } from "../reading.ts";
import { printNote, printWarning } from "../terminal.ts";

export interface HistoryFlags {
  project?: string;
  source?: string;
  since?: string;
  example?: boolean;
  config?: string;
}

/** The bundler puts it beside this module. */
const EXAMPLE = fileURLToPath(new URL("example-history.jsonl", import.meta.url));
const DAYS = { d: 1, w: 7 };

export function withHistoryOptions(command: Command): Command {
  return command
    .option("--project <name|dir>", "only this project")
    .option("--source <tool>", "only this tool, such as claude-code, codex or chatgpt")
    .option(
      "--since <when>",
      "only sessions from a date (2026-03-01) or from a span back (30d, 8w)",
      parseSince,
    )
    .option("--example", "read the bundled example history")
    .hook("preAction", (given) => {
      if (given.opts().example && given.args.length > 0)
        given.error("error: give a path or --example, not both");
    });
}

function parseSince(text: string): string {
  const span = /^(\d{1,4})([dw])$/i.exec(text);
  if (span) {
    const days = Number(span[1]) * DAYS[span[2]?.toLowerCase() as keyof typeof DAYS];
    return new Date(Date.now() - days * 86_400_000).toISOString();
  }
  const date = /^\d{4}-\d\d-\d\d/.exec(text)?.[0];
  // Date.parse takes 31 February for 3 March.
  if (date && !Number.isNaN(Date.parse(text)) && new Date(date).toISOString().startsWith(date)) return text;
  throw new InvalidArgumentError("Give a date such as 2026-03-01, or a span such as 30d or 8w.");
}

export type Origin = "files" | "store" | "example";

export type History = Analysis & { origin: Origin; decisions: Decision[] };

/** A store that cannot be read must not stop a command that does not need one. */
const ownDecisions = (): Promise<Decision[]> =>
  storedDecisions().catch((error: unknown) => {
    printWarning(`What you rejected or forgot may be shown. ${messageOf(error)}`);
    return [];
  });

/** The given paths; else the tools' own folders; else, saying so, the store or the example. */
export async function analyzeHistory(
  command: string,
  paths: string[],
  { example, project, source, since, config }: HistoryFlags,
  options: AnalyzeOptions,
): Promise<History> {
  const filtered = { ...options, project, source, since };
  const read = async (from: string[], origin: Origin): Promise<History> => {
    const decisions = options.config && origin === "files" ? await ownDecisions() : [];
    const analysis = await withProgress((onProgress) =>
      analyze(from, {
        ...filtered,
        decisions,
        onProgress,
        recall: origin === "files" ? recallStored : undefined,
      }),
    );
    warnOfProblems(analysis.intake);
    return { ...analysis, origin, decisions };
  };
  if (example) return read([EXAMPLE], "example");
  if (paths.length > 0) return read(paths, "files");

  const found = await findHistories();
  try {
    if (found.length > 0) return await read(found, "files");
  } catch (error) {
    const isFiltered = (project ?? source ?? since) !== undefined;
    if (isFiltered || !PcseError.is(error) || error.code !== "not_found") throw error;
    printNote(error.message);
  }

  const analysis = await analyzeStored({ ...filtered, configDir: config }).catch((error: unknown) => {
    if (PcseError.is(error) && error.code === "not_found") throw error;
    printWarning(`What you have scanned cannot be shown. ${messageOf(error)}`);
  });
  if (analysis) {
    printNote("No tool's history was found on this machine, so this is what you have stored.\n");
    return { ...analysis, origin: "store", decisions: await ownDecisions() };
  }
  printNote(
    `No chat history was found on this machine, so this is the bundled example.\nFor an export: pcse ${command} FILE\n`,
  );
  return read([EXAMPLE], "example");
}

/** The paths as a hint may show them. A long name, or one that a shell would take apart, is not repeated. */
export function asArgument([path = "", another]: string[]): string {
  return another === undefined && /^(?:[\w./][\w./-]{0,23})?$/.test(path) ? path : "PATH";
}
