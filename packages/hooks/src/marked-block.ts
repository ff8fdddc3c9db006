import { PcseError } from "@pcse/types";

const START = "<!-- pcse:start -->";
const END = "<!-- pcse:end -->";

/**
 * A file's text with `content` as its one marked block: in place of the old block, or else at the end.
 * Empty content takes the block out. Everything else stays as it is, line ends included.
 */
export function withMarkedBlock(text: string, content: string): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const lines = content.trim().replaceAll("<!-- pcse:", "<!- pcse:").split(/\r?\n/);
  const block = content.trim() === "" ? "" : [START, ...lines, END].join(newline);

  const { blocks, openFence } = findBlocks(text);
  const [first, ...others] = blocks;
  if (!first) {
    if (block === "") return text;
    // After a fence that is never closed, the block would be a part of the code.
    if (openFence) return text.slice(0, openFence.start) + block + newline + text.slice(openFence.start);
    return `${text}${separator(text, newline)}${block}${newline}`;
  }

  let result = text;
  for (const range of others.reverse()) result = cut(result, range);
  return block === "" ? cut(result, first) : result.slice(0, first.start) + block + result.slice(first.end);
}

interface Range {
  start: number;
  end: number;
}

interface Fence {
  /** Its backticks or tildes. */
  marks: string;
  /** The column of its marks. */
  indent: number;
  start: number;
  line: number;
  holdsMarker: boolean;
}

/** A fence may open a list item. A line with more backticks after it is inline code. */
const OPENING_FENCE = /^([ \t]*(?:(?:[-*+]|\d+[.)])[ \t]+)*)(`{3,}(?=[^`]*$)|~{3,})/;
const INDENTED_CODE = /^(?: {4}| {0,3}\t)/;

function closes({ marks, indent }: Fence, line: string): boolean {
  const [, before = "", run = ""] = /^([ \t]*)(`+|~+)\s*$/.exec(line) ?? [];
  return before.length < indent + 4 && run.startsWith(marks);
}

// A marker counts only on a line of its own and outside code, so that the file may mention one or show an example.
function findBlocks(text: string): { blocks: Range[]; openFence: Fence | undefined } {
  const blocks: Range[] = [];
  let start: number | undefined;
  let fence: Fence | undefined;
  let offset = text.startsWith("\uFEFF") ? 1 : 0;
  for (const [index, line] of text.slice(offset).split("\n").entries()) {
    const marker = line.trim();
    if (start !== undefined) {
      if (marker === START) throw unpaired(`line ${index + 1}`);
      if (marker === END) {
        blocks.push({ start, end: offset + line.indexOf(END) + END.length });
        start = undefined;
      }
    } else if (fence) {
      fence.holdsMarker ||= marker === START;
      if (closes(fence, line)) fence = undefined;
    } else {
      const [, before = "", marks] = OPENING_FENCE.exec(line) ?? [];
      if (marks) fence = { marks, indent: before.length, start: offset, line: index + 1, holdsMarker: false };
      else if (marker === END && !INDENTED_CODE.test(line)) throw unpaired(`line ${index + 1}`);
      else if (marker === START && !INDENTED_CODE.test(line)) start = offset + line.indexOf(START);
    }
    offset += line.length + 1;
  }
  if (start !== undefined) throw unpaired("the end");
  if (fence?.holdsMarker) {
    throw new PcseError(
      "invalid_input",
      `The code fence at line ${fence.line} is never closed, so the markers after it may be an example or a briefing. Close it.`,
    );
  }
  return { blocks, openFence: fence };
}

function unpaired(place: string): PcseError {
  return new PcseError(
    "invalid_input",
    `The markers ${START} and ${END} do not pair up at ${place}. Restore the missing one, or remove the other.`,
  );
}

/** Takes out a block with its line end, and the blank line that `separator` put before it. */
function cut(text: string, { start, end }: Range): string {
  const before = text.slice(0, start);
  const after = text.slice(end).replace(/^\r?\n/, "");
  const isSetApart = /^(\r?\n|$)/.test(after);
  return (isSetApart ? before.replace(/\n\r?\n$/, "\n") : before) + after;
}

function separator(text: string, newline: string): string {
  if (text === "" || text === "\uFEFF") return "";
  return text.endsWith("\n") ? newline : newline + newline;
}
