import type { MeasuredTrait, Style } from "./style.ts";
import { TRAIT_NAMES, type TraitName } from "./traits.ts";

/** A way in which a person is clearly unlike most, in words that follow "You". */
export interface Habit {
  trait: TraitName;
  phrase: string;
  measured: MeasuredTrait;
}

/** Not doing something is seldom worth a sentence, so most traits have words for one end only. */
const PHRASES: Record<TraitName, { low?: string; high?: string }> = {
  message_words: { low: "write tersely", high: "write at length" },
  opening_words: { low: "open with little context", high: "open with plenty of context" },
  explores: { low: "give tasks and seldom discuss", high: "often want an answer first" },
  asks_why: { high: "ask how and why" },
  go_aheads: { low: "seldom give a bare go-ahead", high: "often just give the go-ahead" },
  takes_offers: { low: "seldom just accept an offer", high: "say yes to offers" },
  steers: { low: "let the agent finish", high: "steer mid-task" },
  minutes_between: { low: "keep up a quick exchange", high: "leave the agent to run" },
  session_messages: { low: "keep sessions short", high: "hold long sessions" },
  names_code: { low: "seldom name a file", high: "point at files and code" },
  pastes: { high: "paste logs, code or plans" },
  courteous: { high: "ask politely" },
  says_we: { high: "speak of the work as “we”" },
  tentative: { high: "think aloud" },
  lower_case: { low: "start with a capital", high: "type in lower case" },
  full_stop: { high: "punctuate in full" },
  other_language: { high: "write in another language" },
};

/** These tell people apart, and say little about how they work. */
const MANNERS = new Set<TraitName>(["courteous", "says_we", "lower_case", "full_stop"]);

/** Ways of working before manners, and of each the most unusual first. */
export function habitsOf({ traits, vector }: Style): Habit[] {
  const weight = ({ trait }: Habit): number =>
    Math.abs(vector[TRAIT_NAMES.indexOf(trait)] ?? 0) * (MANNERS.has(trait) ? 0.4 : 1);
  return TRAIT_NAMES.flatMap((trait): Habit[] => {
    const measured = traits[trait];
    if (measured.value === null || measured.place === "usual") return [];
    const phrase = PHRASES[trait][measured.place];
    return phrase ? [{ trait, phrase, measured }] : [];
  }).sort((a, b) => weight(b) - weight(a));
}
