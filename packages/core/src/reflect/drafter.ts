import { createModel, type Model, readModelSettings } from "@pcse/llm";
import type { Packet } from "@pcse/reflect";
import { PcseError } from "@pcse/types";
import { type AgentName, askAgent, findAgent } from "./agents/index.ts";

const DEFAULT_TIMEOUT_MS = 600_000;

export interface DrafterOptions {
  /** An installed agent, or `api` for the model that the `OPENAI_` variables name. By default, an agent is looked for. */
  with?: AgentName | "api" | Model | undefined;
  /** Ten minutes by default. */
  timeoutMs?: number | undefined;
}

/** Something that can answer a packet. Nothing is sent until `ask` is called. */
export interface Drafter {
  /** Such as "Claude Code". */
  title: string;
  /** The program that would be run, or the server that would be called. */
  address: string;
  /** Variables that are set, and could make an agent bill an API key in place of a subscription. */
  billed_keys: string[];
  /** The answer, unchecked. */
  ask(packet: Packet, signal?: AbortSignal): Promise<unknown>;
}

export function createDrafter(
  { with: wanted, timeoutMs = DEFAULT_TIMEOUT_MS }: DrafterOptions,
  sessionsBySource: Readonly<Record<string, number>>,
): Drafter {
  if (wanted === "api") return modelDrafter(createModel({ ...readModelSettings(), timeoutMs }), timeoutMs);
  if (typeof wanted === "object") return modelDrafter(wanted, timeoutMs);
  const { env } = process;
  const agent = findAgent(wanted, sessionsBySource, env);
  return {
    title: agent.title,
    address: agent.path,
    billed_keys: agent.keyVariables.filter((name) => env[name]),
    ask: (packet, signal = new AbortController().signal) =>
      askAgent(agent, packet, { env, signal, timeout: AbortSignal.timeout(timeoutMs) }),
  };
}

const modelDrafter = (model: Model, timeoutMs: number): Drafter => ({
  title: model.name,
  address: model.server,
  billed_keys: [],
  async ask({ prompt }, signal) {
    const timeout = AbortSignal.timeout(timeoutMs);
    try {
      const messages = [{ role: "user" as const, content: prompt }];
      return await model.reply({ messages, signal: signal ? AbortSignal.any([signal, timeout]) : timeout });
    } catch (error) {
      if (!timeout.aborted) throw error;
      throw new PcseError("unavailable", `${model.server} gave no answer in time. Give a longer --timeout.`);
    }
  },
});
