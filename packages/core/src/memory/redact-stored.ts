import { rewordDecision, rewordRecord, wordsIn } from "@pcse/profile/internal";
import { redact } from "@pcse/text/redact";
import type { Context } from "../context/context.ts";
import { withdrawBriefings } from "./erase.ts";
import { factsIn } from "./history.ts";

/** Raise it when redaction comes to know more secrets. Release 0.1.0 was 1. */
const REDACTION_VERSION = 2;

/** Redacts, once, all that an earlier release stored, and so also what no transcript is left for. Counts what changed. */
export function redactStored(context: Context, userId: string): Promise<number> {
  return context.store.write(userId, async (transaction) => {
    if (!(await transaction.claim(`redaction ${REDACTION_VERSION}`))) return 0;
    const { sessions, decisions } = await factsIn(transaction);
    const cleaned = new Map<string, string>();
    for (const words of new Set([...sessions.map(({ record }) => record), ...decisions].flatMap(wordsIn))) {
      const clean = await redact(words);
      if (clean !== words) cleaned.set(words, clean);
    }
    if (cleaned.size === 0) return 0;

    const reword = (words: string): string => cleaned.get(words) ?? words;
    await transaction.putSessions(
      sessions.flatMap((session) => {
        const record = rewordRecord(session.record, reword);
        return record === session.record ? [] : [{ ...session, record }];
      }),
    );
    const outdated = decisions.filter((decision) => rewordDecision(decision, reword) !== decision);
    await transaction.deleteDecisions(outdated);
    await transaction.putDecisions(outdated.map((decision) => rewordDecision(decision, reword)));
    await transaction.noteErasure();
    if (outdated.length > 0) withdrawBriefings(context, userId);
    return cleaned.size;
  });
}
