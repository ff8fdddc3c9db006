import type { Packet } from "@pcse/reflect";

export type Variables = Readonly<Record<string, string | undefined>>;

export interface Output {
  /** Null where a signal ended the program. */
  status: number | null;
  stdout: string;
  stderr: string;
}

export interface RunOptions {
  input?: string;
  env?: Variables;
  /** What the program prints at each retry. The third one ends it, since some agents would retry for ever. */
  retryNotice?: RegExp;
  /** This run only tidies up, so a time-out or a cancellation does not end it. */
  cleaning?: boolean;
}

/** What an agent is given to ask its model one question. */
export interface Question {
  packet: Packet;
  /** An empty private folder, which is the agent's working folder and is deleted afterwards. */
  folder: string;
  env: Variables;
  /** Runs the agent's program, until it ends, times out or is cancelled. */
  run(args: string[], options?: RunOptions): Promise<Output>;
}

/** The model's answer, or else what the agent said went wrong. */
export type Reply = { answer: unknown } | { complaint: string };

/** A coding agent that can be asked one question with no tools, no hooks and no saved transcript. */
export interface Agent {
  title: string;
  program: string;
  /** The `source` of the sessions that it writes. */
  source: string;
  /** With one of these set, the agent may bill that key and not the person's subscription. */
  keyVariables: string[];
  /** How to log in. */
  login: string;
  ask(question: Question): Promise<Reply>;
}

export const SYSTEM_PROMPT =
  "You read a person's past messages and draft notes on how they work. You have no tools. Answer only with the JSON that is asked for.";

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields =>
  typeof value === "object" && value !== null ? (value as Fields) : {};

/** Agents print notices between their results, so text that is no JSON gives no fields. */
export function jsonFields(text: string): Fields {
  try {
    return fieldsOf(JSON.parse(text));
  } catch {
    return {};
  }
}

export const eventsIn = (stdout: string): Fields[] => stdout.split("\n").map(jsonFields);

export const complaintOf = (message: unknown, { stderr, stdout }: Output): Reply => ({
  complaint: typeof message === "string" && message.trim() ? message : stderr.trim() || stdout,
});
