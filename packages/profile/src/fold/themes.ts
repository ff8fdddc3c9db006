// Most rules are never stated. "Isn't this a copy of the parser?" and "we have a helper for that" share no word, but
// they share a theme, which the sentence network knows.
import { best } from "../collections.ts";
import { memoised } from "./memo.ts";
import { judgementOf } from "./wordings.ts";

/** A quote's likeliest theme and its probability, or nothing where it is too unlikely to matter. */
export type Leaning = [theme: string, probability: number] | [];

const LEAST_LEANING = 0.1;
/** The mean probability at which remarks have a theme, and the one that leaves little doubt of a single remark. */
const ON_THEME = 0.45;
const SURE = 0.65;

export const leaningsOf: (quotes: string[]) => Leaning[] = memoised("leanings", (quotes: string[]) =>
  quotes.map((quote): Leaning => {
    const { theme, onTheme } = judgementOf(quote);
    return onTheme < LEAST_LEANING ? [] : [theme, Math.round(100 * onTheme) / 100];
  }),
);

/** The theme that remarks have in common, if they have one. */
export function themeOf(leanings: readonly Leaning[]): string | undefined {
  const votes = new Map<string, number>();
  for (const { 0: theme, 1: probability = 0 } of leanings)
    if (theme) votes.set(theme, (votes.get(theme) ?? 0) + probability);
  const [theme, sum = 0] = best(votes, ([, each]) => each) ?? [];
  return sum >= ON_THEME * leanings.length ? theme : undefined;
}

export const countSure = (leanings: readonly Leaning[], theme: string | undefined): number =>
  leanings.filter(({ 0: own, 1: probability = 0 }) => own === theme && probability >= SURE).length;
