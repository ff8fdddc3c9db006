import type { Call } from "../common/call-log.ts";

const ASK = "(generate|write|create|suggest|give|provide|produce)";
const FEW_WORDS = "[^.\\n]{0,60}";
const THE_CHAT = "(this|the|following|above) (conversation|chat|thread|session)( history)?";
const TITLE_PROMPT = new RegExp(
  `\\b${ASK}\\b${FEW_WORDS}\\btitle\\b${FEW_WORDS}\\b${THE_CHAT}(?! ?\\w)`,
  "i",
);
const TITLE_INSTRUCTIONS = new RegExp(`title generator|\\b${ASK}\\b${FEW_WORDS}\\btitles?\\b`, "i");
/** A helper is told its one job at the start. An assistant's instructions may mention titles further on. */
const OPENING_LENGTH = 200;
/** A shorter prompt, such as "yes", turns up inside others by chance. */
const QUOTABLE_LENGTH = 12;

export const lastPrompt = (call: Call): string =>
  call.input.findLast(({ role }) => role === "user")?.text ?? "";

export const asksForTitle = (prompt: string, instructions: string): boolean =>
  TITLE_PROMPT.test(prompt.slice(0, OPENING_LENGTH)) ||
  TITLE_INSTRUCTIONS.test(instructions.slice(0, OPENING_LENGTH));

/** A call with no history, whose prompt wraps another of its trace, is the application's template. */
export function wrapsAnother(call: Call, tracePrompts: Iterable<string>): boolean {
  if (call.input.filter(({ role }) => role === "user").length !== 1) return false;
  const prompt = lastPrompt(call);
  return [...tracePrompts].some(
    (other) => other.length >= QUOTABLE_LENGTH && other !== prompt && prompt.includes(other),
  );
}
