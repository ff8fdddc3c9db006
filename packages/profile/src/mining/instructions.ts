import { type Clause, leadInLength } from "./clauses.ts";
import * as cue from "./cues.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** How much a clause looks like something that would hold in another session. Two points pass the gate. */
export interface Reading {
  kind: "rule" | "routine";
  points: number;
  once: boolean;
  /** None where nothing marks it as a rule, so that only the very same words count as a repeat. */
  tokens: Token[];
}

/** Where in the conversation a clause stands. */
export interface Setting {
  /** In a short message that answers the assistant's work. */
  isFollowUp: boolean;
  /** In a sentence after the one that gives the task. That is where people say how they want it done. */
  isRider: boolean;
}

export const PASS_POINTS = 2;
const MAX_LENGTH = 240;
const USUAL_TOKENS = 8;
const MAX_ROUTINE_TOKENS = 4;
const MIN_SNIPPET_TOKENS = 4;

type Weights = [cue: RegExp, points: number][];

/** The ways to open an instruction that are about conduct. The first that fits counts. */
const FORMS: Weights = [
  [cue.PROHIBITION, 2],
  [cue.CHOICE, 2],
  [cue.REMEMBER, 2],
  [cue.MANNER, 2],
  [cue.NORM, 1.5],
  [cue.OCCASIONAL, 1.5],
  [cue.ASSURANCE, 1.5],
  [cue.UPKEEP, 1.5],
  [cue.WISH, 1],
];

const SIGNS: Weights = [
  [cue.CONTRAST, 1],
  [cue.SEQUENCE, 1.25],
  [cue.GENERALITY, 1],
  [cue.PARTICULAR, -1.5],
  [cue.PRODUCT, -1.5],
  [cue.POINTING, -1],
];

const LEADS = { recalling: 2, obliging: 1 };

const POINTS = { standing: 4, repeated: 2, rider: 1, practiceWord: 0.75, extraWord: -0.25 };

/** What is left after "when you are done,". */
function mainClause(text: string): string {
  const comma = text.search(/[,，]/);
  if (comma < 0 || !cue.CONDITION.test(text.slice(0, comma))) return text;
  const rest = text.slice(comma + 1).trimStart();
  return rest.slice(leadInLength(rest));
}

export function readInstruction(clause: Clause, { isFollowUp, isRider }: Setting): Reading | undefined {
  const { text, sentence, standing, lead } = clause;
  if (text.length > MAX_LENGTH) return undefined;
  const main = mainClause(text);
  const isCheck = !standing && cue.CHECK.test(main);
  if (isCheck ? !isFollowUp : cue.QUESTION.test(main)) return undefined;
  const form = isCheck ? 0 : (FORMS.find(([pattern]) => pattern.test(main))?.[1] ?? (lead ? LEADS[lead] : 0));
  if (!(isCheck || standing || form > 0 || cue.IMPERATIVE.test(main))) return undefined;

  const tokens = tokensOf(text);
  if (tokens.every((token) => token.class === "generic") && !(standing && tokens.length > 1))
    return undefined;
  const practice = Math.min(2, tokens.filter((token) => token.class === "practice").length);
  if (!standing && form === 0 && practice === 0 && !isRider) return undefined;
  const once = !standing && cue.THIS_ONCE.test(text);
  const signs = SIGNS.reduce((sum, [pattern, points]) => sum + (pattern.test(text) ? points : 0), 0);

  // "Commit and push" is an order for today. "One commit per fix" and "lint before you push" are rules.
  const isOrder = !standing && form <= LEADS.obliging;
  if (isOrder && (cue.SHIPS_FIRST.test(main) || (signs <= 0 && cue.SHIPPING.test(text)))) return undefined;
  if (!standing && form === 0) {
    const isBare = isCheck || (signs <= 0 && tokens.length <= MAX_ROUTINE_TOKENS);
    const isRoutine =
      isFollowUp &&
      practice > 0 &&
      tokens.length > (isCheck ? 0 : 1) &&
      signs >= 0 &&
      !cue.SHIPPING.test(text) &&
      !cue.REPAIR.test(main) &&
      tokens.length <= USUAL_TOKENS;
    if (isBare && isRoutine) return { kind: "routine", points: PASS_POINTS, once, tokens };
    if (isCheck || (isBare && tokens.length < MAX_ROUTINE_TOKENS)) return undefined;
  }
  const points =
    (standing ? POINTS.standing : form) +
    signs +
    practice * POINTS.practiceWord +
    (isRider ? POINTS.rider : 0) +
    (cue.REPEATED.test(sentence.text) ? POINTS.repeated : 0) +
    (standing ? 0 : Math.max(0, tokens.length - USUAL_TOKENS) * POINTS.extraWord);
  const mayBeSnippet = isRider && points < PASS_POINTS && signs >= 0 && tokens.length >= MIN_SNIPPET_TOKENS;
  if (mayBeSnippet) return { kind: "rule", points: PASS_POINTS, once, tokens: [] };
  return { kind: "rule", points, once, tokens };
}

/** The item's text: the quote as a plain instruction. A name such as `npm-check` keeps its case. */
export function instructionText(quote: string): string {
  return quote
    .replace(cue.ROUNDABOUT_NO, "don't ")
    .replace(/^(?:be|try) using /i, "use ")
    .replace(/^[a-z](?=[a-z']*(?:[ ,]|$))/, (initial) => initial.toUpperCase());
}
