import type { Exchange } from "@pcse/types";
import { type CuedSentence, hasFamily, type Reading, readExchange } from "../reading/turns.ts";
import { Features } from "./features.ts";

const offers = (sentence: CuedSentence): boolean => sentence.cues.some(({ family }) => family === "offer");
const needs = (sentence: CuedSentence): boolean => sentence.cues.some(({ family }) => family === "need");
const recommends = (sentence: CuedSentence): boolean =>
  sentence.cues.some(({ name }) => name === "recommends");
const isItem = ({ kind }: CuedSentence): boolean => kind === "item";

/** A question, a request for an answer, or an offer. */
const addressesPerson = (sentence: CuedSentence): boolean =>
  sentence.asks || needs(sentence) || offers(sentence);

function describeQuestions(features: Features, ending: CuedSentence[]): void {
  const questions = ending.filter(({ asks }) => asks);
  features.cues("question", questions);
  features.cues("last question", questions.slice(-1));
  features.cues("first question", questions.slice(0, 1));
  for (const question of questions.slice(-3)) features.wording("question opening", [question], 3);
  features.scale("questions", questions.length, [1, 2, 3, 5]);
  features.scale("listed questions", questions.filter(isItem).length, [1, 2]);
  features.scale("question share", Math.floor((10 * questions.length) / (ending.length || 1)), [2, 4, 7]);
  features.scale(
    "questions that offer nothing",
    questions.filter((question) => !offers(question)).length,
    [1, 2, 3],
  );
  features.flag("ends with a question", ending.at(-1)?.asks === true);
}

function describeClosing(features: Features, ending: CuedSentence[]): void {
  const prose = ending.filter((sentence) => !isItem(sentence));
  features.cues(
    "statement",
    prose.slice(-5).filter(({ asks }) => !asks),
  );
  features.cues("last prose", prose.slice(-1));
  features.cues("last sentence", ending.slice(-1));
  features.cues("body", ending, ["progress", "need"]);
  features.wording("last sentence", ending.slice(-1), 24);
  features.scale(
    "needs that offer nothing",
    ending.slice(-6).filter((sentence) => needs(sentence) && !offers(sentence)).length,
    [1, 2],
  );
  const items = ending.filter((sentence) => isItem(sentence) && sentence.startsLine);
  features.scale("items", items.length, [2, 4, 7]);
  features.wording(
    "items",
    items.slice(-5).map((item) => ({ ...item, words: item.words.slice(0, 3) })),
    20,
  );
  features.flag(
    "has a heading",
    ending.some(({ kind }) => kind === "heading"),
  );
  features.flag("ends with a list", ending.at(-1)?.kind === "item");
}

/** Where the last thing that is put to the person stands among the lists and the prose. */
function describeLayout(features: Features, ending: CuedSentence[]): void {
  features.wording("requests", ending.filter(addressesPerson).reverse(), 60);
  const last = ending.findLastIndex(addressesPerson);
  const after = ending.slice(last + 1);
  const proseAfter = after.filter((sentence) => !isItem(sentence));
  features.flag("a list comes before the question", ending.slice(Math.max(0, last - 4), last).some(isItem));
  features.flag("a list follows the question", after[0]?.kind === "item");
  // A question that offers nothing, with options under it or above it, is the usual form of a choice.
  const question = ending.findLastIndex((sentence) => sentence.asks && !isItem(sentence));
  const asked = ending[question];
  if (asked && !offers(asked)) {
    features.flag("options follow", ending.slice(question + 1, question + 4).some(isItem));
    features.flag("the last question offers nothing");
  }
  features.scale("sentences after the question", proseAfter.length, [1, 2, 4]);
  features.scale(
    "lines after the question",
    proseAfter.filter(({ startsLine }) => startsLine).length,
    [1, 2, 3],
  );
}

function describeRequest(features: Features, { turn, user }: Reading): void {
  features.cues("request", turn.slice(0, 2), ["ordinary"]);
  features.flag(
    "answers a question",
    turn.some(({ asks }) => asks),
  );
  features.scale("request length", user.length, [12, 60, 300]);
}

/** The reply of the exchange at `index`, with the request. It uses the text alone, and no event. */
export function replyFeatures(exchanges: readonly Exchange[], index: number): Features {
  const features = new Features();
  const reading = readExchange(exchanges[index] as Exchange);
  const previous = exchanges[index - 1];
  const { ending } = reading;
  // Most replies put nothing to the person, and a glance at those is enough.
  if (
    !ending.some(({ asks }) => asks) &&
    !ending.slice(-8).some(needs) &&
    !ending.slice(-4).some(recommends)
  ) {
    features.flag("asks nothing");
    features.cues("quiet ending", ending.slice(-2));
    features.wording("quiet ending", ending.slice(-1), 24);
    return features;
  }
  describeQuestions(features, ending);
  describeClosing(features, ending);
  describeLayout(features, ending);
  describeRequest(features, reading);
  features.scale("length", reading.assistant.length, [1, 100, 250, 500, 1000, 1900]);
  features.scale("depth", index, [2, 4, 8, 14]);
  if (previous) features.flag("asked before", hasFamily(readExchange(previous).ending.slice(-8), "need"));
  else features.flag("opens the session");
  return features;
}
