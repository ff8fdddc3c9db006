import { join } from "node:path";
import { appendLine, parseObject, readIfPresent } from "../files.ts";
import type { Tool } from "../tool.ts";

const VERSION = 1;

/** One rule that the prompt hook gave. It holds neither the rule's text nor the prompt's. */
export interface Reminder {
  at: string;
  tool: Tool;
  session_id: string;
  /** The item's id. */
  id: string;
  /** The session had the rule already, and the person was correcting the agent on its matter. */
  broken: boolean;
}

export const remindersPath = (home: string): string => join(home, "reminders.jsonl");

export function recordReminder(home: string, reminder: Reminder): void {
  appendLine(remindersPath(home), JSON.stringify({ version: VERSION, ...reminder }));
}

/** Oldest first. A damaged line is left out. */
export function readReminders(home: string): Reminder[] {
  return (readIfPresent(remindersPath(home)) ?? "").split("\n").flatMap((line) => {
    const { version, ...reminder } = parseObject(line) ?? {};
    return version === VERSION && typeof reminder.id === "string" ? [reminder as unknown as Reminder] : [];
  });
}
