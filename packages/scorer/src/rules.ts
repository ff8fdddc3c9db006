// The original PCSE's rules. They are frozen: hashes made by the original must keep verifying.
import {
  type Exchange,
  type Session,
  type SessionScore,
  type SessionScorer,
  tallyVerdicts,
  type Verdict,
} from "@pcse/types";
import { expectList, expectObject, expectString, explicitLabel } from "@pcse/types/internal";
import { isObject } from "@pcse/util";

const OPENER_WINDOW = 160;
const SHORT_QUESTION_LENGTH = 240;
const SHORT_QUESTION_SENTENCES = 2;

const OPENERS = [
  "could you clarify",
  "can you clarify",
  "could you specify",
  "can you specify",
  "could you tell me",
  "can you tell me more",
  "what do you mean",
  "which one",
  "which of",
  "do you mean",
  "before i ",
  "before we ",
  "i need to know",
  "i need more",
  "i'll need",
  "to answer that i need",
  "to help with that i need",
  "a few questions",
  "one question first",
  "quick question",
];

const BACK_REFERENCES = [
  "you said",
  "you mentioned",
  "you wrote",
  "you meant",
  "you mean",
  "your last",
  "your previous",
  "your response",
  "your answer",
  "your point",
  "what you",
  "when you",
  "earlier",
  "above",
  " that?",
  " this?",
  " that ",
  " this ",
  "wait,",
  "wait ",
];

/** What Python's `str.strip` removes, which is not what JavaScript's `trim` does. */
const PYTHON_SPACES = new Set(
  "\t\n\v\f\r\x1c\x1d\x1e\x1f \x85\xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u2028\u2029\u202f\u205f\u3000",
);

/** ASCII capitals, and the only two other letters whose lower case holds an ASCII letter. */
const CAPITALS = /[A-Z\u0130\u212a]+/g;

/** The trimmed, lower-cased turn as code points, cut a little past the longest length that a rule looks at. */
function normalize(turn: string): string[] {
  let start = 0;
  let end = turn.length;
  while (start < end && PYTHON_SPACES.has(turn.charAt(start))) start++;
  while (end > start && PYTHON_SPACES.has(turn.charAt(end - 1))) end--;
  const head = turn.slice(start, Math.min(end, start + 2 * (SHORT_QUESTION_LENGTH + 1)));
  return Array.from(head.replace(CAPITALS, (letters) => letters.toLowerCase()));
}

function reasonFor(role: "assistant" | "user", turn: string): string | undefined {
  const characters = normalize(turn);
  const head = characters.slice(0, OPENER_WINDOW).join("");
  const opener = OPENERS.find((phrase) => head.includes(phrase));
  if (opener) return `${role}:opener:${opener.includes("'") ? `"${opener}"` : `'${opener}'`}`;

  if (characters.length > SHORT_QUESTION_LENGTH || characters.at(-1) !== "?") return undefined;
  const text = characters.join("");
  if ((text.match(/[.!?]+/g)?.length ?? 0) > SHORT_QUESTION_SENTENCES) return undefined;
  if (role === "assistant") return "assistant:short_question";
  return BACK_REFERENCES.some((phrase) => text.includes(phrase)) ? "user:short_question+backref" : undefined;
}

function judge(value: unknown, field: string): Verdict {
  const exchange = expectObject(value, field);
  const label = explicitLabel(exchange.clarification, `${field}.clarification`);
  if (label !== undefined) return { score: label, reason: "explicit_label" };
  const reason =
    reasonFor("assistant", expectString(exchange.assistant, `${field}.assistant`)) ??
    reasonFor("user", expectString(exchange.user, `${field}.user`));
  return reason ? { score: 1, reason } : { score: 0, reason: "substantive" };
}

/** One exchange's verdict by the original's rules. */
export function scoreExchange(exchange: Exchange): Verdict {
  return judge(exchange, "exchange");
}

/** A session's score by the original's rules. `per_n_rate` counts clarifications in every `n` exchanges. */
export function scoreSession(session: Session | readonly Exchange[], n = 10): SessionScore {
  const exchanges = (isObject(session) ? session.exchanges : session) as readonly Exchange[];
  const score = tallyVerdicts(exchanges, expectList(exchanges, "exchanges", judge), n);
  return { ...score, total_clarifications: score.total_flagged };
}

/** The original's rules as a scorer. */
export const rules: SessionScorer = {
  name: "rules",
  version: "1",
  score: (session: Session): Verdict[] => expectList(session.exchanges, "exchanges", judge),
};
