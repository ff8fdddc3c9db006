// A paste has no marks, and many of its lines read like prose. So each line is judged by its company.
import { introducesPaste, kindOf, type LineKind, soundsTyped } from "./line-kinds.ts";

/** Lines with no empty one between them; `end` is exclusive. */
interface Paragraph {
  start: number;
  end: number;
}

const INDENTED = /^(?:\t| {2})/;
const COMMENT_OR_REMOVAL = /^\s*#|^-\S/;
const DIFF_BODY = /^[-+ ]/;

/** For each line, whether it was pasted. */
export function findPastedLines(lines: readonly string[]): boolean[] {
  const kinds = lines.map(kindOf);
  const pasted = kinds.map((kind) => kind !== "prose" && kind !== "empty");
  if (lines.length === 1) return pasted;

  const paragraphs = paragraphsOf(kinds);
  for (const paragraph of paragraphs) markAroundMachineLines(paragraph, lines, kinds, pasted);
  markIntroduced(lines, kinds, pasted);
  markReview(paragraphs, lines, kinds, pasted);
  markIndentedContinuations(paragraphs, lines, kinds, pasted);
  return pasted;
}

function paragraphsOf(kinds: readonly LineKind[]): Paragraph[] {
  const paragraphs: Paragraph[] = [];
  kinds.forEach((kind, index) => {
    if (kind === "empty") return;
    const last = paragraphs.at(-1);
    if (last?.end === index) last.end++;
    else paragraphs.push({ start: index, end: index + 1 });
  });
  return paragraphs;
}

/** All from a paragraph's first machine line to its last is one paste, and it goes on until the person speaks. */
function markAroundMachineLines(
  { start, end }: Paragraph,
  lines: readonly string[],
  kinds: readonly LineKind[],
  pasted: boolean[],
): void {
  const own = kinds.slice(start, end);
  if (!own.includes("machine")) return;
  let from = start + own.indexOf("machine");
  let to = start + own.lastIndexOf("machine") + 1;
  const isBlock = to - from > 1 || end - to > 1;
  const goesOn = (line = ""): boolean =>
    DIFF_BODY.test(line) || INDENTED.test(line) || (isBlock && !soundsTyped(line));

  while (from > start && COMMENT_OR_REMOVAL.test(lines[from - 1] ?? "")) from--;
  while (to < end && goesOn(lines[to])) to++;
  pasted.fill(true, from, to);
}

/** The paragraph after "I get this error:". */
function markIntroduced(lines: readonly string[], kinds: readonly LineKind[], pasted: boolean[]): void {
  for (let index = 0; index < lines.length; index++) {
    if (pasted[index] || kinds[index] === "empty" || !introducesPaste(lines[index] ?? "")) continue;
    let next = index + 1;
    // A line of spaces is a region that was blanked, and that was the paste.
    if (lines[next] === "" || lines[next] === "\r") next++;
    if (kinds[next] !== "prose") continue;
    do pasted[next++] = true;
    while (kinds[next] === "prose" && !soundsTyped(lines[next] ?? ""));
  }
}

/** A bot's comment runs from the title above its label until the person speaks. */
function markReview(
  paragraphs: readonly Paragraph[],
  lines: readonly string[],
  kinds: readonly LineKind[],
  pasted: boolean[],
): void {
  let sinceLabel = -1;
  paragraphs.forEach(({ start, end }, index) => {
    const label = kinds.slice(start, end).indexOf("review");
    if (label >= 0) {
      const title = label > 0 ? start + label - 1 : (paragraphs[index - 1]?.end ?? 0) - 1;
      if (title >= 0 && !soundsTyped(lines[title] ?? "")) pasted[title] = true;
      pasted.fill(true, start + label, end);
      // A label with its comment right below it has had its first paragraph.
      sinceLabel = start + label + 1 < end ? 1 : 0;
    } else if (sinceLabel === 0 || (sinceLabel > 0 && !soundsTyped(lines[start] ?? ""))) {
      pasted.fill(true, start, end);
      sinceLabel++;
    } else {
      sinceLabel = -1;
    }
  });
}

/** Output and code have empty lines too. An indented paragraph after a paste belongs to it. */
function markIndentedContinuations(
  paragraphs: readonly Paragraph[],
  lines: readonly string[],
  kinds: readonly LineKind[],
  pasted: boolean[],
): void {
  paragraphs.forEach(({ start, end }, index) => {
    const before = (paragraphs[index - 1]?.end ?? 0) - 1;
    if (!pasted[before] || kinds[before] === "quoted") return;
    for (let line = start; line < end && INDENTED.test(lines[line] ?? ""); line++) pasted[line] = true;
  });
}
