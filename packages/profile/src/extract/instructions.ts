import { leadInLength, YOU_KEEP } from "../identity/lead-in.ts";
import { type Token, tokensOf } from "../identity/tokens.ts";
import type { Clause } from "./clauses.ts";
import * as cue from "./cues.ts";

/** How much a clause looks like something that would hold in another session. Two points pass the gate. */
export interface Assessment {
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
const MAX_BARE_TOKENS = 4;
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
  [cue.MEANS, 1.25],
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

const POINTS = { standing: 4, repeated: 2, rider: 1, practiceWord: 0.75, extraWord: -0.25, namedFile: -1.5 };

/** What is left after "when you are done,". */
function mainClause(text: string): string {
  const comma = text.search(/[,，]/);
  if (comma < 0 || !cue.CONDITION.test(text.slice(0, comma))) return text;
  const rest = text.slice(comma + 1).trimStart();
  return rest.slice(leadInLength(rest));
}

/** The points for the way a clause opens: 0 for a plain order, and nothing where it is no instruction. */
function formOf(main: string, { standing, lead }: Clause): number | undefined {
  if (standing) return POINTS.standing;
  if (cue.QUESTION.test(main)) return undefined;
  const form = FORMS.find(([pattern]) => pattern.test(main));
  if (form) return form[1];
  if (lead) return LEADS[lead];
  return cue.IMPERATIVE.test(main) ? 0 : undefined;
}

function signsIn(text: string): number {
  // "Use cart.ts" is about today's task, but "don't edit the lock file" may well name the file.
  const file = cue.NAMED_FILE.test(text) && !cue.PROHIBITION.test(text) ? POINTS.namedFile : 0;
  return SIGNS.reduce((sum, [pattern, points]) => sum + (pattern.test(text) ? points : 0), file);
}

const countOf = (tokens: Token[], wanted: Token["class"]): number =>
  tokens.reduce((count, token) => count + Number(token.class === wanted), 0);

export function readInstruction(clause: Clause, setting: Setting): Assessment | undefined {
  const { text, standing } = clause;
  if (text.length > MAX_LENGTH) return undefined;
  const main = mainClause(text);
  if (!standing && cue.CHECK.test(main))
    return setting.isFollowUp ? asRoutine(text, tokensOf(text)) : undefined;
  const form = formOf(main, clause);
  if (form === undefined) return undefined;

  const tokens = tokensOf(text);
  if (countOf(tokens, "generic") === tokens.length && !(standing && tokens.length > 1)) return undefined;
  if (form === 0 && !setting.isRider && countOf(tokens, "practice") === 0) return undefined;
  const signs = signsIn(text);
  // "Commit and push" is an order for today. "One commit per fix" and "lint before you push" are rules.
  const ships = form <= LEADS.obliging && (signs > 0 ? cue.SHIPS_FIRST.test(main) : cue.SHIPPING.test(text));
  if (ships) return undefined;
  if (form === 0 && signs <= 0 && tokens.length <= MAX_BARE_TOKENS) {
    const routine = setting.isFollowUp && tokens.length > 1 ? asRoutine(text, tokens) : undefined;
    if (routine || tokens.length < MIN_SNIPPET_TOKENS) return routine;
  }
  return asRule(clause, tokens, form, signs, setting);
}

/** A request or a check about the craft, which names nothing in particular and ships nothing. */
function asRoutine(text: string, tokens: Token[]): Assessment | undefined {
  if (countOf(tokens, "practice") === 0 || tokens.length > USUAL_TOKENS) return undefined;
  if (signsIn(text) < 0 || cue.SHIPPING.test(text) || cue.REPAIR.test(text)) return undefined;
  return { kind: "routine", points: PASS_POINTS, once: false, tokens };
}

function asRule(
  clause: Clause,
  tokens: Token[],
  form: number,
  signs: number,
  { isRider }: Setting,
): Assessment {
  const { text, sentence, standing } = clause;
  const once = !standing && cue.THIS_ONCE.test(text);
  const points =
    form +
    signs +
    Math.min(2, countOf(tokens, "practice")) * POINTS.practiceWord +
    (isRider ? POINTS.rider : 0) +
    (cue.REPEATED.test(sentence.text) ? POINTS.repeated : 0) +
    (standing ? 0 : Math.max(0, tokens.length - USUAL_TOKENS) * POINTS.extraWord);
  const mayBeSnippet = isRider && points < PASS_POINTS && signs >= 0 && tokens.length >= MIN_SNIPPET_TOKENS;
  return mayBeSnippet
    ? { kind: "rule", points: PASS_POINTS, once, tokens: [] }
    : { kind: "rule", points, once, tokens };
}

/** The item's text: the quote as a plain instruction. A name such as `npm-check` keeps its case. */
export function instructionText(quote: string): string {
  return quote
    .replace(cue.ROUNDABOUT_NO, "don't ")
    .replace(YOU_KEEP, "stop ")
    .replace(/^(?:be|try) using /i, "use ")
    .replace(/^[a-z](?=[a-z']*(?:[ ,]|$))/, (initial) => initial.toUpperCase());
}
