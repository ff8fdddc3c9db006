import { estimateTokens, isLasting } from "@pcse/text";
import { PcseError } from "@pcse/types";
import { ANSWER_SCHEMA } from "../answer-schema.ts";
import { type Candidate, candidatesOf, turnsOf } from "./candidates.ts";
import { PACKET_VERSION, type Packet } from "./format.ts";
import { ANSWER_FORM, TASK } from "./instructions.ts";
import { type Known, renderKnown } from "./known.ts";
import { headingOf, lineOf, MESSAGES_HEADING, renderMessages, textOf } from "./render.ts";
import { type Costs, select } from "./select.ts";
import type { Turn } from "./turn.ts";

export const DEFAULT_BUDGET = 30_000;
const LEAST_BUDGET = 1000;
const MOST_BUDGET = 1_000_000;
/** The most of the budget that what is known already may take. */
const KNOWN_SHARE = 0.2;
/** How many characters of a long message are shown: the roomy length if all messages then fit, or else the tight. */
const ROOMY_LENGTH = 600;
const TIGHT_LENGTH = 300;

export interface PacketInput {
  /** Oldest first. */
  turns: readonly Turn[];
  known?: Known | undefined;
  /** In tokens, for the whole prompt. 30,000 by default. */
  budget?: number | undefined;
  /** From 0 to 1, how likely a sentence is to state a way of working. It guides what is kept. */
  weigh?: ((sentence: string) => number) | undefined;
}

/** All that a model needs to draft this person's rules, and all that is needed to check its answer. */
export function buildPacket({
  turns,
  known = {},
  budget = DEFAULT_BUDGET,
  weigh = (sentence) => Number(isLasting(sentence)),
}: PacketInput): Packet {
  if (!Number.isInteger(budget) || budget < LEAST_BUDGET || budget > MOST_BUDGET) {
    const message = `The budget must be a whole number of tokens from ${LEAST_BUDGET} to ${MOST_BUDGET}.`;
    throw new PcseError("invalid_input", message, { field: "budget" });
  }
  const candidates = candidatesOf(turns, weigh);
  const promptOf = (knownText: string, messagesText: string): string =>
    [TASK, knownText, `${MESSAGES_HEADING}\n${messagesText}`, ANSWER_FORM].filter(Boolean).join("\n\n");
  const knownText = renderKnown(known, (budget - estimateTokens(promptOf("", ""))) * KNOWN_SHARE);
  const room = budget - estimateTokens(promptOf(knownText, ""));

  const fitsRoomily =
    candidates.length < room && estimateTokens(renderMessages(candidates, ROOMY_LENGTH).text) <= room;
  const chosen = fitsRoomily ? candidates : select(candidates, costsFor(Math.min(room, turns.length)), room);
  const { text, messages } = renderMessages(chosen, fitsRoomily ? ROOMY_LENGTH : TIGHT_LENGTH);
  const prompt = promptOf(knownText, text);
  return {
    version: PACKET_VERSION,
    prompt,
    schema: structuredClone(ANSWER_SCHEMA),
    messages,
    tokens: estimateTokens(prompt),
    left_out: leftOut(candidates, new Set(chosen)),
  };
}

/** Numbers are given out after the choice, so each is costed as the highest that it could be. */
const costsFor = (highestNumber: number): Costs => ({
  ofLine: (candidate) =>
    estimateTokens(`\n${lineOf(candidate, textOf(candidate, TIGHT_LENGTH), highestNumber)}`),
  ofHeading: ({ numbered }) => estimateTokens(`\n${headingOf(numbered[0], highestNumber)}`),
});

function leftOut(candidates: readonly Candidate[], chosen: ReadonlySet<Candidate>): Packet["left_out"] {
  const turns = candidates.flatMap((candidate) => (chosen.has(candidate) ? [] : turnsOf(candidate)));
  const read = turns.filter(({ seen }) => seen).length;
  return { unread: turns.length - read, read };
}
