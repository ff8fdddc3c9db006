// What the model said, less what SpecStory shows of its thinking and its tools. The older layouts tag little.
import { joinBlocks } from "../common/content.ts";
import { withoutSpans } from "../common/markup.ts";
import { FENCE } from "./sections.ts";

const RULE = /^---\s*$/;
const UNTAGGED_CALL = /^\s*(?:Tool use: \*\*|\*\*Agent task list:\*\*)/;
const TOOL_LINE =
  /^(?:Read file: |Could not resolve URI: |<!-- message-id: |API Error: |(?:No response requested\.|Cancelled)$)/;
const SHELL_FENCE = /^```(?:bash|sh|shell)\s*$/;

interface Part {
  lines: string[];
  isFenced: boolean;
}

/** The stretches between rule lines, each cut into prose and fenced code. */
function piecesOf(text: string): Part[][] {
  let parts: Part[] = [];
  const pieces = [parts];
  let fence: string | undefined;
  for (const line of text.split("\n")) {
    const last = parts.at(-1);
    if (fence !== undefined) {
      last?.lines.push(line);
      // A line of a diff is indented or signed, so only a fence at the margin ends one.
      const marks = last?.lines[0]?.startsWith("```diff") ? line.trimEnd() : line.trim();
      if (marks.startsWith(fence) && /^`+$/.test(marks)) fence = undefined;
    } else if (FENCE.test(line)) {
      fence = /`+/.exec(line)?.[0];
      parts.push({ lines: [line], isFenced: true });
    } else if (RULE.test(line)) {
      parts = [];
      pieces.push(parts);
    } else if (last && !last.isFenced) last.lines.push(line);
    else if (line.trim() !== "" && !TOOL_LINE.test(line)) parts.push({ lines: [line], isFenced: false });
  }
  return pieces;
}

/** In an editor's chat, an edit is a bare diff, and a command is a shell block with its output right below. */
function isToolBlock(parts: readonly Part[], index: number): boolean {
  const opening = (offset: number): string => {
    const part = parts[index + offset];
    return part?.isFenced ? (part.lines[0] ?? "").trim() : "";
  };
  const isCommand = (offset: number): boolean =>
    SHELL_FENCE.test(opening(offset)) && opening(offset + 1) === "```";
  return opening(0) === "```diff" || isCommand(0) || isCommand(-1);
}

function pieceText(parts: readonly Part[], hasBareTools: boolean): string {
  if (UNTAGGED_CALL.test(parts[0]?.lines[0] ?? "")) return "";
  const texts = parts.map(({ lines, isFenced }, index) => {
    if (!isFenced) return lines.filter((line) => !TOOL_LINE.test(line)).join("\n");
    const isEmpty = lines.slice(1, -1).every((line) => line.trim() === "");
    return isEmpty || (hasBareTools && isToolBlock(parts, index)) ? "" : lines.join("\n");
  });
  return joinBlocks(texts.map((text) => text.trim()));
}

/** `followsReply` is true under a later header of one reply, where the oldest layout puts a tool's code alone. */
export function replyOf(text: string, isFromEditor: boolean, followsReply: boolean): string {
  if (!isFromEditor && UNTAGGED_CALL.test(text)) return "";
  const spoken = withoutSpans(withoutSpans(text, "<think>", "</think>"), "<details>", "</details>");
  const pieces = piecesOf(spoken).filter(
    (parts, index, all) =>
      !isFromEditor ||
      parts.some(({ isFenced }) => !isFenced) ||
      (index === 0 && all.length < 3 && !followsReply),
  );
  return joinBlocks(pieces.map((parts) => pieceText(parts, isFromEditor)));
}

/** The last thought in a text. Copilot's words are sometimes saved as one. */
export function lastThought(text: string): string {
  const end = text.lastIndexOf("</think>");
  const start = text.lastIndexOf("<think>", end);
  if (start === -1 || end === -1) return "";
  const thought = withoutSpans(text.slice(start, end), "<summary>", "</summary>");
  return thought.replace(/<think>|<\/?details>/g, "");
}
