import { exp, sigmoid, sum } from "@pcse/util";
import { familyOf, oppositeOf } from "../../catalogue/codes.ts";
import { featuresIn } from "./features.ts";
import { Network, type Word } from "./network.ts";
import { WEIGHTS } from "./weights.generated.ts";

/** What the model makes of a request. Every number is a probability. */
export interface Opinion {
  /** That it asks for something in the catalogue for now only, with no mark of time, or as a general wish. */
  once: number;
  plain: number;
  standing: number;
  /** That it asks for each code, given that it asks for any. */
  codes: Map<string, number>;
}

/** Nothing, once, plain and standing. */
const KINDS = 4;
/** Where the n-grams alone are this sure that a text asks for nothing, the recurrent layers are spared. */
const SURE_OF_NOTHING = 0.5;
const MOST_LOGIT = 30;
// These two are training's: a logit of 0 gives a code odds of e to minus RARITY, and no stance is free of DOUBT.
const RARITY = 3;
const DOUBT = 0.01;

const FAMILIES = WEIGHTS.codes.map(familyOf);
/** A code with no opposite stands for its own. */
const OPPOSITES = WEIGHTS.codes.map((code, at) => {
  const opposite = WEIGHTS.codes.indexOf(oppositeOf(code) ?? code);
  return opposite === -1 ? at : opposite;
});

let network: Network | undefined;

const oddsOf = (logit: number): number => exp(Math.max(-MOST_LOGIT, Math.min(MOST_LOGIT, logit)));

function kindsOf(logits: readonly number[]): number[] {
  const odds = logits.slice(0, KINDS).map(oddsOf);
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** There is none for a text that more likely asks for nothing. */
export function opinionOf(normalised: string): Opinion | undefined {
  network ??= new Network(WEIGHTS);
  const features = featuresIn(normalised);
  if (features.tokens.length === 0) return undefined;
  const { ofWording, readOn } = network.read(features);
  if ((kindsOf(ofWording)[0] as number) > SURE_OF_NOTHING) return undefined;
  const { ofWhole, words } = readOn();
  const [nothing = 0, once = 0, plain = 0, standing = 0] = kindsOf(ofWhole);
  if (nothing > 0.5) return undefined;
  const odds = votesOf(words()).map(
    (votes, at) => Math.sqrt(votes) * oddsOf((ofWhole[KINDS + at] as number) - RARITY),
  );
  return { once, plain, standing, codes: chancesOf(odds) };
}

/** Each word votes for the codes that it names, or for their opposites if the text is against it. */
function votesOf(words: readonly Word[]): number[] {
  const votes = OPPOSITES.map(() => 0);
  for (const { named, against } of words) {
    const share = DOUBT + (1 - 2 * DOUBT) * sigmoid(against);
    for (let at = 0; at < votes.length; at++) {
      const [odds, opposite] = [oddsOf(named[at] as number), OPPOSITES[at] as number];
      votes[at] = (votes[at] as number) + odds * (1 - share);
      votes[opposite] = (votes[opposite] as number) + odds * share;
    }
  }
  return votes;
}

/** Each family has one code or none, by their odds, and the case in which no family has one is ruled out. */
function chancesOf(odds: readonly number[]): Map<string, number> {
  const totals = new Map<string, number>();
  for (const [at, family] of FAMILIES.entries())
    totals.set(family, (totals.get(family) ?? 0) + (odds[at] as number));
  // Summed in this way, it keeps its precision when all the odds are tiny.
  const ofAny = [...totals.values()].reduce((before, total) => (before + total) / (1 + total), 0);
  const chanceAt = (at: number): number =>
    (odds[at] as number) / (1 + (totals.get(FAMILIES[at] as string) as number)) / ofAny;
  return new Map(WEIGHTS.codes.map((code, at) => [code, chanceAt(at)]));
}

/** The probability that a text asks for anything in the catalogue. */
export const asks = ({ once, plain, standing }: Opinion): number => once + plain + standing;
