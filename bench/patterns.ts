// Usage: npm run bench -- patterns [--files]
// Counts the product's lines that hold a regular expression or a list of words to look for, secrets aside.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseSync } from "oxc-parser";

const ROOT = fileURLToPath(new URL("../", import.meta.url));
const LEFT_OUT = /\/secrets\/|\.generated\.ts$/;
/** Stored hashes and trained models depend on these, so they cannot change. */
const FROZEN = /\/classifier\/src\/v1\/|\/profile\/src\/identity\//;
/** These read what people and assistants write. The rest parse file formats, paths, options and programs' messages. */
const READS_LANGUAGE = /^packages\/(?:classifier|compiler|core|profile|reflect|scorer[\w-]*|style|text)\//;
const MAKES_PATTERNS = new Set(["RegExp", "anyOf", "wordList", "containing", "opening"]);
/** The source of a pattern, or a list of at least eight bare words. */
const PATTERN_TEXT = /\S\|\S|\(\?[:=!<]|\\[bdsw]|^\s*(?:[\p{Ll}\p{Lo}_'-]+\s+){7,}[\p{Ll}\p{Lo}_'-]+\s*$/u;

interface Node {
  type: string;
  start: number;
  end: number;
  name?: string;
  callee?: Node;
  regex?: unknown;
  value?: unknown;
}

const isNode = (value: unknown): value is Node =>
  typeof value === "object" && value !== null && "type" in value;
const childrenOf = (node: object): Node[] => Object.values(node).flat().filter(isNode);
const within = (node: Node): Node[] => [node, ...childrenOf(node).flatMap(within)];

const isRegex = ({ regex, callee }: Node): boolean =>
  regex !== undefined || MAKES_PATTERNS.has(callee?.name ?? "");

function isPatternText({ type, value }: Node): boolean {
  const text = type === "TemplateElement" ? (value as { cooked: string }).cooked : value;
  return typeof text === "string" && PATTERN_TEXT.test(text);
}

/** A constant that holds a pattern counts whole. Within a function, only the pattern's own lines do. */
function patternsIn(statement: Node): Node[] {
  const nodes = within(statement);
  if (nodes.some(({ type }) => /Function|Class/.test(type))) return nodes.filter(isRegex);
  return nodes.some((node) => isRegex(node) || isPatternText(node)) ? [statement] : [];
}

function count(path: string): { path: string; lines: number } {
  const source = readFileSync(ROOT + path, "utf8");
  const lineOf = (offset: number): number => source.slice(0, offset).split("\n").length;
  const lines = new Set<number>();
  for (const { start, end } of childrenOf(parseSync(path, source).program).flatMap(patternsIn)) {
    for (let line = lineOf(start); line <= lineOf(end); line++) lines.add(line);
  }
  return { path, lines: lines.size };
}

const files = execFileSync("git", ["ls-files", "packages/*/src/*.ts", "apps/*/src/*.ts"], {
  cwd: ROOT,
  encoding: "utf8",
})
  .split("\n")
  .filter((path) => path && !LEFT_OUT.test(path))
  .map(count)
  .filter(({ lines }) => lines > 0);

const byPart = new Map<string, number>();
for (const { path, lines } of files) {
  const part = FROZEN.test(path) ? "frozen for 0.1.0" : (path.split("/")[1] as string);
  const name = process.argv.includes("--files") ? path : part;
  byPart.set(name, (byPart.get(name) ?? 0) + lines);
}
for (const [name, lines] of [...byPart].sort(([, a], [, b]) => b - a))
  console.log(String(lines).padStart(5), name);
const sum = (some: typeof files): number => some.reduce((total, { lines }) => total + lines, 0);
const language = sum(files.filter(({ path }) => READS_LANGUAGE.test(path)));
console.log(`${language} lines read language (target: under 1,500), and there are ${sum(files)} in all.`);
