import type { Decision, SessionRecord } from "@pcse/types";
import {
  buildProfile,
  type DecisionRequest,
  decide,
  defaultConfig,
  extractEvidence,
} from "../../src/index.ts";

export const day = (days: number) => new Date(Date.UTC(2026, 0, 1 + days)).toISOString();

/** A session on the given day. A first request opens it, so that each message is a follow-up. */
export async function session(
  days: number,
  messages: string | string[],
  project = "shop",
): Promise<SessionRecord> {
  const exchanges = ["Look into the checkout", ...[messages].flat()].map((user, index) => ({
    id: `e${index}`,
    user,
    assistant: "Done.",
  }));
  return {
    key: `${project}-${days}`,
    session_id: `${project}-${days}`,
    project,
    started_at: day(days),
    size: 0,
    exchanges: exchanges.map(({ id, user }) => ({ id, quote: user })),
    observations: {},
    evidence: await extractEvidence({ exchanges }, defaultConfig),
  };
}

/** One session for each entry, two days apart. */
export const history = (...entries: (string | string[])[]) =>
  Promise.all(entries.map((messages, index) => session(index * 2, messages)));

export const profileOf = (sessions: SessionRecord[], decisions: Decision[] = [], days = 30) =>
  buildProfile({ sessions, decisions, now: day(days), config: defaultConfig });

export const itemsOf = (...input: Parameters<typeof profileOf>) => profileOf(...input).items;

export const textsOf = (...input: Parameters<typeof profileOf>) => itemsOf(...input).map(({ text }) => text);

/** Takes the steps in turn. A step without an id is about the first item of the list. */
export async function decided(sessions: SessionRecord[], ...steps: Partial<DecisionRequest>[]) {
  const decisions: Decision[] = [];
  for (const step of steps) {
    const profile = profileOf(sessions, decisions);
    decisions.push(
      await decide(profile, { action: "accept", id: profile.items[0]?.id, at: day(20), ...step }),
    );
  }
  return decisions;
}
