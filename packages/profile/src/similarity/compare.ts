import type { Statement } from "./statement.ts";
import { isGeneric, rivalryOf } from "./vocabulary.ts";

/** A side that a statement takes. Two that give different answers to one question contradict each other. */
export interface Stance {
  question: string;
  answer: string;
}

export function stancesOf({ wanted, unwanted, options }: Statement): Stance[] {
  const isMixed = wanted.size > 0 && unwanted.size > 0;
  const subject = [...wanted, ...unwanted].sort().join(" ");
  const stances = isMixed || !subject ? [] : [{ question: subject, answer: wanted.size > 0 ? "yes" : "no" }];
  for (const option of options) {
    const isWanted = wanted.has(option);
    // "Never use Docker in production" is no verdict on Docker, but "Podman instead of Docker" is.
    if (isWanted || isMixed) stances.push({ question: option, answer: isWanted ? "yes" : "no" });
    const rivalry = isWanted && rivalryOf(option);
    if (rivalry) stances.push({ question: rivalry, answer: option });
  }
  return stances;
}

/** Whether one asks for something that the other rules out, or they pick rival options. */
function areOpposed(a: Statement, b: Statement): boolean {
  const ruledOut = (one: Statement, other: Statement): string[] =>
    [...one.unwanted].filter(
      (word) => other.wanted.has(word) && !one.wanted.has(word) && !other.unwanted.has(word),
    );
  const disputed = [...ruledOut(a, b), ...ruledOut(b, a)];
  if (disputed.some((word) => !isGeneric(word))) return true;
  // An order and a prohibition that are alike in all else are opposites, whatever their words.
  const agree =
    countMissing(a.wanted, b.wanted) < a.wanted.size ||
    countMissing(a.unwanted, b.unwanted) < a.unwanted.size;
  if (!agree && (disputed.length > 0 || a.unwanted.size > 0 !== b.unwanted.size > 0)) return true;

  const ownPicks = (one: Statement, other: Statement): (string | undefined)[] =>
    [...one.wanted].filter((word) => !other.wanted.has(word)).map(rivalryOf);
  const theirs = ownPicks(b, a);
  return ownPicks(a, b).some((rivalry) => rivalry !== undefined && theirs.includes(rivalry));
}

/**
 * Whether each names something that the other does not, and they agree in the rest, as with "the frontend's config"
 * and "the backend's config". The vectors of such words are as close as those of synonyms, so in doubt they are two.
 */
function swapsOneName(a: Statement, b: Statement): boolean {
  if (sizeOf(a) !== sizeOf(b) || sizeOf(a) < 2) return false;
  // "Add tests" and "add coverage" agree in too little for the difference to stand out.
  if (sizeOf(a) === 2 && [...a.wanted, ...a.unwanted].some(isGeneric)) return false;
  const own = (one: Statement, other: Statement): string[] =>
    [...one.wanted, ...one.unwanted].filter((word) => !other.wanted.has(word) && !other.unwanted.has(word));
  const swapped = [...own(a, b), ...own(b, a)];
  return swapped.length === 2 && !swapped.some(isGeneric);
}

/** Whether two statements cannot be one rule, however alike they sound. */
export const areDistinct = (a: Statement, b: Statement): boolean => areOpposed(a, b) || swapsOneName(a, b);

/** Whether `said` already says all that `rule` does. In doubt it does not: a repeat costs less than a loss. */
export function covers(said: Statement, rule: Statement): boolean {
  const missingWanted = countMissing(rule.wanted, said.wanted);
  const missing = missingWanted + countMissing(rule.unwanted, said.unwanted);
  if (missing === 0) return sizeOf(rule) > 0;
  if (missing === sizeOf(rule) || areOpposed(said, rule)) return false;

  // "Use pnpm" says as much as "use pnpm, not npm".
  if (rule.isChoice && missingWanted === 0 && rule.wanted.size > 0 && rule.unwanted.size === 1) return true;
  // A word in place of the missing one would make it another instruction.
  const isShorterWording = sizeOf(said) === sizeOf(rule) - missing;
  return isShorterWording && missing * 5 <= sizeOf(rule);
}

const sizeOf = ({ wanted, unwanted }: Statement): number => wanted.size + unwanted.size;

function countMissing(needed: Set<string>, present: Set<string>): number {
  let missing = 0;
  for (const word of needed) if (!present.has(word)) missing++;
  return missing;
}
