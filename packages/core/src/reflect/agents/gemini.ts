import { randomUUID } from "node:crypto";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "@pcse/util/replace-file";
import { type Agent, complaintOf, fieldsOf, jsonFields, SYSTEM_PROMPT } from "./agent.ts";

const SETTINGS = { hooksConfig: { enabled: false }, tools: { core: [] }, general: { maxAttempts: 3 } };

export const gemini: Agent = {
  title: "Gemini CLI",
  program: "gemini",
  source: "gemini-cli",
  keyVariables: ["GEMINI_API_KEY", "GOOGLE_API_KEY"],
  login: 'Start "gemini" and type /auth',
  async ask({ packet, folder, run }) {
    const system = join(folder, ".gemini", "system.md");
    mkdirSync(join(folder, ".gemini"));
    replaceFile(join(folder, ".gemini", "settings.json"), JSON.stringify(SETTINGS));
    replaceFile(system, SYSTEM_PROMPT);
    const env = { GEMINI_CLI_TRUST_WORKSPACE: "true", GEMINI_SYSTEM_MD: system };
    const alone = ["-e", "none", "--allowed-mcp-server-names", "none"];
    const session = randomUUID();
    try {
      // It would take "@name" for a file to attach.
      const input = packet.prompt.replaceAll("@", "\\@");
      const output = await run(["-o", "json", ...alone, "--session-id", session], { input, env });
      const result = jsonFields(output.stdout || output.stderr.slice(output.stderr.lastIndexOf("\n{") + 1));
      const { code = "", message = "" } = fieldsOf(result.error);
      return result.response && !result.error
        ? { answer: result.response }
        : complaintOf(`${code} ${message}`, output);
    } finally {
      // It has no flag against saving a transcript.
      await run([...alone, "--delete-session", session], { env, cleaning: true });
    }
  },
};
