// How the briefing gets into a session exactly once, although each tool keeps and drops a hook's text in its own way.
import type { PreparedRule } from "../prepared-rules.ts";
import type { Tool } from "../tool.ts";
import { findCompaction, transcriptSize } from "./compaction.ts";
import { afterSearch, holdsBriefing, newInBriefing, underHeading } from "./context.ts";
import { checksumsOf, type Given, NOTHING_GIVEN } from "./given.ts";
import type { HookInput } from "./protocol.ts";

/** The others drop the start hook's text at a resume, though they keep what came with a prompt. */
const KEEP_START_THROUGH_RESUME: readonly Tool[] = ["claude-code", "codex"];

export interface Delivery {
  /** What the start hook prints for the model. */
  text: string;
  /** What the session's context holds once that is printed. */
  given: Given;
  fate: "given" | "already given" | "left to the prompt hook" | "lost, for want of the prompt hook";
}

/** What the session's context still holds of all that it was given. Only a resume keeps anything. */
export function contextAtStart(tool: Tool, input: HookInput, before: Given, briefing: string): Given {
  const { source, transcript_path } = input;
  if (source !== "resume") return { ...NOTHING_GIVEN, searched_bytes: transcriptSize(tool, transcript_path) };
  const kept = KEEP_START_THROUGH_RESUME.includes(tool) ? before : { ...before, at_start: [] };
  // At a resume, Gemini CLI names a transcript that it then throws away.
  if (tool === "gemini") return kept;
  return afterSearch(kept, findCompaction(tool, transcript_path, before.searched_bytes), briefing);
}

export function deliver(session: {
  tool: Tool;
  source: string;
  given: Given;
  briefing: string;
  heading: string;
  hasPromptHook: boolean;
  rules(): readonly PreparedRule[];
}): Delivery {
  const { tool, source, given, briefing, heading, hasPromptHook, rules } = session;
  const isHeld = holdsBriefing(given, briefing);
  // Gemini CLI's interface takes the start hook's text only when it starts up. Without its interface it always does.
  if (tool === "gemini" && source !== "startup") {
    if (isHeld) return { text: "", given: { ...given, awaits_news_since: 0 }, fate: "already given" };
    const owed = { ...given, owed: true };
    return hasPromptHook
      ? { text: "", given: owed, fate: "left to the prompt hook" }
      : { text: briefing, given: owed, fate: "lost, for want of the prompt hook" };
  }
  const text = isHeld ? underHeading(heading, newInBriefing(given, briefing, rules())) : briefing;
  const at_start = [...given.at_start, ...checksumsOf(text)];
  return { text, given: { ...given, at_start, owed: undefined }, fate: isHeld ? "already given" : "given" };
}
