// SpecStory escapes nothing, so a tool's output or a paste may hold lines that look like its own headers.
import { type Header, headerOf, isHeader } from "./headers.ts";

export interface Section extends Header {
  /** Without the tool calls that are marked as such. */
  lines: string[];
  /** The text of each marked tool call. */
  calls: string[];
}

export const FENCE = /^\s{0,3}`{3,}[^`]*$/;
const BARE_FENCE = /^`{3,}\s*$/;
const CALL_OPENS = /^<tool-use[\s>]/;
const CALL_CLOSES = /<\/tool-use>\s*$/;
/** A line of a numbered listing, of a search's results or of a diff. */
const LISTED = /^(?:\s*\d+[→\t|:-]|[^\s<:]+:\d+:|[+-])/;

interface Tag {
  line: number;
  /** How many fence lines stand above it. */
  fences: number;
}

const isInFenceOf = (outer: Tag, inner: Tag): boolean => (inner.fences - outer.fences) % 2 === 1;

/**
 * The last line of each tool call, by its first. A call's fenced output may be another of these files, or only a
 * part of one, which leaves an opening or a closing tag over.
 */
function callsIn(lines: readonly string[]): Map<number, number> {
  const ends = new Map<number, number>();
  const open: Tag[] = [];
  /** The last call, if it seemed to close inside its own fence. */
  let cutShort: Tag | undefined;
  let fences = 0;
  for (const [line, text] of lines.entries()) {
    if (FENCE.test(text)) fences++;
    if (CALL_OPENS.test(text)) open.push({ line, fences });
    if (!CALL_CLOSES.test(text) || LISTED.test(text)) continue;
    const call = open.pop() ?? cutShort;
    if (!call) continue;
    ends.set(call.line, line);
    cutShort = isInFenceOf(call, { line, fences }) ? call : undefined;
    // This closing is the outer call's too, unless another turns up.
    const outer = open.at(-1);
    if (outer && !ends.has(outer.line) && isInFenceOf(outer, call)) ends.set(outer.line, line);
  }
  return ends;
}

interface Stretch {
  header: string;
  lines: string[];
  calls: string[];
}

function stretchesOf(lines: readonly string[]): Stretch[] {
  const ends = callsIn(lines);
  let current: Stretch = { header: "", lines: [], calls: [] };
  const stretches = [current];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] ?? "";
    const end = ends.get(index);
    if (end !== undefined && current.header !== "") {
      current.calls.push(lines.slice(index, end + 1).join("\n"));
      index = end;
    } else if (isHeader(line)) {
      current = { header: line, lines: [], calls: [] };
      stretches.push(current);
    } else current.lines.push(line);
  }
  return stretches;
}

const hasOddFences = ({ lines }: Stretch): boolean =>
  lines.filter((line) => FENCE.test(line)).length % 2 === 1;

/** Whether its first fence, having nothing below it, can only close one that was opened above its header. */
function closesFence(stretch: Stretch): boolean {
  const first = stretch.lines.findIndex((line) => FENCE.test(line));
  const [fence = "", below = "", next = ""] = first === -1 ? [] : stretch.lines.slice(first, first + 3);
  // Copilot leaves an empty pair of fences where it made an edit.
  return BARE_FENCE.test(fence) && /^\s*(?:<\/|$)/.test(below) && !FENCE.test(next) && hasOddFences(stretch);
}

/** An interrupted reply leaves a fence open too, so headers count as quoted only if the fence is seen to close. */
function withQuotationsJoined(stretches: readonly Stretch[]): Stretch[] {
  const joined: Stretch[] = [];
  let opener: number | undefined;
  for (const stretch of stretches) {
    joined.push(stretch);
    if (opener !== undefined && closesFence(stretch)) {
      const [owner = stretch, ...quoted] = joined.splice(opener);
      const lines = owner.lines.concat(quoted.flatMap(({ header, lines }) => [header, ...lines]));
      joined.push({ ...owner, lines });
      opener = undefined;
    } else if (hasOddFences(stretch)) opener = joined.length - 1;
    else if (stretch.lines.some((line) => FENCE.test(line))) opener = undefined;
  }
  return joined;
}

/** A file's lines above the first header, and then what stands under each. */
export function sectionsOf(lines: readonly string[]): { front: string[]; sections: Section[] } {
  const [front, ...rest] = stretchesOf(lines);
  const sections = withQuotationsJoined(rest).map(({ header, ...body }) => ({
    ...headerOf(header),
    ...body,
  }));
  return { front: front?.lines ?? [], sections };
}
