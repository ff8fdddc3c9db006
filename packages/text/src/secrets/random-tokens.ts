import { isNamedAsHash, isPath, UUID } from "./ordinary.ts";
import { randomness } from "./randomness.ts";
import type { Span } from "./span.ts";

const SHORTEST = 8;
const ENOUGH_BITS = 12;
/** Without a digit or mixed case it may be an abbreviation, or a word of another language. */
const ENOUGH_BITS_OF_LETTERS = 24;
/** A path may hold a hash or a temporary folder's id, but not a whole key in mixed case. */
const ENOUGH_BITS_IN_PATH = 40;

/** Between quotes, spaces and the marks that part a name from its value. */
const TOKEN = /(?:[!#-&(-+\--9?-_a-~]|:(?=[\d\\])){8,}/g;
const RUN = /[A-Za-z\d]+/g;
const HEX = /^(?:0x)?(?:[\da-f]+|[\dA-F]+)$/;
const PASSWORD_MARK = /[!#$%&*+?@^~]/;
/** A capital, a small letter, a digit and a mark, as sign-up forms demand: `Summer2024!`. */
const BY_THE_RULES =
  /^(?=.*[A-Z])(?=.*[a-z])(?=.*\d)(?=.*[!#$%&*@^])(?!.*%[\dA-F]{2}|\*\*|.*#L\d)[\w!#$%&*@^]{8,32}(?=[.)]?$)/;

interface Run extends Span {
  bits: number;
}

/** Tokens that look random, with no word needed to say that they are secrets. */
export function findRandomTokens(text: string): Span[] {
  const spans: Span[] = [];
  for (const { 0: found, index } of text.matchAll(TOKEN)) {
    if (found.length < 16 && /^[A-Za-z][a-z]+\W?$/.test(found) && randomness(found.slice(0, -1)) < 0)
      continue;
    const token = found.replace(UUID, (id) => " ".repeat(id.length));
    const password = BY_THE_RULES.exec(token)?.[0];
    if (password) spans.push({ start: index, end: index + password.length });
    else
      for (const { start, end } of randomParts(token, text, index))
        spans.push({ start: index + start, end: index + end });
  }
  return spans;
}

function randomParts(token: string, text: string, offset: number): Span[] {
  const isInPath = !token.startsWith("//") && isPath(token.replace(/^[([*]+|[.)\]*]+$/g, ""));
  const runs = Array.from(token.matchAll(RUN), ({ 0: run, index }): Run => {
    const end = index + run.length;
    if (isInPath && !(/[A-Z]/.test(run) && /[a-z]/.test(run))) return { start: index, end, bits: 0 };
    if (!HEX.test(run)) return { start: index, end, bits: randomness(run) };
    // A quote may have cut a hash short.
    const isKey = isHexKey(run) && !isNamedAsHash(text, offset + index) && text[offset + end] !== "…";
    return { start: index, end, bits: isKey ? Infinity : 0 };
  });

  const parts: Span[] = [];
  let first = 0;
  let bits = 0;
  for (const [last, run] of runs.entries()) {
    if (run.start < (parts.at(-1)?.end ?? 0)) continue;
    const joint = token.slice(runs[last - 1]?.end ?? 0, run.start);
    bits += PASSWORD_MARK.test(joint) ? 3 : -3;
    if (last === 0 || bits <= 0) [first, bits] = [last, 0];
    bits += run.bits;
    if (bits < ENOUGH_BITS) continue;
    const stretch = token.slice(runs[first]?.start, run.end);
    if (stretch.length < SHORTEST || bits < enoughFor(stretch, isInPath)) continue;
    parts.push(widened(token, runs, first, last));
    bits = 0;
  }
  return parts;
}

/** A commit hash has 40 digits, or is cut to a dozen at most. A memory address has up to 16. */
const isHexKey = (run: string): boolean =>
  run.length > (run.startsWith("0x") ? 18 : 12) &&
  (run.length !== 40 || /[A-F]/.test(run)) &&
  /\d/.test(run) &&
  (/[a-f]/i.test(run) || run.length > 24);

function enoughFor(stretch: string, isInPath: boolean): number {
  if (isInPath) return ENOUGH_BITS_IN_PATH;
  return /\d|[a-z][A-Z].*[a-z][A-Z]/.test(stretch) ? ENOUGH_BITS : ENOUGH_BITS_OF_LETTERS;
}

/** With all that may be a part of the same secret: up to the nearest word that a dot, a slash or a bracket sets off. */
function widened(token: string, runs: Run[], first: number, last: number): Span {
  const belongs = (run: Run | undefined, joint: string): run is Run =>
    run !== undefined &&
    !joint.includes(" ") &&
    (!/[./\\()[\]@?:]/.test(joint) || run.bits > -2 || run.end - run.start < 3);
  let { start } = runs[first] as Run;
  let { end } = runs[last] as Run;
  for (let at = first - 1, run = runs[at]; belongs(run, token.slice(run?.end, start)); run = runs[--at])
    start = run.start;
  for (let at = last + 1, run = runs[at]; belongs(run, token.slice(end, run?.start)); run = runs[++at])
    end = run.end;
  while (PASSWORD_MARK.test(token[start - 1] ?? "")) start--;
  while (PASSWORD_MARK.test(token[end] ?? "")) end++;
  return { start, end };
}
