import { sentences } from "@pcse/text";
import { ALWAYS, CONDITION, LASTING, LEAD_IN, PROHIBITION, VERB } from "./cues.ts";

export interface Span {
  start: number;
  end: number;
}

export interface Clause extends Span {
  /** Without its lead-in. */
  text: string;
  /** The whole sentence that it stands in. */
  sentence: string;
  /** It is marked as lasting. */
  standing: boolean;
}

/** No instruction runs this long without a stop; pasted data does. */
const MAX_SENTENCE_LENGTH = 600;

const NEW_CLAUSE = `(?:${VERB}|please|let['’]?s|don['’]?t|never|always|no|i|we|you|it|this|that|there|can|is|does)\\b`;
const HARD_BREAK = /\.{2,}\s*|\s+[-–—]+\s+|[;；]\s*|\s{3,}|\n\s*/g;
const SOFT_BREAK = new RegExp(
  `,? (?:and then|but|because|since|so that|so(?= (?:we|i|it|you)\\b)) |(?:,|:|,? and|,? then) (?=(?:also |then )?${NEW_CLAUSE})|，(?!而不?是)`,
  "gi",
);
const TRAILING_COURTESY = /^(?:please|pls|plz|thanks|thank you|as well|too|ok|okay|[吧啊哦呀])$/i;
const TRAILING_MARK = /[\s.,;:!。，；：！]/;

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
function trim(text: string, span: Span): Span {
  const lead = text.slice(span.start, span.start + leadInLength(text.slice(span.start, span.end)));
  const start = span.start + lead.length;
  let { end } = span;
  const dropMarks = (): void => {
    while (end > start && TRAILING_MARK.test(text.charAt(end - 1))) end--;
  };
  dropMarks();
  // "Can you use tabs?" is an instruction.
  if (text[end - 1] === "?" && /\b(?:can|could|would|will) /i.test(lead)) end--;
  const lastWord = text.lastIndexOf(" ", end - 1) + 1;
  if (lastWord > start && TRAILING_COURTESY.test(text.slice(lastWord, end))) end = lastWord;
  dropMarks();
  return { start, end };
}

const isStanding = (text: string): boolean => ALWAYS.test(text) || LASTING.test(text);

/** The clauses of a message that could each be an instruction by itself. */
export function clausesOf(text: string): Clause[] {
  const clauses: Clause[] = [];
  for (const sentence of sentences(text)) {
    if (sentence.text.length > MAX_SENTENCE_LENGTH) continue;
    for (const part of split(text, sentence, HARD_BREAK)) {
      const pieces = split(text, part, SOFT_BREAK);
      let conditionStart: number | undefined;
      for (const [index, piece] of pieces.entries()) {
        let span = trim(text, piece);
        const own = text.slice(span.start, span.end);
        if (own === "") continue;
        const standing = isStanding(own);
        const isLast = index === pieces.length - 1;
        if (!standing && !isLast && CONDITION.test(own)) {
          conditionStart ??= span.start;
          continue;
        }
        // "Always lint and run the tests" and "don't stash and switch branches" are one rule each.
        const runsOn = standing || (PROHIBITION.test(own) && text.startsWith(" and ", piece.end));
        if (runsOn) span = trim(text, { start: piece.start, end: part.end });
        const start = conditionStart ?? span.start;
        clauses.push({
          start,
          end: span.end,
          text: text.slice(start, span.end),
          sentence: sentence.text,
          standing,
        });
        conditionStart = undefined;
        if (runsOn) break;
      }
    }
  }
  return clauses;
}
