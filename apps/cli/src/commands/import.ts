import { type ImportResult, LOCAL_USER, readStateFile } from "@pcse/core";
import { PcseError, type ProfileItem } from "@pcse/types";
import { titleOf } from "@pcse/util";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { plain } from "../table.ts";
import { color, print, printJson, printWarning } from "../terminal.ts";
import { printHanging, printNext } from "../views/item-view.ts";
import { counted } from "../wording.ts";

const MOST_LISTED = 10;

export default defineCommand("import", "Verify a state file, and merge it into your store", [
  "pcse import --trust me.pcse.json",
  "pcse import colleague.pcse.json",
])
  .argument("<file>", "a state file, or - for standard input")
  .option("--trust", "take its accepted rules as accepted; otherwise they arrive as proposals")
  .addOption(configOption())
  .option("--json", "print JSON")
  .action(async (file: string, flags: StoreFlags & { trust?: boolean }) => {
    const state = await readStateFile(file).catch((error: unknown) => {
      throw explained(error, "");
    });
    await withPcse(flags, async (pcse) => {
      const before = await pcse.rules(LOCAL_USER);
      const result = await pcse
        .importState(LOCAL_USER, state, { trust: flags.trust })
        .catch((error: unknown) => {
          throw explained(error, `${titleOf(file)}: `);
        });
      if (result.sessions_skipped > 0) {
        printWarning(
          `Skipped ${counted(result.sessions_skipped, "session score")} that came without verdicts.`,
        );
      }
      if (flags.json) printJson(result);
      else
        printResult(result, [...(await pcse.rules(LOCAL_USER)), ...before], flags.trust ? undefined : file);
    });
  });

function explained(error: unknown, prefix: string): unknown {
  if (!PcseError.is(error) || error.code === "unavailable" || error.code === "not_found") return error;
  const fault = plain(prefix + error.message).replace(/\.?$/, ".");
  const next =
    error.code === "altered"
      ? "Export it again."
      : 'It takes what "pcse export" writes; for a chat history, use "pcse scan".';
  return new PcseError(
    error.code,
    `${fault}\nNothing was imported. ${error.code === "unsupported_version" ? "" : next}`.trim(),
  );
}

function printResult(result: ImportResult, items: ProfileItem[], untrustedFile: string | undefined): void {
  const changes = [
    result.sessions_added > 0 && counted(result.sessions_added, "new session"),
    result.sessions_updated > 0 && counted(result.sessions_updated, "updated session"),
    result.decisions_added > 0 && counted(result.decisions_added, "decision"),
  ].filter(Boolean);
  print(
    changes.length > 0
      ? `Verified and merged: ${changes.join(", ")}.`
      : "Verified. Your store already holds all of it.",
  );

  const lists = {
    "Now active": result.activated,
    Proposed: result.proposed,
    "No longer used": result.removed,
  };
  for (const [heading, ids] of Object.entries(lists)) {
    if (ids.length > 0) print(`\n${color.bold(heading)}`);
    for (const id of ids.slice(0, MOST_LISTED)) {
      printHanging(
        `  ${color.cyan(id)}  `,
        id.length + 4,
        plain(items.find((item) => item.id === id)?.text ?? ""),
      );
    }
    if (ids.length > MOST_LISTED) print(color.dim(`  and ${ids.length - MOST_LISTED} more`));
  }
  if (result.proposed.length === 0) return;
  print();
  printNext([
    ["pcse review", "decide on each proposal"],
    ...(untrustedFile
      ? [
          ["pcse import --trust FILE", "if the file is your own, take its rules as accepted"] as [
            string,
            string,
          ],
        ]
      : []),
  ]);
}
