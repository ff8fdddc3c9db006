import type { Exchange } from "@pcse/types";
import type { Cue } from "../reading/lexicon.ts";
import { CODE } from "../reading/sentences.ts";
import { type CuedSentence, hasFamily, isSpoken, type Reading, readExchange } from "../reading/turns.ts";
import { Features, keyOf } from "./features.ts";

const SHOUTING = /\b[A-Z]{3,} [A-Z]{2,}\b|\b(?:NOT|NO|ONLY|NEVER|STOP|WHY|DONT|STILL)\b/;
const RAISED_VOICE = /[?!？！]{2}/;
const TRAILING_OFF = /\.\.\.|…|。。/;
const SHORT_TURN = 80;
const TONE_WINDOW = 300;
const RECENT_EXCHANGES = 6;
const MOST_PAIRS = 60;

const seen = new Uint8Array(4096);

const DECLINES: Cue = { name: "declines", family: "ordinary", key: keyOf("declines") };

const SETS_A_TASK: Cue = { name: "sets a task", family: "ordinary", key: keyOf("sets a task") };

/** Only "still" ties a fault to earlier work. */
const isNewFault = ({ family, name }: Cue): boolean =>
  (family === "failure" || family === "symptom") && name !== "says it is still so";

const closingOf = (exchange: Exchange): CuedSentence[] => readExchange(exchange).ending.slice(-2);

/**
 * The person's sentences. A "no" that answers the assistant's question is not the "no" of a correction, and a fault
 * that opens a session is not the assistant's.
 */
export function turnInContext(exchanges: readonly Exchange[], index: number): CuedSentence[] {
  const { turn } = readExchange(exchanges[index] as Exchange);
  const [first, ...rest] = turn;
  const previous = exchanges[index - 1];
  if (!previous) {
    return turn.map((sentence) => ({
      ...sentence,
      cues: sentence.cues.map((cue) => (isNewFault(cue) ? SETS_A_TASK : cue)),
    }));
  }
  if (!first || !closingOf(previous).some(({ asks }) => asks)) return turn;
  return [{ ...first, cues: first.cues.map((cue) => (cue.name === "a flat no" ? DECLINES : cue)) }, ...rest];
}

/** The share, in tenths, of the first word pairs of some sentences that the first ones of others hold too. */
function overlap(sentences: readonly CuedSentence[], others: readonly CuedSentence[]): number {
  const pairs = wordPairs(sentences);
  seen.fill(0);
  for (const slot of wordPairs(others)) seen[slot] = 1;
  let shared = 0;
  for (const slot of pairs) shared += seen[slot] as number;
  return Math.floor((10 * shared) / (pairs.length + 2));
}

function wordPairs(sentences: readonly CuedSentence[]): number[] {
  const slots: number[] = [];
  for (const { words } of sentences) {
    for (let index = 1; index < words.length; index++) {
      const first = words[index - 1] as number;
      const second = words[index] as number;
      if (first === CODE || second === CODE) continue;
      if (slots.push((first ^ (second >> 1)) & (seen.length - 1)) === MOST_PAIRS) return slots;
    }
  }
  return slots;
}

function describeTurn(features: Features, turn: CuedSentence[], text: string): void {
  const spoken = turn.filter(isSpoken);
  const pasted = turn.filter((sentence) => !isSpoken(sentence));
  features.cues("turn", spoken);
  features.cues("first sentence", spoken.slice(0, 1));
  features.cues("paste", pasted, ["symptom", "failure"]);
  features.wording("turn", spoken, 80);
  features.wording("first words", spoken, 4);
  features.kindred("kindred", spoken, 80);
  features.shape("shape", spoken, 60);
  // In a short turn, a cue is the whole message.
  if (text.length < SHORT_TURN) features.cues("short turn", turn);
  features.scale(
    "words",
    spoken.reduce((sum, { words }) => sum + words.length, 0),
    [2, 4, 8, 16, 32, 64],
  );
  features.scale("pasted lines", pasted.length, [1, 4]);
  features.flag("opens with a question", spoken[0]?.asks === true);
  features.scale("questions", spoken.filter(({ asks }) => asks).length, [1, 2]);
  describeLook(features, turn, text);
}

