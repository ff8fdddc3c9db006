import type { Exchange, Verdict } from "@pcse/types";
import { LAST_SENTENCES } from "../reading/exchange.ts";
import { adjust, type Tuning } from "./adjustment.ts";
import { REACTION_PHRASES, TURN_PHRASES } from "./outputs.ts";
import { type JudgedTurn, judgeTurn, TURN_THRESHOLDS } from "./turn.ts";

/** A reason names a kind of phrase only where it is more likely there than not. */
const SURE = 0;

export const placeOf = (sentence: number): string =>
  sentence === LAST_SENTENCES ? "near the end" : `sentence ${sentence + 1}`;

function groundsOf(turn: JudgedTurn, kind: "misread" | "failure"): string[] {
  const phrases = TURN_PHRASES.filter((name) => turn.score(name) >= SURE).slice(0, 2);
  const reactions = REACTION_PHRASES.filter((name) => turn.score(name) >= SURE).slice(0, 1);
  const grounds = phrases.map((name) => `${name} (${placeOf(turn.sentenceOf(name))})`);
  if (grounds.length === 0)
    grounds.push(`the wording as a whole, most of all ${placeOf(turn.sentenceOf(kind))}`);
  return [...grounds, ...reactions];
}

export function judgeFriction(tuning: Tuning, exchanges: readonly Exchange[], index: number): Verdict {
  const turn = judgeTurn(exchanges, index);
  if (!turn) return { score: 0, reason: "nothing typed" };
  if (adjust(turn.friction, turn.bags, tuning.adjustment) < (tuning.threshold ?? TURN_THRESHOLDS.friction)) {
    return { score: 0, reason: "no correction" };
  }
  const kind = turn.score("failure") > turn.score("misread") ? "failure" : "misread";
  const grounds = groundsOf(turn, kind);
  const events = exchanges[index - 1]?.events ?? [];
  if (exchanges[index]?.via === "rejection" || events.includes("rejected")) {
    grounds.push("after refusing a tool call");
  } else if (events.includes("interrupted")) grounds.push("after interrupting");
  return { score: 1, reason: `${kind}: ${grounds.join("; ")}`, kind };
}
