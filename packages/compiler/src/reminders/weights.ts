// How much a word that a rule and a prompt share says about the one bearing on the other. The numbers are those of a
// logistic model, fitted to about 1,000 model-labelled pairs of real rules and prompts, and then rounded. The power of
// the rule's length was raised, in favour of rules shorter than those in the sample.
import { stem } from "@pcse/text";
import { RARE_OCCASIONS, SUBJECTS } from "./lexicon.ts";
import { isOccasion, occasionKey } from "./terms.ts";
import { COMMON, VAGUE } from "./word-spread.generated.ts";

export const WEIGHTS = {
  /** A rare word, or one that names a subject. */
  specific: 1.3,
  common: 1.05,
  occasion: 0.7,

  // Factors for an occasion.
  /** The prompt asks for it, and does not only mention it. */
  asked: 1.65,
  /** It is the first that the rule names. */
  first: 1.3,
  /** It is in the rule's condition, as in "before committing". This also holds for a name, as in "when writing Rust". */
  condition: 1.35,
  /** For each neighbour that narrows it, as in "smoke tests" or "review comments". */
  narrowed: 0.63,
  /** Testing comes up in every other prompt, and in many senses. */
  testing: 0.7,

  /** A factor for any word that comes after a rule's opening condition. */
  consequence: 0.77,
  /** A word counts less by this power of its place in the rule. */
  place: 0.12,
  /** A score is divided by these powers of the two texts' lengths, since long texts share words by chance. */
  ruleLength: 0.55,
  promptLength: 0.33,
  /** The score from which a rule is given. */
  threshold: 0.275,
  /** A correction names what went wrong, so a shared word says more there. */
  thresholdInCorrection: 0.2,
};

const lazySet = (list: () => string[]): ((key: string) => boolean) => {
  let set: Set<string> | undefined;
  return (key) => {
    set ??= new Set(list());
    return set.has(key);
  };
};
const subjects = SUBJECTS.split(/\s+/);
const isSubject = (key: string): boolean =>
  subjects.some((word) => word.startsWith(key.slice(0, 3)) && stem(word) === key);
const isWidespread = lazySet(() => VAGUE.split(" "));
const isCommon = lazySet(() => COMMON.split(" "));

/** The lists know English, and little else. */
export const isListed = (key: string): boolean =>
  isOccasion(key) || isSubject(key) || isCommon(key) || isWidespread(key);

/** Whether a term could turn up in a prompt about anything. */
export const isVague = (key: string): boolean =>
  /^(.|\d+)$/.test(key) || (isWidespread(key) && !isSubject(key));

export const isRareOccasion: (key: string) => boolean = lazySet(() => RARE_OCCASIONS.map(occasionKey));

export function weightOfTerm(key: string): number {
  if (isOccasion(key)) return isRareOccasion(key) ? WEIGHTS.common : WEIGHTS.occasion;
  if (isVague(key)) return 0;
  return isCommon(key) && !isSubject(key) ? WEIGHTS.common : WEIGHTS.specific;
}
