import type { Exchange, Verdict } from "@pcse/types";
import { Network } from "../network/network.ts";
import { either } from "../network/odds.ts";
import { readExchange } from "../reading/exchange.ts";
import { Mark, type Passage } from "../reading/passage.ts";
import { replyInput } from "../reading/reply-input.ts";
import shipped from "../weights/reply.generated.ts";
import { adjust, type Tuning } from "./adjustment.ts";
import { placeOf } from "./friction.ts";
import { judgeTurn, TURN_THRESHOLDS } from "./turn.ts";

const WAITS = 0;

let network: Network | undefined;

interface JudgedReply {
  /** The log-odds that the reply stops for an answer, and that it ends with an offer. */
  waits: number;
  offers: number;
  bags: number[][];
  /** The number of the sentence of the reply's ending that adds most to `waits`. */
  sentence: () => number;
}

/** None for an exchange that has no reply. */
export function judgeReply(exchanges: readonly Exchange[], index: number): JudgedReply | undefined {
  if (readExchange(exchanges[index] as Exchange).ending.ids.length === 0) return undefined;
  network ??= new Network(shipped.weights);
  const replies = network;
  const input = replyInput(exchanges, index);
  const judgement = replies.judge(input);
  const [waits = 0, offers = 0] = judgement.scores;
  return {
    waits: waits - either(0, offers),
    offers: offers - either(0, waits),
    bags: input.bags,
    sentence: () => replies.locate(judgement, WAITS, 0),
  };
}

/** The sentence in which the person asks what was meant, if they do. Nothing is said before the first turn. */
export function puzzledAt(exchanges: readonly Exchange[], index: number): number | undefined {
  const turn = index > 0 ? judgeTurn(exchanges, index) : undefined;
  const isPuzzled = turn && turn.score("user_clarifies") >= TURN_THRESHOLDS.user_clarifies;
  return isPuzzled ? turn.sentenceOf("user_clarifies") : undefined;
}

function explain({ sentences, marks }: Passage, found: number): string {
  const sentence = sentences.includes(found) ? found : (sentences.at(-1) as number);
  const fromEnd = (sentences.at(-1) as number) - sentence;
  const place = fromEnd === 0 ? "last sentence" : `sentence ${fromEnd + 1} from the end`;
  const asks = (marks[sentences.lastIndexOf(sentence)] as number) & Mark.asks;
  return `assistant: ${asks ? "a question that the work waits for" : "leaves something for the person to give or decide"} (${place})`;
}

export function judgeClarification(tuning: Tuning, exchanges: readonly Exchange[], index: number): Verdict {
  const exchange = exchanges[index] as Exchange;
  if (exchange.events?.includes("asked")) return { score: 1, reason: "assistant: used its question tool" };
  const reply = judgeReply(exchanges, index);
  const threshold = tuning.threshold ?? shipped.thresholds.assistant_clarifies;
  if (reply && adjust(reply.waits, reply.bags, tuning.adjustment) >= threshold) {
    return { score: 1, reason: explain(readExchange(exchange).ending, reply.sentence()) };
  }
  const puzzled = puzzledAt(exchanges, index);
  if (puzzled !== undefined) return { score: 1, reason: `user: asks what was meant (${placeOf(puzzled)})` };
  return { score: 0, reason: reply && reply.offers > 0 ? "an offer, which needs no answer" : "substantive" };
}
