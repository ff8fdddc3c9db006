// How much a word that a rule and a prompt share says about the one bearing on the other. The numbers are those of a
// logistic model, fitted to model-labelled pairs of real rules and prompts, and rounded.
import { stem, words } from "@pcse/text";
import { SUBJECTS } from "./lexicon.ts";
import { isOccasion } from "./terms.ts";
import { COMMON, VAGUE } from "./word-spread.generated.ts";

export const WEIGHTS = {
  /** A rare word, or one that names a subject. */
  specific: 1.3,
  common: 0.9,
  /** An occasion that the prompt only mentions. */
  occasion: 0.67,
  /** Times this where the prompt asks for it. */
  asked: 1.9,
  /** Times this for a word far into a long rule. */
  late: 0.8,
  /** A score is divided by these powers of the two texts' lengths, since long texts share words by chance. */
  ruleLength: 0.36,
  promptLength: 0.34,
  /** The score from which a rule is given. */
  threshold: 0.36,
  /** A correction names what went wrong, so a shared word says more there. */
  thresholdInCorrection: 0.3,
};

const lazySet = (list: () => string[]): ((key: string) => boolean) => {
  let set: Set<string> | undefined;
  return (key) => {
    set ??= new Set(list());
    return set.has(key);
  };
};
const isSubject = lazySet(() => words(SUBJECTS).map(stem));
const isWidespread = lazySet(() => VAGUE.split(" "));
const isCommon = lazySet(() => COMMON.split(" "));

/** Whether a term could turn up in a prompt about anything. */
export const isVague = (key: string): boolean =>
  /^(.|\d+)$/.test(key) || (isWidespread(key) && !isSubject(key));

export function weightOfTerm(key: string): number {
  if (isOccasion(key)) return WEIGHTS.occasion;
  if (isVague(key)) return 0;
  return isCommon(key) && !isSubject(key) ? WEIGHTS.common : WEIGHTS.specific;
}
