import { findNearWords, mentionsCredential } from "./near-words.ts";
import { findByPattern } from "./patterns.ts";
import { findRandomTokens } from "./random-tokens.ts";
import type { Span } from "./span.ts";

/** A Chinese keyboard also types these wide forms of ASCII. Its punctuation is left, since that ends a value. */
const WIDE = /[０-９Ａ-Ｚａ-ｚ＝＠＿]/g;
const narrow = (wide: string): string => String.fromCharCode(wide.charCodeAt(0) - 0xfee0);

/** The secrets that a vendor's prefix, a command or a word nearby gives away. In order, and without overlaps. */
export function findMarkedSecrets(text: string): Span[] {
  const plain = text.replace(WIDE, narrow);
  const isAboutCredentials = mentionsCredential(plain);
  return merge([
    ...findByPattern(plain, isAboutCredentials),
    ...(isAboutCredentials ? findNearWords(plain) : []),
  ]);
}

/** Those, and every token that looks random. */
export const findSecrets = (text: string): Span[] =>
  merge([...findMarkedSecrets(text), ...findRandomTokens(text.replace(WIDE, narrow))]);

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}
