import type { ProfileItem } from "@pcse/types";
import { TOOLS_BY_OCCASION } from "./lexicon.ts";
import { lengthOf, occasionKey, phraseKey, type Term, termsOf } from "./terms.ts";
import { WEIGHTS, weightOfTerm } from "./weights.ts";

/** The terms of a prompt that call for a rule, each with its weight. */
export type Cues = Record<string, number>;

/** After so many words of substance, a rule has gone on to its reasons and its exceptions. */
const EARLY_TERMS = 8;
/** Enough to pass the threshold in a prompt of any length. */
const DECISIVE = 10;
const CHOOSING = ["use", "prefer", "with", "never", "not", "用"];

const QUOTED = `["“「『](?<term>[^"”」』]{1,60})["”」』]`;
const DEFINITIONS = [
  new RegExp(
    `${QUOTED}(?=.{0,40}?(?:\\b(?:to mean|means?|stands for|refers to|is short for)\\b|指|意思))`,
    "gi",
  ),
  new RegExp(`\\b(?:say|says|write|writes|type|types) ${QUOTED}`, "gi"),
];
const BARE_DEFINITION = /^(?<term>[^\s"“]+(?: \S+){0,2}?)(?: (?:means|stands for|is short for|=) |: )/gi;

/** Worked out when the index is prepared, so that the hook has only to add them up. */
export function cuesOf({ kind, text }: Pick<ProfileItem, "kind" | "text">): Cues {
  const shorthands = [...DEFINITIONS, ...(kind === "term" ? [BARE_DEFINITION] : [])]
    .flatMap((pattern) => [...text.matchAll(pattern)])
    .flatMap(({ groups }) => phraseKey(groups?.term ?? "") ?? []);
  // A shorthand matters where it is used, and not wherever its meaning comes up.
  if (shorthands.length > 0) return Object.fromEntries(shorthands.map((key) => [key, DECISIVE]));

  const weights = new Map<string, number>();
  for (const term of termsOf(text)) {
    const weight = weightOfTerm(term.key) * (weights.size < EARLY_TERMS ? 1 : WEIGHTS.late);
    if (weight > 0 && !weights.has(term.key)) weights.set(term.key, weight);
  }
  const length = (lengthOf(weights.keys()) + 1) ** WEIGHTS.ruleLength;
  for (const key of termsOf(text).flatMap(impliedOccasions)) weights.set(key, WEIGHTS.occasion);
  return Object.fromEntries(
    [...weights].map(([key, weight]) => [key, Math.round((1000 * weight) / length) / 1000]),
  );
}

/** "Use pnpm" bears on installing a package, though it does not say so. */
function impliedOccasions({ word, before }: Term): string[] {
  if (!CHOOSING.includes(before.at(-1) ?? "")) return [];
  return Object.entries(TOOLS_BY_OCCASION)
    .filter(([, tools]) => tools.split(" ").includes(word))
    .map(([occasion]) => occasionKey(occasion));
}
