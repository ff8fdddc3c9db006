import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { printNote } from "../terminal.ts";

declare const PCSE_VERSION: string;

export default defineCommand("mcp", "Let an agent get your briefing and propose rules, over MCP on stdio", [
  "claude mcp add --scope user pcse -- pcse mcp",
  "codex mcp add pcse -- pcse mcp",
])
  .option("--project <name|dir>", "the project, where a call names none (default: the current folder's)")
  .addOption(configOption())
  .action(async (flags: StoreFlags & { project?: string }) => {
    const { serveMcp } = await import("@pcse/server/mcp");
    if (process.stdin.isTTY)
      printNote('An agent starts this command: see "pcse mcp --help". Ctrl-D ends it.');
    await withPcse(flags, (pcse) => serveMcp(pcse, { version: PCSE_VERSION, project: flags.project }));
  });
