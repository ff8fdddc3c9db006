import { joinBlocks, textBlocks } from "../common/content.ts";
import { insideElement, leadingTag } from "../common/markup.ts";

/** Notices in the user's role that can set the model to work. */
const WAKING_TAGS = new Set([
  "subagent_notification",
  "hook_prompt",
  "goal_context",
  "codex_internal_context",
  "user_action",
]);

const CONTEXT_TAGS = new Set([
  "environment_context",
  "user_instructions",
  "INSTRUCTIONS",
  "skill",
  "user_shell_command",
  "turn_aborted",
  "recommended_plugins",
]);

const PROJECT_INSTRUCTIONS = /^# AGENTS\.md instructions( for |\s*$)/m;
const COMPACTION_SUMMARY = "Another language model started to solve this problem";
const IMAGE_LABEL = /^(<image( [^>]*)?>|<\/image>)$/;
const IDE_CONTEXT = "# Context from my IDE setup:";
const MENTIONED_FILES = "# Files mentioned by the user:";
const IDE_REQUEST = "## My request for Codex:";

function typedPart(block: string): string {
  const text = block.trim();
  const tag = leadingTag(text) ?? "";
  if (WAKING_TAGS.has(tag) || CONTEXT_TAGS.has(tag) || IMAGE_LABEL.test(text)) return "";
  if (text.search(PROJECT_INSTRUCTIONS) === 0 || text.startsWith(COMPACTION_SUMMARY)) return "";
  if (!text.startsWith(IDE_CONTEXT) && !text.startsWith(MENTIONED_FILES)) return text;
  const request = text.lastIndexOf(IDE_REQUEST);
  return request === -1 ? "" : text.slice(request + IDE_REQUEST.length).trim();
}

export interface UserContent {
  /** What the person typed. */
  text: string;
  /** It holds nothing but what Codex put there. */
  isInjected: boolean;
  wakes: boolean;
  cwd?: string;
}

export function readUserContent(content: unknown): UserContent {
  const blocks = textBlocks(content).filter((block) => block.trim() !== "");
  const text = joinBlocks(blocks.map(typedPart));
  const environment = blocks.find((block) => leadingTag(block) === "environment_context");
  return {
    text,
    isInjected: text === "" && blocks.some((block) => !IMAGE_LABEL.test(block.trim())),
    wakes: blocks.some((block) => WAKING_TAGS.has(leadingTag(block) ?? "")),
    cwd: environment && insideElement(environment, "cwd"),
  };
}
