import { LOCAL_USER, type ScanResult } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { skippedLine, warnOfProblems, withProgress } from "../reading.ts";
import { color, print, printJson, printWarning } from "../terminal.ts";
import { printNext } from "../views/item-view.ts";
import { counted, thousands } from "../wording.ts";

export default defineCommand("scan", "Score and learn from what is new in your histories, and remember it", [
  "pcse scan",
  "pcse scan chatgpt-export.zip",
])
  .argument(
    "[paths...]",
    "a file, a folder, an archive, or - for standard input (default: your tools' histories)",
  )
  .addOption(configOption())
  .option("--json", "print JSON")
  .action((paths: string[], flags: StoreFlags) =>
    withPcse(flags, async (pcse) => {
      const result = await withProgress((onProgress) => pcse.scan(LOCAL_USER, paths, { onProgress }));
      // A routine scan does not repeat itself about files that have not changed.
      warnOfProblems({ problems: result.problems.filter(({ known }) => paths.length > 0 || !known) });
      warnOfDates(result.dated_ahead ?? []);
      if (flags.json) printJson(result);
      else printResult(result);

      const files = result.files_read + result.files_unchanged;
      const unread = new Set(result.problems.map(({ file }) => file)).size;
      if (paths.length > 0 && result.sessions_found === 0 && unread >= files) {
        throw new PcseError(
          "invalid_input",
          `No session was found in ${paths.join(", ")}. "pcse sessions PATH" shows what pcse reads there.`,
        );
      }
    }),
  );

function warnOfDates([first, ...others]: string[]): void {
  if (first === undefined) return;
  const files =
    others.length > 0 ? `${first} and ${counted(others.length, "other file")} are` : `${first} is`;
  printWarning(
    `${files} dated in the future, so what you said there counts as your oldest. Check this machine's clock.`,
  );
}

function printResult(result: ScanResult): void {
  const { files_read, files_unchanged, sessions_added, sessions_updated, skipped, proposals = 0 } = result;
  if (result.quotes_redacted)
    print(`Redacted what looks like a secret in ${counted(result.quotes_redacted, "stored quote")}.`);
  if (result.paths.length === 0 && files_read === 0) {
    print("No history was found in the usual places. Name one:");
    printNext([["pcse scan PATH", "a file, a folder, or a ChatGPT or Claude.ai export"]]);
    return;
  }
  const changes = [
    sessions_added > 0 && `added ${counted(sessions_added, "session")}`,
    sessions_updated > 0 && `updated ${counted(sessions_updated, "session")}`,
    result.sessions_removed && `removed ${counted(result.sessions_removed, "outdated record")}`,
  ].filter(Boolean);
  const unchanged = files_unchanged > 0 ? ` (${thousands(files_unchanged)} more unchanged)` : "";
  if (files_read === 0) print(`Nothing new in ${counted(files_unchanged, "file")}.`);
  else
    print(
      `Read ${counted(files_read, "file")}${unchanged}: ${color.bold(changes.join(", ") || "nothing new")}.`,
    );
  const skips = skippedLine({ skipped, problems: [], files: 0, bytes: 0 });
  if (skips) print(color.dim(skips));

  if (proposals === 0 && changes.length === 0) return;
  print();
  if (proposals > 0) printNext([["pcse review", `${counted(proposals, "proposal")} waiting for your say`]]);
  else
    printNext([
      ["pcse reflect", "have your agent draft rules from your messages"],
      ["pcse brief", "what your next session will be told"],
    ]);
}
