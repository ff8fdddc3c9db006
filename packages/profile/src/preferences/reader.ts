// Turns the model's opinion of a message into candidates.
import { sentences } from "@pcse/text";
import { familyOf } from "../catalogue/codes.ts";
import type { Candidate } from "./candidate.ts";
import { asks, opinionOf } from "./model/opinion.ts";
import { passesScreen } from "./model/screen.ts";
import { clausesOf, endOf, type Passage, partOf } from "./passages.ts";
import { ONCE, STANDING } from "./signs.ts";

const CONFIDENCE: Record<Candidate["scope"], number> = { standing: 0.9, plain: 0.8, once: 0.8 };
/** The least probability of a code. A lasting one needs more, since it becomes active with no review. */
const SURE_FOR_NOW = 0.5;
const SURE_TO_LAST = 0.6;
/** A sentence that is read without the rest of its message needs more still. */
const SURE_OF_A_SENTENCE = 0.8;
/** A standing wish need not recur to stay active. With no mark such as "always", it must leave next to no doubt. */
const SURE_TO_STAND = { marked: 0.7, unmarked: 0.9 };
/** A longer message is a brief for a task. The model was trained on no longer text. */
const LONGEST_REMARK = 240;
/** People put their wishes at the ends of a long message, so only this many sentences at each end are read. */
const MOST_AT_AN_END = 40;
const TURNS_TO_NOW = /^(?:but|though|但|不过|可是)/;

/** What the rest of a message means for a part of it. */
interface Setting {
  isBrief: boolean;
  /** Something in it is marked as for now only. */
  hasOnce: boolean;
}

const isLong = (passages: readonly Passage[]): boolean =>
  passages.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_REMARK;

/** In a brief, a wish for now stands at either end, and a lasting one is marked. */
function likelyInBrief(passages: readonly Passage[]): Passage[] {
  return passages.filter((passage, at) => {
    const fromAnEnd = Math.min(at, passages.length - 1 - at);
    const isRead =
      (fromAnEnd === 0 && passage.text.length <= LONGEST_REMARK) ||
      (fromAnEnd < MOST_AT_AN_END && STANDING.test(passage.text));
    return isRead && passesScreen([passage]);
  });
}

/** Whether a message is worth reading. It takes the text as typed, so that most are spared normalising too. */
export function mayAsk(message: string): boolean {
  const typed = sentences(message);
  return isLong(typed) ? likelyInBrief(typed).length > 0 : passesScreen(typed);
}

/** The catalogue's codes that a message's sentences ask for. */
export function readPassages(passages: readonly Passage[]): Candidate[] {
  const isBrief = isLong(passages);
  const hasOnce = !isBrief && passages.some(({ text }) => ONCE.test(text));
  if (!isBrief && !hasOnce) return readRemark(passages);
  // With a "this time" about, two wishes may hold for different times, so neither is read in the light of the other.
  const parts = (isBrief ? likelyInBrief(passages) : passages).flatMap(partsOf);
  return parts.flatMap((part) =>
    readTogether([part], { isBrief, hasOnce }, isBrief ? SURE_OF_A_SENTENCE : SURE_TO_LAST),
  );
}

/** A short message is read whole, as "Those emoji! Cut them out." must be. A sentence that is sure alone goes first. */
function readRemark(passages: readonly Passage[]): Candidate[] {
  const setting = { isBrief: false, hasOnce: false };
  const ofWhole = readTogether(passages, setting);
  if (passages.length === 1) return ofWhole;
  const lasting = ofWhole.filter(({ scope }) => scope !== "once").map(({ code }) => code);
  const lasts = lasting.length > 0;
  const ofSentences = passages
    .filter((sentence) => lasts || STANDING.test(sentence.text))
    .flatMap((sentence) => readTogether([sentence], setting, SURE_OF_A_SENTENCE))
    .filter(
      ({ code, scope }) => !lasting.includes(code) && (scope === "standing" || (lasts && scope === "plain")),
    );
  const spoken = new Set(ofSentences.map(({ code }) => familyOf(code)));
  return [...ofSentences, ...ofWhole.filter(({ code }) => !spoken.has(familyOf(code)))];
}

/** A sentence, or its two parts where it turns to the present: "I like detail, but this time be brief". */
function partsOf(sentence: Passage): Passage[] {
  const turn = ONCE.test(sentence.text) && clausesOf(sentence).find(({ text }) => ONCE.test(text));
  const at = turn && TURNS_TO_NOW.test(turn.text) ? turn.start - sentence.start : 0;
  return at === 0 ? [sentence] : [partOf(sentence, 0, at), partOf(sentence, at)];
}

function readTogether(
  passages: readonly Passage[],
  { isBrief, hasOnce }: Setting,
  sureToLast = SURE_TO_LAST,
): Candidate[] {
  const text = passages.map((each) => each.text).join(" ");
  const opinion = opinionOf(text);
  if (!opinion) return [];

  // An unmarked request is for the task that it comes with.
  const isGeneral = opinion.standing > opinion.plain;
  const isMarked = STANDING.test(text);
  const mayLast = !ONCE.test(text) && (isBrief ? isGeneral && isMarked : isGeneral || !hasOnce);
  const lasts = mayLast ? opinion.plain + opinion.standing : 0;

  return [...opinion.codes].flatMap(([code, chance]): Candidate | [] => {
    const isLasting = chance * lasts >= sureToLast;
    if (!isLasting && chance * asks(opinion) < SURE_FOR_NOW) return [];
    const stands = isGeneral && chance * lasts >= SURE_TO_STAND[isMarked ? "marked" : "unmarked"];
    const scope = isLasting ? (stands ? "standing" : "plain") : "once";
    return { code, confidence: CONFIDENCE[scope], source: "rules", ...placeOf(code, passages), scope };
  });
}

/** The clause or the sentence that asks for a code by itself, or else all of the sentences. */
function placeOf(code: string, passages: readonly Passage[]): { start: number; end: number } {
  const sentence = clearestOf(code, passages);
  const place = sentence ? [clearestOf(code, clausesOf(sentence)) ?? sentence] : passages;
  return { start: Math.min(...place.map(({ start }) => start)), end: Math.max(...place.map(endOf)) };
}

function clearestOf(code: string, parts: readonly Passage[]): Passage | undefined {
  if (parts.length === 1) return parts[0];
  const chances = parts.map(({ text }) => {
    const opinion = opinionOf(text);
    return opinion ? asks(opinion) * (opinion.codes.get(code) ?? 0) : 0;
  });
  const best = Math.max(...chances);
  return best >= SURE_FOR_NOW ? parts[chances.indexOf(best)] : undefined;
}
