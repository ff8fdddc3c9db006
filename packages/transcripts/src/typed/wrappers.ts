import { type Element, isElement, type Piece, piecesOf } from "./pieces.ts";
import { joined, withoutOuterRules } from "./rule-lines.ts";
import { isCompound, isHarnessElement, namesEnvelope, namesNotice, namesPaste, namesSpeech } from "./tags.ts";

export interface Unwrapped {
  text: string;
  /** The elements that were taken off. */
  wrappers: Element[];
}

const PAGE_CONTENT =
  /^\s*(?:<(?:div|span|p|a|button|li|ul|img|h[1-6]|template|slot|[A-Z]\w*)[\s/>]|\{[^"\n]*\}\s*$)/;
const PAGE_ATTRIBUTE = /\s(?:class|className|style|slot|on[A-Z]\w+)=|=\{/;
/** The elements in which a voice session passes on what was said. */
const SPOKEN = ["input", "text", "transcript", "utterance"];
/** A person does not call themselves "the user", nor tell the model its role above a labelled request. */
const SPEAKS_FOR_A_TOOL = /\b[Tt]he user\b|^User \w+|^You are\b/m;
const ENTITIES: Record<string, string> = { lt: "<", gt: ">", quot: '"', apos: "'", amp: "&" };

/** `before` is the text since the last wrapper. */
function isWrapper(element: Element, before: string): boolean {
  const { name, attributes, content, isAlone } = element;
  if (namesEnvelope(name) || namesPaste(name)) return false;
  // The person announces it, or has just spoken of it.
  if (isAlone && (/[:：][ \t]*\r?\n$/.test(before) || (isCompound(name) && before.includes(name))))
    return false;
  // "<system-reminder> and </system-reminder> are noise" is a sentence.
  if (isHarnessElement(element)) return isAlone || !/^[ ,]|^(?:\.{3}|…)?$/.test(content);
  if (!isAlone || !isCompound(name) || PAGE_CONTENT.test(content) || PAGE_ATTRIBUTE.test(attributes))
    return false;
  // Below a request, a name such as UserCard is a component's.
  return before === "" || !/^[A-Z][a-z]/.test(name) || /[-_]/.test(name);
}

/** The request that a wrapper carries inside it, such as the words that a voice session passes on. */
function requestWithin({ name, content }: Element): string[] {
  if (namesNotice(name) || content.includes("transcript_tail_flush")) return [];
  const isSpeech = namesSpeech(name);
  return piecesOf(content)
    .filter(isElement)
    .filter((child) => namesEnvelope(child.name) || (isSpeech && SPOKEN.includes(child.name)))
    .map(({ content: words }) =>
      isSpeech ? words.replace(/&(\w+);/g, (whole, entity: string) => ENTITIES[entity] ?? whole) : words,
    );
}

/** A message without the elements that tools put before, within or after it. */
export function withoutWrappers(message: string): Unwrapped {
  if (!message.includes("<")) return { text: message.trim(), wrappers: [] };
  const wrappers: Element[] = [];
  const stretches: Piece[][] = [[]];
  let before = "";
  for (const piece of piecesOf(message)) {
    if (isElement(piece) && isWrapper(piece, before)) {
      wrappers.push(piece);
      stretches.push([]);
      before = "";
    } else {
      stretches.at(-1)?.push(piece);
      if (piece.text.trim() !== "") before = piece.text;
    }
  }
  const textOf = (shown: (piece: Piece) => string): string =>
    joined(stretches.map((pieces) => pieces.map(shown).join("")));

  const isEnvelope = (piece: Piece): piece is Element =>
    isElement(piece) && piece.isAlone && namesEnvelope(piece.name);
  const envelopes = stretches.flat().filter(isEnvelope);
  if (envelopes.length > 0) {
    const outside = withoutOuterRules(textOf((piece) => (isEnvelope(piece) ? "" : piece.text)));
    if (outside === "" || SPEAKS_FOR_A_TOOL.test(outside))
      return { text: joined(envelopes.map(({ content }) => content)), wrappers };
  }
  const text = textOf((piece) =>
    isElement(piece) && namesPaste(piece.name) ? piece.content.replace(/^\r?\n|\r?\n$/g, "") : piece.text,
  );
  if (text !== "") return { text: withoutPasteTags(text), wrappers };
  const requests = wrappers.flatMap(requestWithin);
  return { text: requests.length === 1 ? joined(requests) : "", wrappers };
}

/** A paste may also begin in the middle of a line. Only the client's own tags carry an id. */
const withoutPasteTags = (text: string): string =>
  text.includes("</pasted_content id=")
    ? text.replace(/(?<!`)(?:<pasted_content id="\w+">\n|\n<\/pasted_content id="\w+">)/g, "")
    : text;
