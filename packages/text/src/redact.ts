import { stripControls } from "./controls.ts";
import { findMarkedSecrets, findSecrets } from "./secrets/find.ts";
import { mentionsCredential } from "./secrets/near-words.ts";

const REDACTED = "[redacted]";

/** How far past its end a quote is read, so that a secret which straddles the cut is seen whole. */
const QUOTE_MARGIN = 4096;

/**
 * Replaces each secret, and whatever looks like one, with `[redacted]`. Commit hashes, UUIDs and paths stay.
 * `keepsRandom` is for a program's data: a token that only looks random then stays too, since it may be a hash.
 */
export async function redact(text: string, options?: { keepsRandom?: boolean }): Promise<string> {
  let redacted = "";
  let copied = 0;
  for (const { start, end } of options?.keepsRandom ? findMarkedSecrets(text) : findSecrets(text)) {
    redacted += text.slice(copied, start) + REDACTED;
    copied = end;
  }
  return redacted + text.slice(copied);
}

/** The secrets that a word for a credential gives away. A piece of the text may hold one without that word. */
export const credentialsIn = (text: string): string[] =>
  mentionsCredential(text) ? findMarkedSecrets(text).map(({ start, end }) => text.slice(start, end)) : [];

export async function hasSecret(text: string): Promise<boolean> {
  return findSecrets(stripControls(text)).length > 0;
}

/** One redacted line of at most `max` characters, safe to store and to print. An ellipsis marks a cut. */
export async function quote(text: string, max = 160): Promise<string> {
  // Controls go first, since an escape in the middle of a key would hide it.
  const visible = stripControls(text)
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
  const head = visible.slice(0, max + QUOTE_MARGIN);
  const line = (await redact(head)).replaceAll("\n", " ");
  const isWhole = head.length === visible.length;
  if (isWhole) return line.length <= max ? line : cut(line, max);
  // The head may end within a secret, which then no pattern would know.
  const lastSpace = line.lastIndexOf(" ");
  return cut(line.length < QUOTE_MARGIN ? line.slice(0, Math.max(0, lastSpace)) : line, max);
}

/** Cuts at a space where one is near, and never within a surrogate pair. */
function cut(line: string, max: number): string {
  if (max < 1) return "";
  const room = line.slice(0, max - 1).replace(/[\ud800-\udbff]$/, "");
  const lastSpace = line.lastIndexOf(" ", room.length);
  return `${lastSpace > max * 0.8 ? room.slice(0, lastSpace) : room.trimEnd()}…`;
}
