import { erasing, isForgottenSession, isLongEnough, normalised, wordsIn } from "@pcse/profile/internal";
import { type Decision, PcseError, type SessionRecord } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { expectForgetting } from "./arguments.ts";
import { withdrawBriefings } from "./erase.ts";
import { type Facts, factsIn } from "./history.ts";
import { saveDecisions } from "./save.ts";

export interface Forgetting {
  /** A session's id, or the first eight characters or more of it. */
  session?: string | undefined;
  /** Every quote that holds it goes, in any case and with any spacing. */
  text?: string | undefined;
}

export interface Forgotten {
  sessions_erased: number;
  quotes_erased: number;
  /** The ids of accepted or added items whose own wording held the text. They are no longer briefed. */
  withdrawn: string[];
}

const SHORTEST_PREFIX = 8;
/** Less of a text than this, left where a quote was cut, tells nothing. */
const SHORTEST_REMNANT = 6;

/** Erases a session or a text for good: no later scan, message or import stores it again. */
export async function forget(context: Context, userId: string, what: Forgetting): Promise<Forgotten> {
  const { session, text } = expectForgetting(what);
  if (text !== undefined && !isLongEnough(text)) {
    const message = "The text is so short that most quotes hold it. Give four letters or more.";
    throw new PcseError("invalid_input", message, { field: "text" });
  }

  return context.store.write(userId, async (transaction) => {
    const before = await factsIn(transaction);
    const sessionIds = session === undefined ? [] : sessionsNamed(session.replace(/…$/, ""), before);
    const texts = text === undefined ? [] : [text, ...remnantsOf(text, allWords(before))];
    if (sessionIds.length + texts.length > 0) {
      const at = afterRulesHolding(text, before.decisions, context.now());
      await saveDecisions(transaction, [erasing({ sessionIds, records: recordsIn(before), texts }, at)]);
      withdrawBriefings(context, userId);
    }
    const after = await factsIn(transaction);
    const stillWorded = new Set(wordedItems(after.decisions));
    return {
      sessions_erased: before.sessions.length - after.sessions.length,
      quotes_erased: allWords(before).length - allWords(after).length,
      withdrawn: wordedItems(before.decisions).filter((id) => !stillWorded.has(id)),
    };
  });
}

const recordsIn = ({ sessions }: Facts): SessionRecord[] => sessions.map(({ record }) => record);
const allWords = (facts: Facts): string[] => [...recordsIn(facts), ...facts.decisions].flatMap(wordsIn);

function wordedItems(decisions: readonly Decision[]): string[] {
  const verdicts = decisions.filter(({ action }) => ["accept", "add", "edit", "reject"].includes(action));
  const latest = new Map(
    verdicts.toSorted((a, b) => Date.parse(a.at) - Date.parse(b.at)).map((each) => [each.item_id, each]),
  );
  return [...latest.values()].filter(({ text, code }) => text && !code).map(({ item_id }) => item_id);
}

/** A rule that was added under a fast clock is still older than this forgetting. */
const afterRulesHolding = (text: string | undefined, decisions: readonly Decision[], now: string): string =>
  decisions
    .filter((decision) => text !== undefined && normalised(decision.text ?? "").includes(normalised(text)))
    .reduce((latest, { at }) => (Date.parse(at) > Date.parse(latest) ? at : latest), now);

/** The ids of the sessions that `given` names, or none where it was forgotten already. */
function sessionsNamed(given: string, facts: Facts): string[] {
  const cited = facts.decisions.flatMap(({ cites = [] }) => cites);
  const known = new Set([...recordsIn(facts), ...cited].map(({ session_id }) => session_id));
  const field = "session";
  if (given === "?") {
    const message = 'Every session with no id of its own is shown as "?". Forget it by a text that it holds.';
    throw new PcseError("invalid_input", message, { field });
  }
  if (known.has(given)) return [given];
  if (isForgottenSession(given, facts.decisions)) return [];
  const matches = [...known].filter((id) => given.length >= SHORTEST_PREFIX && id.startsWith(given));
  if (matches.length === 1) return [...matches, given];
  if (matches.length > 1)
    throw new PcseError(
      "invalid_input",
      `${matches.length} sessions have an id that starts so. Give more of it.`,
      { field },
    );
  throw new PcseError(
    "not_found",
    'No stored session has that id. "pcse rules show ID" names the session of each quote.',
    { field },
  );
}

/** The starts of the text at which a stored quote was cut, each with its ellipsis. */
function remnantsOf(text: string, quotes: readonly string[]): string[] {
  const whole = normalised(text);
  return quotes.flatMap((quote) => {
    if (!quote.endsWith("…")) return [];
    const kept = normalised(quote.slice(0, -1));
    for (let length = Math.min(whole.length - 1, kept.length); length >= SHORTEST_REMNANT; length--) {
      if (kept.endsWith(whole.slice(0, length))) return [`${whole.slice(0, length)}…`];
    }
    return [];
  });
}
