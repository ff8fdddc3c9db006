import type { Exchange, Session } from "@pcse/types";
import { judgeReply, puzzledAt } from "../heads/clarification.ts";
import { judgeTurn } from "../heads/turn.ts";
import type { ModelDimension } from "../model/model.ts";
import { codesOf, labelOf } from "./labels.ts";
import type { Sample } from "./regression.ts";

function frictionSample(exchanges: readonly Exchange[], index: number, flagged: boolean): Sample[] {
  const turn = judgeTurn(exchanges, index);
  return turn ? [{ score: turn.friction, bags: turn.bags, flagged }] : [];
}

/** Only the reply's side is adjusted. A bare boolean does not say which side it was. */
function clarificationSample(exchanges: readonly Exchange[], index: number, label: boolean): Sample[] {
  const reply = judgeReply(exchanges, index);
  const isReplys =
    codesOf(exchanges[index] as Exchange)?.includes("assistant_clarifies") ??
    puzzledAt(exchanges, index) === undefined;
  return reply ? [{ score: reply.waits, bags: reply.bags, flagged: label && isReplys }] : [];
}

export function samplesOf({ exchanges }: Session, dimension: ModelDimension): Sample[] {
  const sample = dimension === "friction" ? frictionSample : clarificationSample;
  return exchanges.flatMap((exchange, index) => {
    const label = labelOf(exchange, dimension);
    return label === undefined ? [] : sample(exchanges, index, label);
  });
}
