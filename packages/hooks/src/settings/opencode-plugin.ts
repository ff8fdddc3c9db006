// opencode runs no hook commands, but it loads every script in its plugins folder. This one calls our hooks.
import { PcseError } from "@pcse/types";
import { parseObject } from "../files.ts";
import { HOOK_EVENTS } from "../tool.ts";
import type { HookWords, SettingsFormat } from "./format.ts";

const FIRST_LINE = '// Written by "pcse install opencode", and removed by "pcse uninstall opencode".';
const COMMANDS = /^const COMMANDS = (\{[\s\S]*?\});\r?$/m;

const script = (commands: HookWords): string => `${FIRST_LINE}
import { execFile } from "node:child_process";

const COMMANDS = {
${Object.entries(commands)
  .map(([event, words]) => `  "${event}": ${JSON.stringify(words)}`)
  .join(",\n")}
};

export const PcsePlugin = async ({ client, directory }) => {
  // Gives the hook's text. Whatever goes wrong, the session carries on without it.
  const hook = (event, payload) =>
    new Promise((done) => {
      const [program, ...words] = COMMANDS[event];
      const child = execFile(program, words, { timeout: 10000, windowsHide: true }, (_, output) => done(output));
      child.stdin.on("error", () => {}).end(JSON.stringify({ cwd: directory, ...payload }));
    })
      .then((output) => JSON.parse(output).additionalContext ?? "")
      .catch(() => "");

  const briefings = new Map();
  const isSubagent = async (id) => Boolean((await client.session.get({ path: { id } })).data?.parentID);
  const isNew = async (id) => !(await client.session.messages({ path: { id }, query: { limit: 1 } })).data?.length;

  return {
    "chat.message": async ({ sessionID: session_id }, { parts }) => {
      if (!briefings.has(session_id)) {
        if (await isSubagent(session_id).catch(() => false)) return;
        const source = (await isNew(session_id).catch(() => false)) ? "startup" : "resume";
        briefings.set(session_id, hook("start", { session_id, source }));
      }
      await briefings.get(session_id);
      const typed = parts.filter(({ type, synthetic }) => type === "text" && !synthetic);
      const text = await hook("prompt", { session_id, prompt: typed.map((part) => part.text).join("\\n") });
      if (!text || parts.length === 0) return;
      // Parts are ordered by their ids. A synthetic one is given to the model, and not shown.
      const { id, sessionID, messageID } = parts.at(-1);
      parts.push({ id: \`\${id}pcse\`, sessionID, messageID, type: "text", synthetic: true, text });
    },
    // Some models take only one system message, so the briefing joins the last.
    "experimental.chat.system.transform": async ({ sessionID }, { system }) => {
      const briefing = await briefings.get(sessionID);
      if (briefing) system.push([...system.splice(-1), briefing].join("\\n\\n"));
    },
    event: async ({ event: { type, properties } }) => {
      const session_id = properties?.sessionID;
      if (type !== "session.compacted" || !briefings.has(session_id)) return;
      briefings.set(session_id, hook("start", { session_id, source: "compact" }));
    },
    dispose: async () => {
      if (briefings.size > 0) await hook("end", {});
    },
  };
};
`;

const isOurs = (text: string): boolean => text.startsWith(FIRST_LINE);

export const opencodePlugin: SettingsFormat = {
  events: HOOK_EVENTS,
  add(text, commands) {
    if (text !== "" && !isOurs(text))
      throw new PcseError("invalid_input", "it is a plugin that pcse did not write");
    return { text: script(commands), notes: {} };
  },
  remove: (text) => (isOurs(text) ? "" : text),
  installed(text) {
    const commands = isOurs(text) ? parseObject(COMMANDS.exec(text)?.[1] ?? "") : undefined;
    const isWords = (value: unknown): boolean =>
      Array.isArray(value) && value.every((word) => typeof word === "string");
    return Object.fromEntries(Object.entries(commands ?? {}).filter(([, words]) => isWords(words)));
  },
};
