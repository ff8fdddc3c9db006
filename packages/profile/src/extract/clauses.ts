import type { Sentence, Turn } from "@pcse/text";
import { leadInLength } from "../identity/lead-in.ts";
import * as cue from "./cues.ts";

export interface Span {
  start: number;
  end: number;
}

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

export interface Clause extends Span {
  /** Without its lead-in. */
  text: string;
  /** The whole sentence that it stands in. */
  sentence: Sentence;
  /** It is marked as lasting. */
  standing: boolean;
  /** What led in to it: "you should", or a reminder that it is written down already. */
  lead: "obliging" | "recalling" | undefined;
}

/** No instruction runs this long without a stop; pasted data does. */
const MAX_SENTENCE_LENGTH = 600;

const NEW_CLAUSE = `(?:${cue.VERB}|please|let['’]?s|don['’]?t|(?:never|always)(?= )|no|i|we|you|it|this|that|there|can|is|does)\\b`;
const REASON = "(?:because|since|so (?:that|we|i|it|you))\\b";
const HARD_BREAK = /\.{2,}\s*| [-–—]{1,3} |[;；]\s*| {3,}/g;
const SOFT_BREAK = new RegExp(
  `,? (?:and then|but|though) |,? (?=${REASON})|(?:,|:|,? and|,? then|,? so) (?=(?:also |then )?${NEW_CLAUSE})|，(?!而不?是)`,
  "gi",
);
const GIVES_REASON = new RegExp(`^${REASON}`, "i");
const ANNOUNCES_LIST = /[:：]\*{0,2}$/;
const NEW_SUBJECT = /^,(?: and)? (?:please|let['’]?s|can|now)\b/i;
const ASKS_FOR_ACTION =
  /\b(?:(?:can|could|would|will) (?:you|we)|able to|possible to|please|why do you keep)\b/i;
const TRAILING_COURTESY = /(?: (?:please|pls|plz|thanks|thank you|as well|too|:-?[)D])|[吧啊哦呀])$/i;
const TRAILING_MARK = /[\s.,;:!*。，；：！]/;

function split(text: string, { start, end }: Span, separator: RegExp): Span[] {
  const pieces: Span[] = [];
  const whole = text.slice(start, end);
  let from = start;
  separator.lastIndex = 0;
  for (let match = separator.exec(whole); match; match = separator.exec(whole)) {
    pieces.push({ start: from, end: start + match.index });
    from = start + separator.lastIndex;
  }
  pieces.push({ start: from, end });
  return pieces;
}

/** The span without what leads in and what trails off. */
function trim(text: string, span: Span, isRequest: boolean): Span {
  const start = span.start + leadInLength(text.slice(span.start, span.end));
  let { end } = span;
  const dropMarks = (): void => {
    while (end > start && TRAILING_MARK.test(text.charAt(end - 1))) end--;
  };
  dropMarks();
  // "Can you use tabs?" is an instruction.
  if (text[end - 1] === "?" && isRequest) end--;
  end -= TRAILING_COURTESY.exec(text.slice(Math.max(start, end - 12), end))?.[0].length ?? 0;
  if (text[end - 1] === ")" && !text.slice(start, end).includes("(")) end--;
  dropMarks();
  return { start, end };
}

const DIRECTIVES = [cue.PROHIBITION, cue.CHOICE, cue.ALWAYS, cue.REMEMBER, cue.ASSURANCE, cue.NORM];

/** `rest` is what follows the clause in its sentence. */
function isStanding(clause: string, rest: string): boolean {
  if (cue.QUESTION.test(clause)) return false;
  if (cue.ALWAYS.test(clause) || cue.LASTING.test(clause)) return true;
  if (!cue.HEREAFTER.test(clause)) return false;
  const unmarked = (clause + rest).replace(cue.HEREAFTER, "");
  const instruction = unmarked.slice(leadInLength(unmarked));
  const opensWithIt = clause.search(cue.HEREAFTER) === 0;
  return (
    DIRECTIVES.some((directive) => directive.test(instruction)) ||
    (opensWithIt && cue.IMPERATIVE.test(instruction))
  );
}

/** The clauses of a message that could each be an instruction by itself. */
export function clausesOf({ prose: text, sentences }: Turn): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of sentences) {
    if (sentence.text.length > MAX_SENTENCE_LENGTH) continue;
    for (const part of split(text, sentence, HARD_BREAK)) clauses.push(...clausesIn(text, part, sentence));
  }
  return clauses;
}

/** Whether the rest of the sentence is part of the rule, as in "don't stash and switch branches". */
function runsOn(clause: string, rest: string, standing: boolean): boolean {
  if (standing) return !(cue.ALWAYS.test(clause) && NEW_SUBJECT.test(rest));
  return rest.startsWith(" and ") && cue.PROHIBITION.test(clause);
}

function clausesIn(text: string, part: Span, sentence: Sentence): Clause[] {
  const clauses: Clause[] = [];
  const isRequest = sentence.text.endsWith("?") && ASKS_FOR_ACTION.test(sentence.text);
  let conditionStart: number | undefined;
  for (const piece of split(text, part, SOFT_BREAK)) {
    const whole = text.slice(piece.start, piece.end);
    const recalled = cue.RECALLING.exec(whole);
    const from = piece.start + (recalled ? recalled.index + recalled[0].length : 0);
    const own = trim(text, { start: from, end: piece.end }, isRequest || recalled !== null);
    const words = text.slice(own.start, own.end);
    const rest = text.slice(piece.end, part.end);
    if (words === "" || GIVES_REASON.test(whole)) continue;
    const condition = text.slice(conditionStart ?? own.start, own.start);
    const standing = isStanding(words, rest) && !cue.STATE_OF_PROGRAM.test(condition);
    if (ANNOUNCES_LIST.test(whole) && !cue.PROHIBITION.test(words) && !cue.ALWAYS.test(words)) continue;
    if (!standing && rest !== "" && cue.CONDITION.test(words)) {
      conditionStart ??= own.start;
      continue;
    }
    const isObliged = cue.OBLIGING.test(text.slice(from, own.start));
    const lead = recalled ? "recalling" : isObliged ? "obliging" : undefined;
    const takesRest = runsOn(words, rest, standing);
    const start = conditionStart ?? own.start;
    const { end } = takesRest ? trim(text, { start, end: part.end }, isRequest) : own;
    clauses.push({ start, end, text: text.slice(start, end), sentence, standing, lead });
    if (takesRest) break;
    conditionStart = undefined;
  }
  return clauses;
}