function describeReaction(features: Features, { opening, ending, assistant }: Reading): void {
  features.cues("reaction", opening);
  features.cues("first reaction", opening.slice(0, 1));
  features.wording("reaction", opening, 30);
  features.wording("first reaction", opening, 3);
  features.scale("reply", assistant.length, [1, 300, 1000, 1900]);
  features.flag("the reply reports work", hasFamily(ending, "progress"));
}

function describePrevious(features: Features, previous: Exchange): void {
  const before = readExchange(previous);
  const closing = closingOf(previous);
  for (const event of previous.events ?? []) if (event !== "asked") features.flag(event);
  features.cues("last reply", closing);
  features.flag(
    "after a question",
    closing.some(({ asks }) => asks),
  );
  features.flag("after work", hasFamily(before.ending, "progress"));
  features.scale("previous reply", before.assistant.length, [1, 200, 1000]);
  features.flag("after a correction", hasFamily(before.turn, "correction"));
  features.flag("after a failure", hasFamily(before.turn, "failure"));
  features.flag("after a symptom", hasFamily(before.turn, "symptom"));
  features.flag("after a concession", hasFamily(before.opening, "concession"));
}

const COMPLAINTS = ["correction", "objection", "failure", "symptom"];

/** One signal for each way in which the two sides can agree, since a sum cannot say "both" or "neither". */
function describeAgreement(features: Features, turn: CuedSentence[], opening: CuedSentence[]): void {
  const complains = COMPLAINTS.some((family) => hasFamily(turn, family));
  features.flag(
    `complains ${complains}, concedes ${hasFamily(opening, "concession")}, repairs ${hasFamily(opening, "repair")}`,
  );
}

/** Typed remarks differ in look from pasted reviews and logs. */
function describeLook(features: Features, turn: CuedSentence[], text: string): void {
  let words = 0;
  let names = 0;
  for (const sentence of turn) {
    words += sentence.words.length;
    for (const word of sentence.words) if (word === CODE) names++;
  }
  features.scale("share of code", Math.floor((10 * names) / (words + 1)), [1, 2, 4]);
  features.scale("lines", turn.filter(({ startsLine }) => startsLine).length, [2, 4, 8]);
  const head = text.slice(0, TONE_WINDOW);
  features.flag("opens with a capital", /^[A-Z]/.test(head));
  features.flag("shouting", SHOUTING.test(head));
  features.flag("raised voice", RAISED_VOICE.test(head));
  features.flag("trailing off", TRAILING_OFF.test(head));
}

function describeMood(features: Features, recent: readonly Reading[]): void {
  const complaints = recent.filter(({ turn }) => hasFamily(turn, "correction") || hasFamily(turn, "failure"));
  features.scale("recent corrections", complaints.length, [1, 2, 3]);
  features.scale(
    "recent concessions",
    recent.filter(({ opening }) => hasFamily(opening, "concession")).length,
    [1, 2],
  );
}

/** The person's turn at `index`, with what came before it and the opening of the reply to it. */
export function turnFeatures(exchanges: readonly Exchange[], index: number): Features {
  const features = new Features();
  const exchange = exchanges[index] as Exchange;
  const previous = exchanges[index - 1];
  const turn = turnInContext(exchanges, index);
  describeTurn(features, turn, exchange.user);
  describeReaction(features, readExchange(exchange));
  if (exchange.via === "rejection" || exchange.via === "command") features.flag(exchange.via);
  if (previous) describePrevious(features, previous);
  else {
    features.flag("opens the session");
    features.cues("opening turn", turn, ["objection"]);
  }
  describeMood(features, exchanges.slice(Math.max(0, index - RECENT_EXCHANGES), index).map(readExchange));
  describeAgreement(features, turn, readExchange(exchange).opening);
  features.scale("depth", index, [2, 4, 8]);
  return features;
}

/** The person's turn, for telling whether they ask what was meant. None where no phrase suggests it. */
export function puzzlementFeatures(exchanges: readonly Exchange[], index: number): Features | undefined {
  const { turn, opening, user } = readExchange(exchanges[index] as Exchange);
  if (!hasFamily(turn, "puzzlement")) return undefined;
  const features = new Features();
  describeTurn(features, turn, user);
  features.cues("reaction", opening);
  const previous = exchanges[index - 1];
  if (previous)
    features.scale("echoes the last reply", overlap(turn, readExchange(previous).ending), [1, 2, 4]);
  else features.flag("opens the session");
  return features;
}
