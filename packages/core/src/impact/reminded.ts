import type { ProfileItem } from "@pcse/types";
import type { Timeline } from "./repetition.ts";

export interface Reminded extends Pick<ProfileItem, "id" | "kind" | "text" | "project"> {
  /** How often it came with a prompt. */
  given: number;
  /** How often the person corrected the agent on its matter, or said it again, in a session that had it. */
  broken: number;
  broken_in_sessions: number;
}

/** One time that the item `id` came with a prompt. */
interface Reminder {
  id: string;
  session_id: string;
  at: string;
  broken: boolean;
}

/** Each active item that the prompt hook has given, the most broken first. */
export function countReminders(
  items: readonly ProfileItem[],
  reminders: readonly Reminder[],
  timeline: Timeline,
): Reminded[] {
  const byItem = groupBy(reminders, ({ id }) => id);
  return items
    .flatMap(({ id, kind, text, project, status, evidence }) => {
      const given = byItem.get(id);
      if (!given || status !== "active") return [];
      const breaks = [...groupBy(given, ({ session_id }) => session_id)].map(([session, inSession]) => {
        const since = Date.parse(inSession[0]?.at ?? "") + SAME_PROMPT_MS;
        const saidAgain = evidence.filter(
          (said) => said.session_id === session && timeline.timeOf(said) > since,
        );
        // One message is often both a correction and the rule said again.
        return Math.max(inSession.filter(({ broken }) => broken).length, saidAgain.length);
      });
      return {
        id,
        kind,
        text,
        ...(project !== undefined && { project }),
        given: given.length,
        broken: breaks.reduce((sum, count) => sum + count, 0),
        broken_in_sessions: breaks.filter((count) => count > 0).length,
      };
    })
    .sort((a, b) => b.broken - a.broken || b.given - a.given);
}

/** A tool dates a prompt after its hooks have run, so the prompt that called for a rule seems to follow it. */
const SAME_PROMPT_MS = 10_000;

function groupBy(
  reminders: readonly Reminder[],
  keyOf: (reminder: Reminder) => string,
): Map<string, Reminder[]> {
  const groups = new Map<string, Reminder[]>();
  for (const reminder of reminders) {
    const group = groups.get(keyOf(reminder)) ?? [];
    groups.set(keyOf(reminder), group);
    group.push(reminder);
  }
  return groups;
}
