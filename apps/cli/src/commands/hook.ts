import { catchUp } from "@pcse/core";
import { pcseHome, TOOLS } from "@pcse/hooks";
import { logHook } from "@pcse/hooks/internal";
import { messageOf } from "@pcse/util";
import { Command } from "commander";
import { defineCommand } from "../command.ts";
import { withPcse } from "../input/with-pcse.ts";

/** A scan keeps what it has done so far, and the next one goes on from there. */
const SCAN_LIMIT_MS = 5 * 60_000;

/** Only for the help: hook/run.ts answers these before commander is loaded. */
const describe = (event: string, summary: string): Command =>
  defineCommand(event, summary, [
    `echo '{"session_id":"s1","cwd":"/srv/shop"}' | pcse hook ${event} --tool codex`,
  ])
    .option("--tool <tool>", `the agent whose JSON comes on standard input: ${TOOLS.join(", ")}`)
    .option("--home <dir>", "in place of PCSE_HOME");

const scan = new Command("scan").argument("[transcript]").action(async (transcript: string | undefined) => {
  const log = (message: string): void => logHook(pcseHome(), message);
  setTimeout(() => {
    log("error: the scan was stopped after five minutes");
    process.exit(1);
  }, SCAN_LIMIT_MS).unref();
  try {
    const { sessions_added, sessions_updated, problems } = await withPcse({}, (pcse) =>
      catchUp(pcse, transcript),
    );
    for (const { message } of problems.filter(({ known }) => !known).slice(0, 10)) log(`skipped: ${message}`);
    log(`scan: ${sessions_added} added, ${sessions_updated} updated`);
  } catch (error) {
    log(`error: scan: ${messageOf(error)}`);
  }
});

export default defineCommand("hook", "What the installed hooks call. It always exits 0", [
  "pcse hook start --help",
])
  .addCommand(describe("start", "Print the prepared briefing for the session's project"))
  .addCommand(describe("prompt", "Print the rules that bear on a prompt, and that the session lacks"))
  .addCommand(describe("end", "Score the closed session, and refresh the briefings"))
  .addCommand(scan, { hidden: true });
