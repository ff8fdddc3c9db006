/** People put instructions at the ends of a long message. The middle is what they pasted. */
const HEAD = 4000;
const TAIL = 1000;

/** How prompts open that a tool or another agent wrote. */
const TEMPLATE =
  /^\s*(?:implement the following plan|caveat: the messages below|---\s+(?:name|description):|you are (?:performing|acting as|reviewing|tasked)|you are an? [^.\n]{0,60}(?:reviewer|agent)\b)/i;

const HEADING = /^#{1,4} \S/gm;
const STEP = /^\d{1,2}\. \S/gm;
const SUBSTEP = /^ {2,6}[-*] \S/gm;
const MIN_DOCUMENT_LENGTH = 600;

/** Takes out of a turn's own words the prose that was pasted or expanded. What remains keeps its place. */
export function proseOf(own: string): string {
  if (TEMPLATE.test(own.slice(0, 200))) return "";
  return unwrap(withoutMiddle(withoutDocument(own)));
}

function withoutMiddle(text: string): string {
  if (text.length <= HEAD + TAIL) return text;
  const headEnd = text.lastIndexOf("\n", HEAD) + 1 || HEAD;
  const tailStart = text.indexOf("\n", text.length - TAIL) + 1 || text.length - TAIL;
  return text.slice(0, headEnd) + "\n".padStart(tailStart - headEnd) + text.slice(tailStart);
}

/** Where the first match stands, if there are at least `least` of them. */
function firstOfMany(text: string, pattern: RegExp, least: number): number | undefined {
  let first: number | undefined;
  let count = 0;
  for (const { index } of text.matchAll(pattern)) {
    first ??= index;
    if (++count === least) return first;
  }
  return undefined;
}

/**
 * A long text with headings, or with numbered steps that have steps of their own, is a plan, a report or an
 * expanded command. Only what leads up to it was typed.
 */
function withoutDocument(text: string): string {
  if (text.length < MIN_DOCUMENT_LENGTH) return text;
  const procedure = firstOfMany(text, SUBSTEP, 4) === undefined ? undefined : firstOfMany(text, STEP, 3);
  return text.slice(0, Math.min(firstOfMany(text, HEADING, 3) ?? Infinity, procedure ?? Infinity));
}

const WRAP = /\r?\n(?<=[a-z,]\r?\n) {0,8}(?=[a-z])/g;
const MIN_WRAPPED_LINE = 60;

/** Joins the lines that an editor wrapped. Tabs pad the joint, since a run of spaces ends a clause. */
function unwrap(text: string): string {
  return text.replace(WRAP, (joint, at: number) => {
    const isFull = at >= MIN_WRAPPED_LINE && !text.slice(at - MIN_WRAPPED_LINE, at).includes("\n");
    return isFull ? " ".padEnd(joint.length, "\t") : joint;
  });
}
