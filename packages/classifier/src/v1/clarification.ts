import type { Exchange, Verdict } from "@pcse/types";
import { cite } from "./cite.ts";
import type { Features } from "./features/features.ts";
import { replyFeatures } from "./features/reply.ts";
import { puzzlementFeatures } from "./features/turn.ts";
import { headOf, type Model } from "./model.ts";
import { type CuedSentence, hasFamily, readExchange } from "./reading/turns.ts";
import { both, logOdds } from "./weights.ts";

/** The log-odds that the reply stops for an answer. */
function weighReply(model: Pick<Model, "heads">, features: Features): number {
  return both(logOdds(headOf(model, "addresses"), features), logOdds(headOf(model, "waits"), features));
}

function explainReply(ending: readonly CuedSentence[]): string {
  const backwards = ending.toReversed();
  const place = (at: number): string => (at === 0 ? "last sentence" : `sentence ${at + 1} from the end`);
  const grounds = cite(backwards, ["need"], 2).map(({ name, at }) => `${name} (${place(at)})`);
  const question = backwards.findIndex(({ asks }) => asks);
  if (grounds.length === 0 && question >= 0)
    grounds.push(`a question that the work waits for (${place(question)})`);
  return `assistant: ${grounds.join("; ") || "the wording of its ending, with no one phrase"}`;
}

export function judgeClarification(model: Model, exchanges: readonly Exchange[], index: number): Verdict {
  const exchange = exchanges[index] as Exchange;
  if (exchange.events?.includes("asked")) return { score: 1, reason: "assistant: used its question tool" };

  const { turn, ending } = readExchange(exchange);
  if (ending.length > 0 && weighReply(model, replyFeatures(exchanges, index)) >= model.threshold) {
    return { score: 1, reason: explainReply(ending) };
  }
  const puzzlement = puzzlementFeatures(exchanges, index);
  if (puzzlement && logOdds(headOf(model, "puzzled"), puzzlement) >= 0) {
    const grounds = cite(turn, ["puzzlement"], 2).map(({ name, at }) => `${name} (sentence ${at + 1})`);
    return { score: 1, reason: `user: ${grounds.join("; ")}` };
  }
  return {
    score: 0,
    reason: hasFamily(ending.slice(-2), "offer") ? "an offer, which needs no answer" : "substantive",
  };
}
