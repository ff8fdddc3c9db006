import { redact } from "@pcse/text/redact";
import type { Scorer } from "@pcse/types";
import { needsHistory } from "@pcse/types";
import { isObject } from "@pcse/util";

/**
 * Holds a third party's scorer to the two parts of the contract whose breach would harm others: it works on its own
 * copy of a session, and no secret gets from it into the store or a state file.
 */
export function guarded(scorer: Scorer): Scorer {
  const { name, version } = scorer;
  if (!needsHistory(scorer))
    return {
      name,
      version,
      score: async (session) => redactAll(await scorer.score(structuredClone(session))),
    };
  return {
    name,
    version,
    // Facts may hold hashes, which the fold must get back as they were.
    reduce: async (session) =>
      redactAll(await scorer.reduce(structuredClone(session)), { keepsRandom: true }),
    fold: (history) => scorer.fold(history),
  };
}

/** The value as JSON would give it back, with every string and key redacted. */
async function redactAll<Value>(value: Value, options?: { keepsRandom: boolean }): Promise<Value> {
  const texts = new Set<string>();
  const json = JSON.stringify(value, (key, part: unknown) => {
    texts.add(key);
    if (typeof part === "string") texts.add(part);
    return part;
  });
  const redacted = new Map<string, string>();
  for (const text of texts) {
    const clean = await redact(text, options);
    if (clean !== text) redacted.set(text, clean);
  }
  if (redacted.size === 0) return value;
  const cleanOf = (text: string): string => redacted.get(text) ?? text;
  return JSON.parse(json, (_key, part: unknown) => {
    if (typeof part === "string") return cleanOf(part);
    return isObject(part)
      ? Object.fromEntries(Object.entries(part).map(([key, own]) => [cleanOf(key), own]))
      : part;
  });
}
