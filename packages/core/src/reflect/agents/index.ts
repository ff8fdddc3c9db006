import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Packet } from "@pcse/reflect";
import { PcseError } from "@pcse/types";
import which from "which";
import type { Agent, Question, Reply, Variables } from "./agent.ts";
import { claudeCode } from "./claude-code.ts";
import { codex } from "./codex.ts";
import { copilot } from "./copilot.ts";
import { explainFailure } from "./failure.ts";
import { gemini } from "./gemini.ts";
import { opencode } from "./opencode.ts";
import { runProgram } from "./process.ts";

const AGENTS = { "claude-code": claudeCode, codex, gemini, opencode, copilot };
export type AgentName = keyof typeof AGENTS;

const CLEANING_MS = 20_000;

export interface InstalledAgent extends Agent {
  name: AgentName;
  path: string;
}

/** The named agent, or else the installed one that wrote most of these sessions, whose maker has seen them already. */
export function findAgent(
  name: AgentName | undefined,
  sessionsBySource: Readonly<Record<string, number>>,
  env: Variables,
): InstalledAgent {
  const names = name ? [name] : (Object.keys(AGENTS) as AgentName[]);
  const [found] = names
    .flatMap((each) => {
      const path = which.sync(AGENTS[each].program, { path: env.PATH ?? env.Path ?? "", nothrow: true });
      return path ? [{ ...AGENTS[each], name: each, path }] : [];
    })
    .sort((a, b) => (sessionsBySource[b.source] ?? 0) - (sessionsBySource[a.source] ?? 0));
  if (found) return found;
  const programs = names.map((each) => AGENTS[each].program).join(", ");
  const missing = name ? `${AGENTS[name].title} is not installed` : "No agent is installed";
  throw new PcseError(
    "not_found",
    `${missing} (looked for ${programs} on the PATH).\n` +
      "For a chat window, add: --packet packet.json --paste > prompt.txt\n" +
      "For an OpenAI-compatible server, add: --with api",
  );
}

/** Asks in an empty folder, so that the agent finds no project to read or change. */
export async function askAgent(
  agent: InstalledAgent,
  packet: Packet,
  { env, signal, timeout }: { env: Variables; signal: AbortSignal; timeout: AbortSignal },
): Promise<unknown> {
  const folder = mkdtempSync(join(tmpdir(), "pcse-reflect-"));
  const run: Question["run"] = (args, { input = "", env: more, retryNotice, cleaning } = {}) =>
    runProgram(agent.path, args, {
      cwd: folder,
      // Our own hooks do nothing under PCSE_REFLECTING, should the agent run them after all.
      env: { ...env, PWD: folder, NO_COLOR: "1", PCSE_REFLECTING: "1", ...more },
      input,
      retryNotice,
      signal: cleaning ? AbortSignal.timeout(CLEANING_MS) : AbortSignal.any([signal, timeout]),
    });
  let reply: Reply;
  try {
    reply = await agent.ask({ packet, folder, env, run });
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  signal.throwIfAborted();
  if ("answer" in reply) return reply.answer;
  const otherwise = timeout.aborted ? "gave no answer in time. Give a longer --timeout" : "gave no answer";
  throw await explainFailure(agent, reply.complaint, otherwise);
}
