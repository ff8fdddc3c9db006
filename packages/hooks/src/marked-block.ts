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

  const [first, ...others] = findBlocks(text);
  if (!first) return block === "" ? text : `${text}${separator(text, newline)}${block}${newline}`;

  let result = text;
  for (const range of others.reverse()) result = cut(result, range);
  return block === "" ? cut(result, first) : result.slice(0, first.start) + block + result.slice(first.end);
}

interface Range {
  start: number;
  end: number;
}

// A marker counts only on a line of its own, so that the file's prose may mention one.
function findBlocks(text: string): Range[] {
  const blocks: Range[] = [];
  let start: number | undefined;
  let offset = 0;
  for (const [index, line] of text.split("\n").entries()) {
    const marker = line.trim();
    if (marker === (start === undefined ? END : START)) throw unpaired(`line ${index + 1}`);
    if (marker === START) start = offset + line.indexOf(START);
    if (marker === END && start !== undefined) {
      blocks.push({ start, end: offset + line.indexOf(END) + END.length });
      start = undefined;
    }
    offset += line.length + 1;
  }
  if (start !== undefined) throw unpaired("the end");
  return blocks;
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
