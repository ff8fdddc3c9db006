import { type Clause, leadInLength } from "./clauses.ts";
import * as cue from "./cues.ts";
import { type Token, tokensOf } from "./tokens.ts";

/** How much a clause looks like something that would hold in another session. Two points pass the gate. */
export interface Reading {
  kind: "rule" | "routine";
  points: number;
  once: boolean;
  tokens: Token[];
}

const MAX_LENGTH = 240;
const USUAL_TOKENS = 8;
const MAX_ROUTINE_TOKENS = 5;

/** The ways to open an instruction that are about conduct, and what each is worth. */
const FORMS: [RegExp, number][] = [
  [cue.PROHIBITION, 2],
  [cue.CHOICE, 2],
  [cue.MANNER, 2],
  [cue.REMINDER, 1.5],
  [cue.UPKEEP, 1.5],
];

const SIGNS: [RegExp, number][] = [
  [cue.CONTRAST, 1],
  [cue.SEQUENCE, 1],
  [cue.GENERALITY, 1],
  [cue.PARTICULAR, -1.5],
  [cue.PRODUCT, -1.5],
];

/** What is left after "when you are done,". */
function mainClause(text: string): string {
  const comma = text.search(/[,，]/);
  if (comma < 0 || !cue.CONDITION.test(text.slice(0, comma))) return text;
  const rest = text.slice(comma + 1).trimStart();
  return rest.slice(leadInLength(rest));
}

/** `isFollowUp`: the clause is in a short message that answers the assistant's work. */
export function readInstruction(clause: Clause, isFollowUp: boolean): Reading | undefined {
  const { text, sentence, standing } = clause;
  if (text.length > MAX_LENGTH) return undefined;
  const main = mainClause(text);
  const isQuestion = cue.QUESTION.test(main);
  const form = isQuestion ? undefined : FORMS.find(([pattern]) => pattern.test(main));
  const isInstruction = !isQuestion && (standing || form !== undefined || cue.IMPERATIVE.test(main));
  if (!isInstruction && !(isQuestion && isFollowUp)) return undefined;

  const tokens = tokensOf(text);
  const practice = tokens.filter((token) => token.class === "practice").length;
  if (tokens.every((token) => token.class === "generic") && !(standing && tokens.length > 1))
    return undefined;
  const once = !standing && cue.THIS_ONCE.test(text);
  const signs = SIGNS.reduce((sum, [pattern, worth]) => sum + (pattern.test(text) ? worth : 0), 0);
  const ships = cue.SHIPPING.test(text);

  if (isInstruction && (standing || form || (signs > 0 && practice > 0 && !ships))) {
    const points =
      (standing ? 4 : (form?.[1] ?? 0)) +
      signs +
      Math.min(practice, 2) * 0.75 +
      (cue.REPEATED.test(sentence) ? 2 : 0) -
      (standing ? 0 : Math.max(0, tokens.length - USUAL_TOKENS) * 0.25);
    return { kind: "rule", points, once, tokens };
  }
  const isRoutine = practice > 0 && signs >= 0 && tokens.length <= MAX_ROUTINE_TOKENS && !ships;
  return isFollowUp && isRoutine ? { kind: "routine", points: 2, once, tokens } : undefined;
}
