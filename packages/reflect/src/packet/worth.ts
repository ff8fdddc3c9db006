import { sigmoid } from "@pcse/util";
import type { Candidate } from "./candidates.ts";

/** What speaks for a message being evidence of a rule. Each is from 0 to 1. */
export type Signs = Record<keyof typeof WEIGHTS, number>;

/** A logistic regression, fitted by training/packet.ts on the development people. */
const WEIGHTS = {
  bias: -2.54,
  instruction: 3.57,
  misread: 0.54,
  failure: -0.37,
  opens: -0.4,
  echoed: 3.16,
  length: 0.8,
};

/** Rises from 0 towards 1, and is a half at `half`. */
const saturate = (value: number, half: number): number => value / (value + half);

function phrasesOf(words: readonly string[]): Set<string> {
  return new Set(words.slice(2).map((word, index) => `${words[index]} ${words[index + 1]} ${word}`));
}

export function signsOf(candidates: readonly Candidate[]): Signs[] {
  const phrases = candidates.map(({ words }) => phrasesOf(words));
  const sessionsOf = new Map<string, Set<string>>();
  for (const [index, { numbered }] of candidates.entries()) {
    for (const phrase of phrases[index] ?? []) {
      sessionsOf.set(phrase, (sessionsOf.get(phrase) ?? new Set<string>()).add(numbered[0].session_id));
    }
  }
  return candidates.map(({ numbered: [first], words, sentences }, index) => {
    const own = [...(phrases[index] ?? [])];
    const echoes = own.reduce((sum, phrase) => sum + saturate((sessionsOf.get(phrase)?.size ?? 1) - 1, 2), 0);
    return {
      bias: 1,
      instruction: sentences.reduce((most, { weight }) => Math.max(most, weight), 0),
      misread: Number(first.corrects === "misread"),
      failure: Number(first.corrects === "failure"),
      opens: Number(first.opens === true),
      echoed: echoes / (own.length + 3),
      length: saturate(words.length, 20),
    };
  });
}

/** The chance that a message is evidence of a rule. */
export function worthOf(signs: Signs): number {
  const logit = Object.entries(WEIGHTS).reduce(
    (sum, [sign, weight]) => sum + weight * signs[sign as keyof Signs],
    0,
  );
  return sigmoid(logit);
}
