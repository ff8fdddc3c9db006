import { once } from "node:events";
import { listSessions } from "@pcse/core";
import { findHistories } from "@pcse/transcripts";
import { PcseError } from "@pcse/types";
import { defineCommand } from "../command.ts";
import { PATHS_HELP } from "../input/layer-input.ts";
import { noteIntake } from "../reading.ts";
import { jsonLine } from "../terminal.ts";

export default defineCommand("sessions", "Print the sessions as read, one JSON object a line", [
  "pcse sessions",
  "pcse sessions ~/.claude/projects > sessions.jsonl",
])
  .argument("[paths...]", `${PATHS_HELP} (default: your tools' histories)`)
  .option("--json", "changes nothing, since the output is always JSON")
  .action(async (given: string[]) => {
    const paths = given.length > 0 ? given : await findHistories();
    if (paths.length === 0) {
      const message =
        "No chat history was found in the usual places. Name a file, a folder or an export: pcse sessions PATH";
      throw new PcseError("not_found", message);
    }
    const intake = await listSessions(paths, async (session) => {
      if (!process.stdout.write(`${jsonLine(session)}\n`)) await once(process.stdout, "drain");
    });
    noteIntake(intake);
  });
