import { once } from "node:events";
import { listSessions } from "@pcse/core";
import { defineCommand } from "../command.ts";
import { PATHS_HELP } from "../input/layer-input.ts";
import { noteIntake } from "../reading.ts";
import { jsonLine } from "../terminal.ts";

export default defineCommand("sessions", "Print the sessions as read, one JSON object a line", [
  "pcse sessions ~/.claude/projects > sessions.jsonl",
])
  .argument("<paths...>", PATHS_HELP)
  .option("--json", "changes nothing, since the output is always JSON")
  .action(async (paths: string[]) => {
    const intake = await listSessions(paths, async (session) => {
      if (!process.stdout.write(`${jsonLine(session)}\n`)) await once(process.stdout, "drain");
    });
    noteIntake(intake);
  });
