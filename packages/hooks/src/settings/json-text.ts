// Edits to JSON with comments. jsonc-parser's own `modify` reformats the lines around an edit; here `remove`
// takes out exactly the characters that `append` put in.
import { PcseError } from "@pcse/types";
import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";

export type JsonPath = readonly (string | number)[];

interface Token {
  start: number;
  end: number;
  text: string;
}

/** Undefined where the text holds only spaces and comments. */
export function parseJson(text: string): Node | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true });
  const [error] = errors;
  if (!error) return root;
  const line = text.slice(0, error.offset).split("\n").length;
  const cause = printParseErrorCode(error.error).replace(/\B[A-Z]/g, " $&");
  throw new PcseError("invalid_input", `line ${line} is not valid JSON (${cause.toLowerCase()})`);
}

/** Of two equal keys the last counts, as it does for the tools. */
export function nodeAt(root: Node | undefined, path: JsonPath): Node | undefined {
  return path.reduce<Node | undefined>((node, key) => {
    if (typeof key === "number") return node?.type === "array" ? node.children?.[key] : undefined;
    if (node?.type !== "object") return undefined;
    return node.children?.findLast((property) => property.children?.[0]?.value === key)?.children?.[1];
  }, root);
}

/** What stands between the brackets of an object or a list. */
export const insideOf = (text: string, container: Node): string =>
  text.slice(container.offset + 1, endOf(container) - 1);

export const replaceInside = (text: string, container: Node, inside: string): string =>
  splice(text, container.offset + 1, endOf(container) - 1, inside);

export const replaceValue = (text: string, node: Node, value: unknown): string =>
  splice(text, node.offset, endOf(node), JSON.stringify(value));

/** Adds a last member to an object, or with no key to a list, laid out like its neighbours. */
export function append(text: string, container: Node, key: string | undefined, value: unknown): string {
  const { lead, closing, render } = layoutOf(text, container);
  const member = lead + render(key, value);
  if (insideOf(text, container).trim() === "") return replaceInside(text, container, member + closing);

  const last = container.children?.at(-1);
  const tail = tokensIn(text, last ? endOf(last) : container.offset + 1, endOf(container) - 1);
  const hasTrailingComma = tail.some(isComma);
  // A comment after the last member is about that member, so ours goes below it.
  const place = tail.at(-1)?.end ?? (last ? endOf(last) : container.offset + 1);
  const breakOut = isLineComment(tail.at(-1)) && !lead.includes("\n") ? newlineOf(text) : "";
  const added = splice(text, place, place, breakOut + member + (hasTrailingComma ? "," : ""));
  return last && !hasTrailingComma ? splice(added, endOf(last), endOf(last), ",") : added;
}

/** Takes a value out of its object or list, with its key, the space before it and one comma. */
export function remove(text: string, node: Node): string {
  const member = node.parent?.type === "property" ? node.parent : node;
  const container = member.parent as Node;
  const siblings = container.children ?? [];
  const previous = siblings[siblings.indexOf(member) - 1];
  const next = siblings[siblings.indexOf(member) + 1];

  const gapStart = previous ? endOf(previous) : container.offset + 1;
  const before = tokensIn(text, gapStart, member.offset);
  const after = tokensIn(text, endOf(member), next?.offset ?? endOf(container) - 1);
  const comma = after.find(isComma) ?? before.find(isComma);

  const continuesLine = !/^,?[ \t]*\r?\n/.test(text.slice(endOf(member)));
  const wouldJoinComment = isLineComment(before.at(-1)) && continuesLine;
  const cuts = [
    { start: wouldJoinComment ? member.offset : (before.at(-1)?.end ?? gapStart), end: endOf(member) },
  ];
  if (comma) cuts.push(comma);
  return cuts
    .sort((a, b) => b.start - a.start)
    .reduce((rest, cut) => splice(rest, cut.start, cut.end, ""), text);
}

export const newlineOf = (text: string): string => (text.includes("\r\n") ? "\r\n" : "\n");

interface Layout {
  lead: string;
  closing: string;
  render(key: string | undefined, value: unknown): string;
}

function layoutOf(text: string, container: Node): Layout {
  const label = (key: string | undefined, colon: string): string =>
    key === undefined ? "" : JSON.stringify(key) + colon;
  if (isOnOneLine(text, container)) {
    return { lead: "", closing: "", render: (key, value) => label(key, ":") + JSON.stringify(value) };
  }
  const newline = newlineOf(text);
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const outer = indentAt(text, container.offset);
  const last = container.children?.at(-1);
  const lead = newline + (last ? indentAt(text, last.offset) : outer + step);
  return {
    lead,
    closing: newline + outer,
    render: (key, value) => label(key, ": ") + JSON.stringify(value, null, step).replaceAll("\n", lead),
  };
}

/** An empty container has no layout of its own, and follows the one around it. */
function isOnOneLine(text: string, node: Node | undefined): boolean {
  if (!node) return false;
  if (node.type === "property" || !node.children?.length) return isOnOneLine(text, node.parent);
  return !insideOf(text, node).includes("\n");
}

function indentAt(text: string, offset: number): string {
  const line = text.slice(text.lastIndexOf("\n", offset) + 1, offset);
  return line.slice(0, line.length - line.trimStart().length);
}

/** The commas and comments between two members. */
function tokensIn(text: string, from: number, to: number): Token[] {
  const scanner = createScanner(text);
  const tokens: Token[] = [];
  for (scanner.setPosition(from); scanner.getPosition() < to; ) {
    scanner.scan();
    const [start, end] = [scanner.getTokenOffset(), scanner.getPosition()];
    if (text.slice(start, end).trim() !== "") tokens.push({ start, end, text: text.slice(start, end) });
  }
  return tokens;
}

const isComma = (token: Token): boolean => token.text === ",";
const isLineComment = (token: Token | undefined): boolean => token?.text.startsWith("//") === true;
const endOf = (node: Node): number => node.offset + node.length;
const splice = (text: string, start: number, end: number, content: string): string =>
  text.slice(0, start) + content + text.slice(end);
