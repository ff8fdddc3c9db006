import type { Exchange, Session } from "@pcse/types";
import type { HeadName, ModelDimension } from "../model/model.ts";
import type { Features } from "../v1/features/features.ts";
import { addressesPerson, replyFeatures } from "../v1/features/reply.ts";
import { puzzlementFeatures, turnFeatures } from "../v1/features/turn.ts";
import { hasFamily, readExchange } from "../v1/reading/turns.ts";
import { codesOf, labelOf } from "./labels.ts";

/** One labelled exchange. */
export interface Sample {
  /** What the threshold is applied to, and whether that should be flagged. */
  features: Features;
  flagged: boolean;
  /** What it teaches each classifier. */
  lessons: { head: HeadName; features: Features; positive: boolean }[];
}

function frictionSample(exchanges: readonly Exchange[], index: number, flagged: boolean): Sample {
  const exchange = exchanges[index] as Exchange;
  const features = turnFeatures(exchanges, index);
  // A bare boolean does not say which kind it was.
  const isFailure =
    codesOf(exchange)?.includes("failure") ?? hasFamily(readExchange(exchange).turn, "failure");
  // Each kind is set against the clean turns, and not against the other kind, so that their odds add up.
  const heads: HeadName[] = flagged ? [isFailure ? "failure" : "misread"] : ["misread", "failure"];
  return { features, flagged, lessons: heads.map((head) => ({ head, features, positive: flagged })) };
}

function clarificationSample(exchanges: readonly Exchange[], index: number, label: boolean): Sample {
  const exchange = exchanges[index] as Exchange;
  const codes = codesOf(exchange);
  const features = replyFeatures(exchanges, index);
  const puzzlement = puzzlementFeatures(exchanges, index);
  const puzzled = label && (codes?.includes("user_clarifies") ?? puzzlement !== undefined);
  const waits = label && (!puzzled || codes?.includes("assistant_clarifies") === true);
  const addresses =
    waits || (codes?.includes("offer") ?? readExchange(exchange).ending.some(addressesPerson));

  const lessons: Sample["lessons"] = [{ head: "addresses", features, positive: addresses }];
  if (addresses) lessons.push({ head: "waits", features, positive: waits });
  if (puzzlement) lessons.push({ head: "puzzled", features: puzzlement, positive: puzzled });
  return { features, flagged: waits, lessons };
}

export function samplesOf({ exchanges }: Session, dimension: ModelDimension): Sample[] {
  const sample = dimension === "friction" ? frictionSample : clarificationSample;
  return exchanges.flatMap((exchange, index) => {
    const label = labelOf(exchange, dimension);
    return label === undefined ? [] : [sample(exchanges, index, label)];
  });
}
