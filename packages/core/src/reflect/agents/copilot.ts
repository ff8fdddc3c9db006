import { copyFileSync, existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { replaceFile } from "@pcse/util/replace-file";
import { type Agent, complaintOf, eventsIn, fieldsOf } from "./agent.ts";

export const copilot: Agent = {
  title: "Copilot CLI",
  program: "copilot",
  source: "copilot-cli",
  keyVariables: ["COPILOT_PROVIDER_API_KEY"],
  login: 'Run "copilot login"',
  async ask({ packet, folder, env, run }) {
    // A home of its own has no hooks or servers, and takes the transcript with it. config.json names the account.
    const home = join(folder, ".copilot");
    const account = join(env.COPILOT_HOME || join(homedir(), ".copilot"), "config.json");
    mkdirSync(home);
    if (existsSync(account)) copyFileSync(account, join(home, "config.json"));
    replaceFile(join(home, "settings.json"), JSON.stringify({ disableAllHooks: true }));
    const output = await run(
      [
        "-s",
        "--available-tools=none",
        "--no-custom-instructions",
        "--disable-builtin-mcps",
        "--output-format",
        "json",
      ],
      {
        input: packet.prompt,
        env: { COPILOT_HOME: home, COPILOT_AUTO_UPDATE: "false" },
        retryNotice: /"assistant\.turn_retry"/,
      },
    );
    const dataOf = (wanted: string): Record<string, unknown> =>
      fieldsOf(eventsIn(output.stdout).findLast(({ type }) => type === wanted)?.data);
    const answer = dataOf("assistant.message").content;
    if (answer && output.status === 0) return { answer };
    return complaintOf(dataOf("session.error").message ?? dataOf("assistant.turn_retry").reason, output);
  },
};
