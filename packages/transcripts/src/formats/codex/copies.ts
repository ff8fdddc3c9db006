import type { Entry, Prompt } from "./entries.ts";

const TWIN_GAP_MS = 2000;

/** People repeat "continue", so equal words alone make no copy. */
const areTwins = (a: Prompt, b: Prompt): boolean =>
  a.copy !== b.copy && a.text === b.text && Date.parse(b.at ?? "") - Date.parse(a.at ?? "") < TWIN_GAP_MS;

/** The copies of the replies between a prompt and the next. */
function repliesAfter(entries: readonly Entry[], prompt: number): Set<string> {
  const copies = new Set<string>();
  for (let index = prompt + 1; index < entries.length; index++) {
    const entry = entries[index];
    if (entry?.kind === "prompt") break;
    if (entry?.kind === "reply") copies.add(entry.copy);
  }
  return copies;
}

/**
 * Leaves one copy of each prompt. Events are trusted over items, among which Codex puts text of its own.
 * An item stands only where no events were recorded: in the whole file, or for it and its reply.
 */
export function withoutRepeatedPrompts(entries: readonly Entry[]): Entry[] {
  const hasEvents = entries.some(
    (entry) => (entry.kind === "prompt" || entry.kind === "wake") && entry.copy !== "item",
  );
  let unanswered: Prompt | undefined;
  let isCompacted = false;

  const stands = (prompt: Prompt, index: number): boolean => {
    if (prompt.copy !== "item") return !(unanswered && areTwins(unanswered, prompt));
    if (!hasEvents) return true;
    const replies = repliesAfter(entries, index);
    return !unanswered && !isCompacted && replies.size === 1 && replies.has("item");
  };

  return entries.filter((entry, index) => {
    if (entry.kind === "compaction") isCompacted = true;
    if (entry.kind === "reply") isCompacted = false;
    if (entry.kind === "reply" || entry.kind === "turn_end") unanswered = undefined;
    if (entry.kind !== "prompt") return true;
    if (!stands(entry, index)) return false;
    unanswered = entry;
    return true;
  });
}
