import { type Sentence, sentences } from "@pcse/text";
import {
  ALWAYS,
  CONDITION,
  LASTING,
  LEAD_IN,
  OBLIGING,
  PROHIBITION,
  QUESTION,
  RECALLING,
  VERB,
} from "./cues.ts";

export interface Span {
  start: number;
  end: number;
}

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

const NEW_CLAUSE = `(?:${VERB}|please|let['’]?s|don['’]?t|never|always|no|i|we|you|it|this|that|there|can|is|does)\\b`;
const REASON = "(?:because|since|so (?:that|we|i|it|you))\\b";
const HARD_BREAK = /\.{2,}\s*|\s+[-–—]+\s+|[;；]\s*|\s{3,}|\n\s*/g;
const SOFT_BREAK = new RegExp(
  `,? (?:and then|but|though) |,? (?=${REASON})|(?:,|:|,? and|,? then|,? so) (?=(?:also |then )?${NEW_CLAUSE})|，(?!而不?是)`,
  "gi",
);
const GIVES_REASON = new RegExp(`^${REASON}`, "i");
const NEW_SUBJECT = /^,(?: and)? (?:please|let['’]?s|can|now)\b/i;
const POLITE_REQUEST = /\b(?:(?:can|could|would|will) (?:you|we)|able to|possible to|please)\b/i;
const TRAILING_COURTESY = /(?: (?:please|pls|plz|thanks|thank you|as well|too|:-?[)D])|[吧啊哦呀])$/i;
const TRAILING_MARK = /[\s.,;:!*。，；：！]/;

export function leadInLength(text: string): number {
  LEAD_IN.lastIndex = 0;
  return LEAD_IN.exec(text)?.[0].length ?? 0;
}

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

const isStanding = (text: string): boolean =>
  !QUESTION.test(text) && (ALWAYS.test(text) || LASTING.test(text));

/** The clauses of a message that could each be an instruction by itself. */
export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of sentences(text)) {
    if (sentence.text.length > MAX_SENTENCE_LENGTH) continue;
    for (const part of split(text, sentence, HARD_BREAK)) clauses.push(...clausesIn(text, part, sentence));
  }
  return clauses;
}

function clausesIn(text: string, part: Span, sentence: Sentence): Clause[] {
  const clauses: Clause[] = [];
  const isRequest = sentence.text.endsWith("?") && POLITE_REQUEST.test(sentence.text);
  const pieces = split(text, part, SOFT_BREAK);
  let conditionStart: number | undefined;
  for (const piece of pieces) {
    const recalled = RECALLING.exec(text.slice(piece.start, piece.end));
    const from = piece.start + (recalled ? recalled.index + recalled[0].length : 0);
    let { start, end } = trim(text, { start: from, end: piece.end }, isRequest || recalled !== null);
    const own = text.slice(start, end);
    if (own === "" || GIVES_REASON.test(text.slice(piece.start, piece.end))) continue;
    const standing = isStanding(own);
    if (!standing && piece.end < part.end && CONDITION.test(own)) {
      conditionStart ??= start;
      continue;
    }
    // "Always lint and run the tests" and "don't stash and switch branches" are one rule each.
    const goesOn = text.slice(piece.end, part.end);
    const runsOn = standing
      ? LASTING.test(own) || !NEW_SUBJECT.test(goesOn)
      : goesOn.startsWith(" and ") && PROHIBITION.test(own);
    if (runsOn) ({ end } = trim(text, { start, end: part.end }, isRequest));
    const isObliged = start > from && OBLIGING.test(text.slice(from, start));
    const lead = recalled ? "recalling" : isObliged ? "obliging" : undefined;
    start = conditionStart ?? start;
    clauses.push({ start, end, text: text.slice(start, end), sentence, standing, lead });
    if (runsOn) break;
    conditionStart = undefined;
  }
  return clauses;
}
