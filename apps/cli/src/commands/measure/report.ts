import { stat, writeFile } from "node:fs/promises";
import { type ReportContents, reportContents, storedReportContents } from "@pcse/core";
import { defaultConfig, loadConfig } from "@pcse/profile";
import { PcseError } from "@pcse/types";
import { messageOf } from "@pcse/types/internal";
import { defineCommand } from "../../command.ts";
import { skippedLine } from "../../reading.ts";
import { print, printJson, printNote } from "../../terminal.ts";
import { counted } from "../../wording.ts";
import { analyzeHistory, type HistoryFlags, withHistoryOptions } from "./history-input.ts";
import { PATHS_HELP } from "./layer-input.ts";

interface Flags extends HistoryFlags {
  out: string;
  quotes: boolean;
  config?: string;
  json?: boolean;
}

interface Source {
  contents: ReportContents;
  from: "store" | "files" | "example";
}

export default withHistoryOptions(
  defineCommand("report", "Write the findings as one offline HTML page", [
    "pcse report --out report.html",
    "pcse report chatgpt-export.zip --no-quotes --out to-share.html",
    "pcse report --project . --since 90d",
  ]),
)
  .argument("[paths...]", `${PATHS_HELP} (default: the store, or else your tools' own folders)`)
  .option("--out <file>", "where to write the page", "pcse-report.html")
  .option("--no-quotes", "leave out all of your own words")
  .option("--config <dir>", "a folder of configuration files")
  .option("--json", "print what was written as JSON")
  .action(async (paths: string[], flags: Flags) => {
    const { contents, from } = (await fromStore(paths, flags)) ?? (await fromFiles(paths, flags));
    const { renderReport } = await import("@pcse/report");
    const { out, quotes } = flags;
    const page = renderReport(contents, {
      quotes,
      label: from === "example" ? "Example history" : undefined,
    });
    await writePage(out, page);

    const sessions = Math.max(...Object.values(contents.findings).map((found) => found.sessions));
    if (flags.json) return printJson({ file: out, from, sessions, quotes });
    print(`Wrote a report on ${counted(sessions, "session")} to ${out}.`);
    if (from === "store") printNote("It shows what the store holds; pcse scan adds newer sessions.");
    if (quotes && from !== "example")
      printNote("It quotes your messages. To share it without them, add --no-quotes.");
  });

async function writePage(path: string, page: string): Promise<void> {
  try {
    // "pcse report --out history.jsonl" is an easy slip, and must not cost the person their history.
    const existing = await stat(path).catch(() => undefined);
    if (existing?.isFile() && existing.size > 0 && !/\.html?$/i.test(path)) {
      throw new Error("it exists, and is no .html file. Choose another name.");
    }
    await writeFile(path, page, { mode: 0o600 });
  } catch (cause) {
    const fault =
      (cause as NodeJS.ErrnoException).code === "ENOENT" ? "its folder does not exist." : messageOf(cause);
    throw new PcseError("unavailable", `Could not write ${path}: ${fault}`, { cause });
  }
}

async function fromStore(paths: string[], flags: Flags): Promise<Source | undefined> {
  if (paths.length > 0 || flags.example) return undefined;
  const contents = await storedReportContents({ ...flags, configDir: flags.config });
  return contents && { contents, from: "store" };
}

async function fromFiles(paths: string[], flags: Flags): Promise<Source> {
  const config = flags.config === undefined ? defaultConfig : await loadConfig(flags.config);
  const history = await analyzeHistory(paths, flags, { config });
  const skipped = skippedLine(history.intake);
  if (skipped) printNote(skipped);
  return {
    contents: reportContents(history, {
      decisions: history.decisions,
      config,
      now: new Date().toISOString(),
    }),
    from: history.isExample ? "example" : "files",
  };
}
