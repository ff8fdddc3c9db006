import type { Style } from "./style.ts";
import { TRAIT_NAMES, type TraitName } from "./traits.ts";
import { amount, bareAmount } from "./wording.ts";

/** A way in which a person is clearly unlike most, in words that follow "You". */
export interface Habit {
  trait: TraitName;
  phrase: string;
  /** Such as "31% of messages". */
  figure: string;
  /** The median person's value. */
  usual: string;
}

/** Not doing something is seldom worth a sentence, so many traits have words for one end only. */
const PHRASES: Record<TraitName, { low?: string; high?: string; counts?: string }> = {
  message_words: { low: "write tersely", high: "write longer messages", counts: "a message" },
  opening_words: { low: "open with little context", high: "open with plenty of context", counts: "to open" },
  explores: { low: "mostly give tasks", high: "often want an answer first", counts: "want no edit yet" },
  asks_why: { high: "ask how and why" },
  go_aheads: { low: "say more than “yes”", high: "often just say “go ahead”", counts: "are a bare yes" },
  takes_offers: { low: "seldom just take an offer", high: "say yes to offers", counts: "of offers taken" },
  steers: { low: "let the agent finish", high: "steer mid-task", counts: "of turns cut into" },
  minutes_between: { low: "keep up a quick exchange", high: "leave the agent to run", counts: "a turn" },
  session_messages: { low: "keep sessions short", high: "hold long sessions", counts: "a session" },
  names_code: { low: "seldom name a file", high: "point at files and code", counts: "name code" },
  pastes: { high: "paste logs or plans" },
  courteous: { high: "ask politely" },
  says_we: { high: "speak of the work as “we”" },
  tentative: { high: "think aloud", counts: "say “maybe” or so" },
  lower_case: { high: "type in lower case" },
  full_stop: { high: "punctuate in full" },
  other_language: { high: "write in another language" },
};

/** These tell people apart, and say less than the others about how they work. */
const WEIGHTS: Partial<Record<TraitName, number>> = {
  names_code: 0.6,
  tentative: 0.6,
  courteous: 0.4,
  says_we: 0.4,
  lower_case: 0.3,
  full_stop: 0.3,
};

/** Ways of working before manners, and of each the most unusual first. */
export function habitsOf({ traits, vector }: Style): Habit[] {
  const weight = ({ trait }: Habit): number =>
    Math.abs(vector[TRAIT_NAMES.indexOf(trait)] ?? 0) * (WEIGHTS[trait] ?? 1);
  return TRAIT_NAMES.flatMap((trait): Habit[] => {
    const measured = traits[trait];
    if (measured.value === null || measured.place === "usual") return [];
    const { [measured.place]: phrase, counts = "of messages" } = PHRASES[trait];
    const { value, usual, unit } = measured;
    return phrase
      ? [{ trait, phrase, figure: `${amount(value, unit)} ${counts}`, usual: bareAmount(usual, unit) }]
      : [];
  }).sort((a, b) => weight(b) - weight(a));
}
