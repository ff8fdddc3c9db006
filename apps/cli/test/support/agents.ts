import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { expect, vi } from "vitest";

export interface Chat {
  id: string;
  cwd: string;
  /** What the person types; each gets the reply "Done." */
  prompts: string[];
  /** Text that a hook gave, which the tool saves into the transcript. */
  context?: string;
}

export function writeFile(path: string, content: string) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content);
}

const common = ({ id, cwd }: Chat, transcript_path: string) => ({ session_id: id, transcript_path, cwd });
const nested = {
  commandIn: (settings, event) =>
    settings.hooks[event === "start" ? "SessionStart" : "SessionEnd"].at(-1).hooks[0].command,
  contextIn: (output) => output.hookSpecificOutput?.additionalContext,
  payload: (event, chat, path, source) =>
    event === "start"
      ? { ...common(chat, path), hook_event_name: "SessionStart", source }
      : { ...common(chat, path), hook_event_name: "SessionEnd", reason: "other" },
};

/** Each tool's settings, payloads and transcripts, as its documentation describes them. */
const TOOLS = {
  "claude-code": {
    ...nested,
    settings: ".claude/settings.json",
    transcript: (home, { id, cwd }) => join(home, ".claude/projects", cwd.replace(/\W/g, "-"), `${id}.jsonl`),
    records({ id, cwd, prompts, context }, timestamp) {
      const attachment = { type: "hook_additional_context", content: [context], hookEvent: "SessionStart" };
      const messages = prompts.flatMap((content) => [
        { type: "user", message: { role: "user", content } },
        { type: "assistant", message: { role: "assistant", content: [{ type: "text", text: "Done." }] } },
      ]);
      return [...(context ? [{ type: "attachment", attachment }] : []), ...messages].map((record, index) => ({
        ...record,
        uuid: `${id}-${index}`,
        parentUuid: index === 0 ? null : `${id}-${index - 1}`,
        sessionId: id,
        isSidechain: false,
        cwd,
        timestamp,
      }));
    },
  },
  codex: {
    ...nested,
    settings: ".codex/hooks.json",
    transcript: (home, { id }) =>
      join(home, ".codex/sessions/2026/03/01", `rollout-2026-03-01T10-00-00-${id}.jsonl`),
    records({ id, cwd, prompts, context }, timestamp) {
      const developer = {
        type: "message",
        role: "developer",
        content: [{ type: "input_text", text: context }],
      };
      return [
        { type: "session_meta", payload: { id, cwd, originator: "codex_cli_rs", source: "cli" } },
        ...(context ? [{ type: "response_item", payload: developer }] : []),
        ...prompts.flatMap((message) => [
          { type: "event_msg", payload: { type: "user_message", message } },
          { type: "event_msg", payload: { type: "agent_message", message: "Done." } },
        ]),
      ].map((record) => ({ timestamp, ...record }));
    },
  },
  gemini: {
    ...nested,
    settings: ".gemini/settings.json",
    transcript(home, { id, cwd }) {
      const folder = join(home, ".gemini/tmp", basename(cwd));
      writeFile(join(folder, ".project_root"), cwd);
      return join(folder, "chats", `session-2026-03-01T10-00-${id.slice(0, 8)}.jsonl`);
    },
    records: ({ id, prompts, context }, timestamp) => [
      { sessionId: id, projectHash: "ab12", startTime: timestamp, kind: "main" },
      ...[...(context ? [`<hook_context>${context}</hook_context>`] : []), ...prompts].flatMap(
        (text, index) => [
          { id: `${id}-u${index}`, timestamp, type: "user", content: [{ text }] },
          { id: `${id}-a${index}`, timestamp, type: "gemini", content: "Done." },
        ],
      ),
    ],
  },
  cursor: {
    settings: ".cursor/hooks.json",
    commandIn: (settings, event) =>
      settings.hooks[event === "start" ? "sessionStart" : "sessionEnd"].at(-1).command,
    contextIn: (output) => output.additional_context,
    payload: (event, { id, cwd }, path) => ({
      conversation_id: id,
      session_id: id,
      workspace_roots: [cwd],
      ...(event === "start"
        ? {
            hook_event_name: "sessionStart",
            transcript_path: null,
            is_background_agent: false,
            composer_mode: "agent",
          }
        : { hook_event_name: "sessionEnd", transcript_path: path, reason: "completed", duration_ms: 9000 }),
    }),
    transcript: (home, { id, cwd }) =>
      join(
        home,
        ".cursor/projects",
        cwd.slice(1).replace(/\W+/g, "-"),
        "agent-transcripts",
        id,
        `${id}.jsonl`,
      ),
    records: ({ prompts, context = "" }) =>
      prompts.flatMap((prompt) => [
        {
          role: "user",
          message: {
            content: [{ type: "text", text: `${context}\n<user_query>\n${prompt}\n</user_query>` }],
          },
        },
        { role: "assistant", message: { content: [{ type: "text", text: "Done." }] } },
      ]),
  },
};

/** Plays one tool: it runs the command strings in its settings through a shell, with next to no environment. */
export function playAgent(name: keyof typeof TOOLS, home: string) {
  const tool = TOOLS[name];
  const settingsPath = join(home, tool.settings);
  const log = join(home, "pcse/hooks.log");
  const scans = () => (existsSync(log) ? readFileSync(log, "utf8") : "").split("Z scan: ").length;

  function fire(event: "start" | "end", chat: Chat, source = "startup") {
    const command = tool.commandIn(JSON.parse(readFileSync(settingsPath, "utf8")), event);
    const input = JSON.stringify(tool.payload(event, chat, tool.transcript(home, chat), source));
    const options = { input, cwd: dirname(settingsPath), env: { HOME: home }, encoding: "utf8" as const };
    const { status, stdout, stderr } = spawnSync("/bin/sh", ["-c", command], options);
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout === "" ? {} : JSON.parse(stdout);
  }

  /** On a busy machine the scan may outlast the hook that started it. */
  async function untilScanned(act: () => unknown) {
    const before = scans();
    act();
    await vi.waitUntil(() => scans() > before, { timeout: 60_000 });
  }

  function write(chat: Chat) {
    const records = tool.records(chat, new Date().toISOString());
    writeFile(tool.transcript(home, chat), records.map((record) => `${JSON.stringify(record)}\n`).join(""));
  }

  const start = (chat: Chat, source?: string): string => tool.contextIn(fire("start", chat, source)) ?? "";

  /** A whole session. It gives the briefing that the session got. */
  async function session(chat: Chat) {
    const context = start(chat);
    write({ ...chat, context });
    await untilScanned(() => expect(fire("end", chat)).toEqual({}));
    return context;
  }
  return { settingsPath, fire, start, write, session, untilScanned };
}
