/** An element that stands apart from the prose around it. */
export interface Element {
  name: string;
  attributes: string;
  content: string;
  /** The whole of it, as written. */
  text: string;
  /** False where it may be part of a sentence on its first or last line. */
  isAlone: boolean;
}

/** A stretch of a message. Joined, the pieces give it back. */
export type Piece = Element | { text: string; isFenced?: true };

export const isElement = (piece: Piece | undefined): piece is Element =>
  piece !== undefined && "name" in piece;

interface Span {
  name: string;
  attributes: string;
  contentStart: number;
  contentEnd: number;
  end: number;
}

// Claude Code repeats a paste's attribute in its closing tag.
const TAG = /<(\/?)([A-Za-z][\w:.-]{0,79})(\s[^<>]{0,2000})?(\/?)>/g;
const FENCE = /[ \t]*(`{3,12}|~{3,12})[^`\n]*(?:\n|$)/y;
const LONGEST_MENTION = 30;
const INDENT = /[ \t]*/y;
const LINE_END = /[ \t]*(?:\r?\n|$)/y;

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

const pastIndent = (text: string, at: number): number => at + (matchAt(INDENT, text, at)?.[0].length ?? 0);

/** Every closed element, by where it starts. One pass, so that a text of openings alone is no slower. */
function spansIn(text: string): Map<number, Span> {
  const spans = new Map<number, Span>();
  const open = new Map<string, { start: number; contentStart: number; attributes: string }[]>();
  for (const { 0: tag, 1: slash, 2: name = "", 3: attributes = "", index } of text.matchAll(TAG)) {
    const end = index + tag.length;
    const waiting = open.get(name) ?? [];
    open.set(name, waiting);
    if (tag.endsWith("/>")) spans.set(index, { name, attributes, contentStart: end, contentEnd: end, end });
    else if (!slash) waiting.push({ start: index, contentStart: end, attributes });
    else {
      // An element's content may mention its own tag without closing it, so the outer one may end here too.
      for (const opening of [waiting.pop(), waiting.at(-1)]) {
        const isOuter = opening === waiting.at(-1);
        if (opening && !(isOuter && spans.has(opening.start)))
          spans.set(opening.start, { ...opening, name, contentEnd: index, end });
      }
    }
  }
  return spans;
}

function fenceEnd(text: string, at: number): number | undefined {
  const [opening, marks] = matchAt(FENCE, text, at) ?? [];
  if (!opening || !marks) return undefined;
  const closing = matchAt(new RegExp(`${marks}[ \\t\\r]*$`, "gm"), text, at + opening.length);
  return closing ? closing.index + closing[0].length : undefined;
}

/**
 * Cuts a message into prose, fenced code, and the outermost elements that begin a line, follow another, or are
 * appended to the last line. A tag inside a sentence or a fence is prose.
 */
export function piecesOf(text: string): Piece[] {
  const spans = spansIn(text);
  const startByEnd = new Map(Array.from(spans, ([start, { end }]) => [end, start] as const));
  const pieces: Piece[] = [];
  let taken = 0;
  let mayHaveFence = true;
  const take = (start: number, piece: Piece): number => {
    if (start > taken) pieces.push({ text: text.slice(taken, start) });
    pieces.push(piece);
    taken = start + piece.text.length;
    return taken;
  };
  const takeElement = (start: number, span: Span, opensLine: boolean): number => {
    const { name, attributes, contentStart, contentEnd, end } = span;
    const closesLine = matchAt(LINE_END, text, end) !== null || spans.has(pastIndent(text, end));
    const content = text.slice(contentStart, contentEnd);
    const isAlone = opensLine && (closesLine || content.includes("\n") || /\p{L}/u.test(text[end] ?? ""));
    return take(start, { name, attributes, content, text: text.slice(start, end), isAlone });
  };

  for (let at = 0; at < text.length; ) {
    const start = pastIndent(text, at);
    const span = spans.get(start);
    if (span) {
      at = takeElement(start, span, true);
      continue;
    }
    if (mayHaveFence && matchAt(FENCE, text, at)) {
      const end = fenceEnd(text, at);
      mayHaveFence = end !== undefined;
      if (end !== undefined) at = take(at, { text: text.slice(at, end), isFenced: true });
    }
    const lineEnd = text.indexOf("\n", at);
    at = lineEnd === -1 ? text.length : lineEnd + 1;
  }
  const lastStart = startByEnd.get(text.trimEnd().length) ?? -1;
  const last = lastStart > taken ? spans.get(lastStart) : undefined;
  const gap = text[lastStart - 1] ?? "";
  // After a space, a short element may be the end of a sentence about it.
  const isAppended =
    last && (gap === " " ? last.contentEnd - last.contentStart > LONGEST_MENTION : !/[\s`'"]/.test(gap));
  if (isAppended) takeElement(lastStart, last, false);
  if (taken < text.length) pieces.push({ text: text.slice(taken) });
  return pieces;
}
