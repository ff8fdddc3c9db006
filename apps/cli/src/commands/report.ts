import {
  type ReportContents,
  readConfig,
  reportContents,
  standingOf,
  storedMemo,
  storedReportContents,
} from "@pcse/core";
import { defineCommand } from "../command.ts";
import {
  analyzeHistory,
  type HistoryFlags,
  type Origin,
  withHistoryOptions,
} from "../input/history-input.ts";
import { PATHS_HELP } from "../input/layer-input.ts";
import { configOption } from "../input/with-pcse.ts";
import { skippedLine } from "../reading.ts";
import { print, printJson, printNote } from "../terminal.ts";
import { counted } from "../wording.ts";
import { writeReport } from "../write-file.ts";

interface Flags extends HistoryFlags {
  out: string;
  quotes: boolean;
  json?: boolean;
}

interface Source {
  contents: ReportContents;
  from: Origin;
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
  .addOption(configOption())
  .option("--json", "print what was written as JSON")
  .action(async (paths: string[], flags: Flags) => {
    const { contents, from } = (await fromStore(paths, flags)) ?? (await fromFiles(paths, flags));
    const { renderReport } = await import("@pcse/report");
    const { out, quotes } = flags;
    const page = renderReport(contents, {
      quotes,
      // A page may be shared, so it names no path.
      path: paths.length > 0 ? "PATH" : undefined,
      label: from === "example" ? "Example history" : undefined,
    });
    await writeReport(out, page);

    const sessions = Math.max(...Object.values(contents.findings).map((found) => found.sessions));
    if (flags.json) return printJson({ file: out, from, sessions, quotes });
    print(`Wrote a report on ${counted(sessions, "session")} to ${out}.`);
    if (from === "store" && contents.standing?.delivery !== "hooks")
      printNote("It shows what the store holds; pcse scan adds newer sessions.");
    if (quotes && from !== "example")
      printNote("It quotes your messages. To share it without them, add --no-quotes.");
  });

async function fromStore(paths: string[], flags: Flags): Promise<Source | undefined> {
  if (paths.length > 0 || flags.example) return undefined;
  const contents = await storedReportContents({ ...flags, configDir: flags.config });
  return contents && { contents, from: "store" };
}

async function fromFiles(paths: string[], flags: Flags): Promise<Source> {
  const config = await readConfig(flags.config);
  const history = await analyzeHistory("report", paths, flags, { config });
  const skipped = skippedLine(history.intake);
  if (skipped) printNote(skipped);
  const { records, decisions, origin } = history;
  const contents = reportContents(history, {
    decisions,
    config,
    now: new Date().toISOString(),
    memo: storedMemo(),
  });
  const standing =
    origin === "example" || records.length === 0 ? undefined : await standingOf(records, decisions);
  return { contents: { ...contents, standing }, from: origin };
}
