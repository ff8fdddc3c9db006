import { oppositeOf } from "../catalogue/codes.ts";
import type { Source } from "../config/config.ts";
import type { Candidate } from "./candidate.ts";
import { clausesOf, endOf, type Passage, partOf } from "./passages.ts";
import { MAKING, NEGATOR, NOT_THEIRS, ONCE, SCORN, STANDING, THEIRS_AGAIN } from "./signs.ts";

/** A keyword or a term, and its place in a sentence, before its context is weighed. */
export interface Cue {
  code: string;
  source: Source;
  confidence: number;
  start: number;
  end: number;
  /** The configuration says that it counts, whatever is being made. */
  isConfigured: boolean;
}

export function markedScope(text: string): Candidate["scope"] {
  if (ONCE.test(text)) return "once";
  return STANDING.test(text) ? "standing" : "plain";
}

/** What a cue asks for in its sentence: its code, the opposite one, or nothing. `earlier` is the message before it. */
export function weighCue(cue: Cue, sentence: Passage, earlier: string): Candidate | undefined {
  const [start, end] = [sentence.start + cue.start, sentence.start + cue.end];
  const all = clausesOf(sentence);
  const upTo = all.filter((clause) => clause.start < end);
  const first = Math.min(start, upTo.find((clause) => endOf(clause) > start)?.start ?? start);
  const last = Math.max(end, ...upTo.map(endOf));
  const clause = partOf(sentence, first - sentence.start, last - sentence.start);

  const isTheirs = upTo.reduce(
    (was, { text }) => (was || THEIRS_AGAIN.test(text)) && !NOT_THEIRS.test(text),
    true,
  );
  if (!isTheirs || (!cue.isConfigured && MAKING.test(sentence.text))) return undefined;

  const negations = clause.text.slice(0, start - first).match(NEGATOR)?.length ?? 0;
  const isRejected = (negations + Number(SCORN.test(clause.text.slice(end - first)))) % 2 === 1;
  const code = isRejected ? oppositeOf(cue.code) : cue.code;
  if (!code) return undefined;

  // The nearest mark holds: the clause's own, else its sentence's, else a "this time" earlier in the message.
  const marked = [clause.text, sentence.text].map(markedScope).find((scope) => scope !== "plain");
  const scope = marked ?? (ONCE.test(earlier) ? "once" : "plain");
  return { code, confidence: cue.confidence, source: cue.source, start: first, end: last, scope };
}
