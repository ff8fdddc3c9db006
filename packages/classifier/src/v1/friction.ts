import type { Exchange, Verdict } from "@pcse/types";
import { either } from "../network/odds.ts";
import { cite } from "./cite.ts";
import type { Features } from "./features/features.ts";
import { turnFeatures, turnInContext } from "./features/turn.ts";
import { headOf, type Model } from "./model.ts";
import { readExchange } from "./reading/turns.ts";
import { logOdds } from "./weights.ts";

type Kind = "misread" | "failure";

/** The families of cue that a reason cites, most telling first. */
const CITED: Record<Kind, string[]> = {
  misread: ["correction", "objection", "failure"],
  failure: ["failure", "symptom", "correction"],
};

function weighFriction(model: Pick<Model, "heads">, features: Features): { score: number; kind: Kind } {
  const misread = logOdds(headOf(model, "misread"), features);
  const failure = logOdds(headOf(model, "failure"), features);
  return { score: either(misread, failure), kind: failure > misread ? "failure" : "misread" };
}

function explain(kind: Kind, exchanges: readonly Exchange[], index: number): string {
  const exchange = exchanges[index] as Exchange;
  const events = exchanges[index - 1]?.events ?? [];
  const grounds = [
    ...cite(turnInContext(exchanges, index), CITED[kind], 2).map(
      ({ name, at }) => `${name} (sentence ${at + 1})`,
    ),
    ...cite(readExchange(exchange).opening, ["concession", "repair"], 1).map(({ name }) => name),
  ];
  if (grounds.length === 0) grounds.push("the wording as a whole, with no one phrase");
  if (exchange.via === "rejection" || events.includes("rejected")) grounds.push("after refusing a tool call");
  else if (events.includes("interrupted")) grounds.push("after interrupting");
  return `${kind}: ${grounds.join("; ")}`;
}

export function judgeFriction(model: Model, exchanges: readonly Exchange[], index: number): Verdict {
  const exchange = exchanges[index] as Exchange;
  if (exchange.via === "machine" || readExchange(exchange).turn.length === 0) {
    return { score: 0, reason: "nothing typed" };
  }
  const { score, kind } = weighFriction(model, turnFeatures(exchanges, index));
  return score >= model.threshold
    ? { score: 1, reason: explain(kind, exchanges, index), kind }
    : { score: 0, reason: "no correction" };
}
