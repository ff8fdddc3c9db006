import { findByPattern } from "./patterns.ts";
import type { Span } from "./span.ts";

const LONG_TOKEN = /\b[\w+=.-]{23}[\w+=.-]*[\w=-]/g;
const LONGEST_KEY = 2048;
const HASH_OR_UUID = /^[\da-f.-]+$/i;
const UNBROKEN_RUN = /[A-Za-z\d]{16}/;
const TOKENS_PER_SCAN = 50;

/** Whether a token could be some vendor's key. A name, a commit hash or a UUID could not. */
const couldBeKey = (token: string): boolean =>
  token.length <= LONGEST_KEY && UNBROKEN_RUN.test(token) && /\d/.test(token) && !HASH_OR_UUID.test(token);

/** Every secret in the text, in order and without overlaps. */
export async function findSecrets(text: string): Promise<Span[]> {
  const spans = findByPattern(text);
  const tokens = [...new Set(text.match(LONG_TOKEN))].filter(couldBeKey);
  if (tokens.length === 0) return merge(spans);

  const keys = await recognise(tokens);
  for (const { 0: token, index } of text.matchAll(LONG_TOKEN)) {
    if (keys.has(token)) spans.push({ start: index, end: index + token.length });
  }
  return merge(spans);
}

/** secretlint is shown only the likely tokens, a few at a time, so that its cost stays linear in any text. */
async function recognise(tokens: string[]): Promise<Set<string>> {
  const { findBySecretlint } = await import("./secretlint.ts");
  const keys = new Set<string>();
  for (let from = 0; from < tokens.length; from += TOKENS_PER_SCAN) {
    const lines = `${tokens.slice(from, from + TOKENS_PER_SCAN).join("\n")}\n`;
    for (const { start } of await findBySecretlint(lines)) {
      keys.add(lines.slice(lines.lastIndexOf("\n", start) + 1, lines.indexOf("\n", start)));
    }
  }
  return keys;
}

function merge(spans: Span[]): Span[] {
  const merged: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start)) {
    const last = merged.at(-1);
    if (last && span.start <= last.end) last.end = Math.max(last.end, span.end);
    else merged.push(span);
  }
  return merged;
}
