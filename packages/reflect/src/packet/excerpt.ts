import { sentences, stripControls } from "@pcse/text";

/** Stands where something was left out. A citation cannot run across it unnoticed. */
const GAP = " … ";

/** A line break would let a message pass for another, or for a heading. */
export const oneLine = (text: string): string => stripControls(text).replace(/\s+/g, " ").trim();

/** The start of a line, cut at a space where one is near. */
export function cut(line: string, length: number): string {
  if (line.length <= length) return line;
  const room = line.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "");
  const lastSpace = room.lastIndexOf(" ");
  return `${lastSpace > length * 0.8 ? room.slice(0, lastSpace) : room}…`;
}

/** A sentence of a message, and how likely it is to state a way of working. */
export interface WeighedSentence {
  text: string;
  weight: number;
}

export const weighSentences = (text: string, weigh: (sentence: string) => number): WeighedSentence[] =>
  sentences(text).map((sentence) => ({ text: oneLine(sentence.text), weight: weigh(sentence.text) }));

/** The opening says what a message is about, and a rule is often added at its end. */
const OPENING_WEIGHT = 0.3;
const CLOSING_WEIGHT = 0.1;
/** A shorter stump of a sentence says nothing. */
const SHORTEST_STUMP = 80;

/** The message in about `length` characters: its weightiest sentences, in their order. */
export function excerpt(all: readonly WeighedSentence[], length: number): string {
  const weightAt = (index: number): number =>
    (all[index]?.weight ?? 0) +
    (index === 0 ? OPENING_WEIGHT : index === all.length - 1 ? CLOSING_WEIGHT : 0);
  const kept: (string | undefined)[] = all.map(() => undefined);
  let room = length;
  for (const index of [...all.keys()].sort((a, b) => weightAt(b) - weightAt(a))) {
    const { text } = all[index] as WeighedSentence;
    if (text.length > room && room < SHORTEST_STUMP) continue;
    kept[index] = cut(text, room);
    room -= Math.min(room, text.length + 1);
  }
  return kept
    .map((text, index) => (text === undefined ? (index > 0 && !kept[index - 1] ? "" : GAP) : ` ${text}`))
    .join("")
    .replace(/ {2,}/g, " ")
    .replaceAll("… …", "…")
    .trim();
}
