import { type Clause, clauses, type Sentence, type Turn } from "@pcse/text";
import { leadInLength } from "../identity/lead-in.ts";
import { withoutLetters } from "../preferences/letters.ts";
import type { Span } from "./excerpt.ts";
import { isInList } from "./layout.ts";
import * as marker from "./markers.ts";
import { isBareShipping } from "./shipping.ts";

/** A sentence, or a part of one that would mean the same by itself. */
export interface Passage extends Span {
  text: string;
  sentence: Sentence;
  /** Where it takes in the next passage, which qualifies it: its own words, before the "but". */
  beforeBut: string | undefined;
}

/** No instruction runs this long without a stop; pasted data does. */
const MAX_SENTENCE_LENGTH = 600;
const TRAILING_MARK = /[\s.,;:!*。，；：！]/;
const ANNOUNCES_LIST = /[:：]\**$/;
const NEGATION = /\b(?:never|not|no|avoid|don['’]?ts?)\b|不要|禁止/i;

/**
 * Cuts a turn only where neither side needs the other. Steps stay with the steps after them, and a condition with
 * what it governs, since half of an instruction can be harmful advice.
 */
export function passagesOf(turn: Turn): Passage[] {
  const { prose, sentences } = turn;
  const passages: Passage[] = [];
  let isInGovernedList = false;
  const theirOwn = withoutLetters(prose);
  let pasteEnd = 0;
  for (const sentence of sentences) {
    const { text } = sentence;
    if (sentence.start < pasteEnd || theirOwn[sentence.start] === " ") continue;
    if (marker.INTRODUCES_PASTE.test(text)) pasteEnd = endOfPaste(prose, sentence.end);
    // Under "Never:" or "If it fails:", an item alone would say something else.
    if (isInGovernedList && isInList(sentence, turn)) continue;
    const announcesList = ANNOUNCES_LIST.test(text);
    isInGovernedList = announcesList && (NEGATION.test(text) || /^\W*(?:if|when|unless)\b/i.test(text));
    if (announcesList || text.length > MAX_SENTENCE_LENGTH) continue;
    for (const part of partsOf(text)) {
      const { start, end } = trim(text, part);
      if (end > start)
        passages.push({
          text: text.slice(start, end),
          start: sentence.start + start,
          end: sentence.start + end,
          sentence,
          beforeBut: part.beforeBut,
        });
    }
  }
  return passages;
}

/** The end of the next line. Where that is blank, the paste was recognised as such and is gone already. */
function endOfPaste(prose: string, from: number): number {
  const [gap = ""] = /^ ?(?:\r?\n){0,2}/.exec(prose.slice(from, from + 5)) ?? [];
  const end = prose.indexOf("\n", from + gap.length);
  return prose.startsWith("    ", from + gap.length) ? from : end < 0 ? prose.length : end;
}

function partsOf(sentence: string): (Span & Pick<Passage, "beforeBut">)[] {
  const runs: Clause[][] = [];
  for (const clause of clauses(sentence)) {
    const run = runs.at(-1);
    if (run && !startsAfresh(clause, run)) run.push(clause);
    else runs.push([clause]);
  }
  return runs.flatMap((run, index) => {
    const [{ start, joint }] = run as [Clause];
    if (/because/i.test(joint)) return [];
    // "Use mocks, but never for the database": the second half can stand alone, and the first cannot.
    const next = runs[index + 1];
    const isQualified =
      next && /but|though/i.test(next[0]?.joint ?? "") && !marker.REMARK.test(next[0]?.text ?? "");
    const beforeBut = isQualified ? sentence.slice(start, run.at(-1)?.end) : undefined;
    return { start, end: endOf(isQualified ? next : run), beforeBut };
  });
}

const bare = ({ text }: Clause): string => text.slice(leadInLength(text));

function startsAfresh(clause: Clause, run: Clause[]): boolean {
  const { text, joint } = clause;
  if (/because/i.test(joint)) return true;
  if (/then/i.test(joint) || run.some((earlier) => marker.CONDITION.test(bare(earlier)))) return false;
  // Without a mark, "and" may share a verb or a negation: "don't stash and use the old branch".
  if (joint.trim() === "and")
    return /^(?:please|can you|don['’]?t|do not|never|always|make sure|ensure)\b/i.test(text);
  return marker.FRESH_START.test(text) || marker.REMARK.test(text);
}

/** Leaves out closing steps such as "then commit and push": to ask for them today is no leave to take them unasked. */
function endOf(run: Clause[]): number {
  if (run.length === 1) return (run[0] as Clause).end;
  const last = run.findLast((clause) => !isBareShipping(clause.text));
  const isWhole =
    !last ||
    bare(last) === "" ||
    marker.CONDITION.test(bare(last)) ||
    run.some(({ text }) => NEGATION.test(text));
  return ((isWhole ? run.at(-1) : last) as Clause).end;
}

/** The span without what leads in and what trails off. */
function trim(sentence: string, span: Span): Span {
  const whole = sentence.slice(span.start, span.end);
  const recalled = marker.RECALLING.exec(whole);
  let start = span.start + (recalled ? recalled.index + recalled[0].length : 0);
  start += leadInLength(sentence.slice(start, span.end));
  let { end } = span;
  const dropMarks = (): void => {
    while (end > start && TRAILING_MARK.test(sentence.charAt(end - 1))) end--;
  };
  dropMarks();
  if (sentence[end - 1] === "?" && (recalled || marker.REQUESTING.test(whole))) end--;
  end -= marker.TRAILING_COURTESY.exec(sentence.slice(Math.max(start, end - 12), end))?.[0].length ?? 0;
  if (sentence[end - 1] === ")" && !sentence.slice(start, end).includes("(")) end--;
  dropMarks();
  return { start, end };
}
