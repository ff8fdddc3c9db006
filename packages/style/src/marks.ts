import type { StyleFacts } from "@pcse/types";

/** What a message can show. The bits are stored, so a new mark takes a new bit, and none is ever reused. */
export const Mark = {
  explores: 1,
  asksWhy: 2,
  goAhead: 4,
  /** The reply before it ended in a question. */
  wasOffered: 8,
  takesOffer: 16,
  /** Its reply was cut short, or one of the reply's actions was refused. */
  cutIn: 32,
  namesCode: 64,
  pastes: 128,
  courteous: 256,
  saysWe: 512,
  /** It starts with a letter that has a capital form. */
  hasCase: 1024,
  lowerCase: 2048,
  otherLanguage: 4096,
  tentative: 8192,
  fullStop: 16384,
} as const;

export type MarkName = keyof typeof Mark;

/** Whether a message is a sentence or two of the person's own, with no paste and no code, and so good to quote. */
export function isPlainlyTyped({ words, marks }: StyleFacts, exchange: number): boolean {
  const length = words[exchange] ?? 0;
  return length >= 4 && length <= 60 && ((marks[exchange] ?? 0) & (Mark.pastes | Mark.namesCode)) === 0;
}
