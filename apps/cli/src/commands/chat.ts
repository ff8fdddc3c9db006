import { defineCommand } from "../command.ts";
import { configOption, withPcse } from "../input/with-pcse.ts";
import type { ChatFlags } from "./chat/loop.ts";

const ENVIRONMENT = `
Set OPENAI_API_KEY and OPENAI_MODEL, in the environment or in .env, and OPENAI_BASE_URL for another server.
Without them, it shows the prompt that it would send. In the chat, /help lists the commands.`;

export default defineCommand("chat", "Chat with a model that is briefed on you, and learns as you type", [
  "pcse chat",
  "pcse chat --project .",
  "printf 'I prefer short answers.\\nExplain attention.\\n' | pcse chat --json",
])
  .option("--project <name|dir>", "use and learn this project's rules too")
  .addOption(configOption())
  .option("--json", "print one JSON object a line")
  .addHelpText("after", ENVIRONMENT)
  .action(async (flags: ChatFlags) => {
    const { chat } = await import("./chat/loop.ts");
    const hasHungUp = await withPcse(flags, (pcse) => chat(pcse, flags));
    // Node aborts if it cannot restore a terminal at exit, so all being saved, the signal ends the process.
    if (hasHungUp) process.removeAllListeners("SIGHUP").kill(process.pid, "SIGHUP");
  });
