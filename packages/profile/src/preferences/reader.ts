// Turns the model's opinions of a message's sentences into candidates.
import type { Candidate } from "./candidate.ts";
import { tokensOf } from "./model/features.ts";
import { asks, type Opinion, opinionOf } from "./model/opinion.ts";
import { screenMargin } from "./model/screen.ts";
import { clausesOf, endOf, type Passage, partOf } from "./passages.ts";
import { ONCE, STANDING } from "./signs.ts";
import { wishesIn } from "./wishes.ts";

const CONFIDENCE: Record<Candidate["scope"], number> = { standing: 0.9, plain: 0.8, once: 0.8 };
/** The least probability of a code. A lasting one needs more, since it becomes active with no review. */
const SURE_FOR_NOW = 0.5;
const SURE_TO_LAST = 0.6;
const SURE_TO_LAST_IN_A_BRIEF = 0.75;
/** The screen errs in other ways than the network. Under this margin it casts doubt on a lasting wish. */
const CLEAR_MARGIN = 3;
const LEAST_TRUST = 0.6;
/** Two sentences that say nothing apart are read as one only if they are short, and the screen is in little doubt. */
const LONGEST_PAIR = 120;
const LEAST_MARGIN_OF_A_PAIR = 2;
/** A longer message is a brief for a task. The model was trained on no longer text. */
const LONGEST_REMARK = 240;
/** People put their wishes at the ends of a long message, so only this many sentences at each end are read. */
const MOST_AT_AN_END = 40;
const TURNS_TO_NOW = /^(?:but|though|但|不过|可是)/;

/** What the rest of a message means for one of its sentences. */
interface Setting {
  isBrief: boolean;
  /** Something in it is marked as for now only. */
  hasOnce: boolean;
  /** The model's opinion of the whole message, where that bears on its sentences. */
  whole?: () => Opinion;
}

const marginOf = ({ text }: Passage): number => screenMargin(tokensOf(text));

/** In a brief, a wish for now stands at either end, and a lasting one is marked. */
function endsAndMarked(passages: readonly Passage[]): Passage[] {
  return passages.filter(({ text }, at) => {
    const fromAnEnd = Math.min(at, passages.length - 1 - at);
    return (
      (fromAnEnd === 0 && text.length <= LONGEST_REMARK) ||
      (fromAnEnd < MOST_AT_AN_END && STANDING.test(text))
    );
  });
}

/** The catalogue's codes that a message's sentences ask for. */
export function readPassages(passages: readonly Passage[]): Candidate[] {
  const isBrief = passages.reduce((sum, { text }) => sum + text.length, 0) > LONGEST_REMARK;
  const likely = (isBrief ? endsAndMarked(passages) : passages).filter(
    (each) => marginOf(each) >= 0 || ONCE.test(each.text),
  );
  if (likely.length === 0) return [];
  const hasOnce = !isBrief && passages.some(({ text }) => ONCE.test(text));
  // With a "this time" about, two wishes may hold for different times, so neither is read in the light of the other.
  if (isBrief || hasOnce || passages.length === 1)
    return likely.flatMap(partsOf).flatMap((part) => readSentence(part, { isBrief, hasOnce }));

  const text = passages.map((each) => each.text).join(" ");
  let opinion: Opinion | undefined;
  const whole = (): Opinion => (opinion ??= opinionOf(text));
  const found = likely.flatMap((sentence) => readSentence(sentence, { isBrief, hasOnce, whole }));
  const [first, second, third] = passages;
  if (found.some(({ scope }) => scope !== "once") || !first || !second || third) return found;
  // "Those emoji! Cut them out." says it in neither sentence.
  const pair = { text, start: first.start };
  if (text.length > LONGEST_PAIR || marginOf(pair) < LEAST_MARGIN_OF_A_PAIR) return found;
  const ofPair = readSentence(pair, { isBrief, hasOnce }).filter(
    ({ scope }) => scope === "standing" || found.length === 0,
  );
  return ofPair.length === 0
    ? found
    : ofPair.map((each) => ({ ...each, start: first.start, end: endOf(second) }));
}

/** A sentence, or its two parts where it turns to the present: "I like detail, but this time be brief". */
function partsOf(sentence: Passage): Passage[] {
  const turn = clausesOf(sentence).find(({ text }) => ONCE.test(text));
  const at = turn && TURNS_TO_NOW.test(turn.text) ? turn.start - sentence.start : 0;
  return at === 0 ? [sentence] : [partOf(sentence, 0, at), partOf(sentence, at)];
}

function readSentence(sentence: Passage, { isBrief, hasOnce, whole }: Setting): Candidate[] {
  const alone = opinionOf(sentence.text);
  if (asks(alone) < SURE_FOR_NOW / 2) return [];
  const among = whole?.() ?? alone;
  const mean = (kind: "plain" | "standing"): number => (alone[kind] + among[kind]) / 2;
  const isAsked = (asks(alone) + asks(among)) / 2;
  if (isAsked < SURE_FOR_NOW) return [];
  const lasts = Math.min(mean("plain") + mean("standing"), 1 - among.once);

  // An unmarked request is for the task that it comes with.
  const isGeneral = mean("standing") > mean("plain");
  const mayLast =
    !ONCE.test(sentence.text) &&
    (isBrief ? isGeneral && STANDING.test(sentence.text) : isGeneral || !hasOnce);
  const trust = Math.min(1, LEAST_TRUST + ((1 - LEAST_TRUST) * marginOf(sentence)) / CLEAR_MARGIN);
  const sureToLast = isBrief ? SURE_TO_LAST_IN_A_BRIEF : SURE_TO_LAST;

  return wishesIn(sentence, alone).flatMap(({ code, chance, place }): Candidate | [] => {
    const isLasting = mayLast && chance * lasts * trust >= sureToLast;
    if (!isLasting && chance * isAsked < SURE_FOR_NOW) return [];
    const scope = isLasting ? (isGeneral ? "standing" : "plain") : "once";
    return {
      code,
      confidence: CONFIDENCE[scope],
      source: "rules",
      start: place.start,
      end: endOf(place),
      scope,
    };
  });
}
