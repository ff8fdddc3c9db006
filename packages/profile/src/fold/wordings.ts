import { judgeSentence, type SentenceJudgement } from "@pcse/classifier/internal";
import { type Meaning, meaningOf } from "../similarity/meaning.ts";
import type { Mention } from "./mentions.ts";

/** All the mentions of one exact wording. They always stay together. */
export interface Wording {
  mentions: Mention[];
  /** Empty where every quote was erased, or left out of a state file. */
  quote: string;
  confidence: number;
}

export function wordingsOf(mentions: readonly Mention[]): Wording[] {
  const wordings = new Map<string, Wording>();
  for (const mention of mentions) {
    const { wording: hash, quote, confidence } = mention.evidence;
    const wording = wordings.get(hash) ?? { mentions: [], quote, confidence };
    if (wording.mentions.push(mention) === 1) wordings.set(hash, wording);
    wording.quote ||= quote;
    wording.confidence = Math.max(wording.confidence, confidence);
  }
  return [...wordings.values()];
}

const MOST_REMEMBERED = 10_000;

/** A server folds the same quotes again for each request. */
function remembered<Value>(read: (quote: string) => Value): (quote: string) => Value {
  const known = new Map<string, Value>();
  return (quote) => {
    if (known.size >= MOST_REMEMBERED) known.clear();
    const value = known.get(quote) ?? read(quote);
    known.set(quote, value);
    return value;
  };
}

export const meaningOfQuote: (quote: string) => Meaning = remembered(meaningOf);
export const judgementOf: (quote: string) => SentenceJudgement = remembered(judgeSentence);

/** The surest first, and among equals the latest. */
export const surestFirst = (wordings: Wording[]): Wording[] => {
  const promise = ({ confidence, mentions }: Wording): number =>
    confidence + Math.min(5, mentions.length - 1) / 50;
  const latest = ({ mentions }: Wording): number => mentions.at(-1)?.order ?? 0;
  return wordings.sort((a, b) => promise(b) - promise(a) || latest(b) - latest(a));
};
