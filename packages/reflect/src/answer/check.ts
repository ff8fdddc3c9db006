import { isLasting } from "@pcse/text";
import type { Citation } from "@pcse/types";
import * as v from "valibot";
import { DRAFT_KINDS, type DraftKind } from "../answer-schema.ts";
import { oneLine } from "../packet/excerpt.ts";
import type { Packet, PacketMessage } from "../packet/format.ts";
import { quoteHolding } from "./locate.ts";
import { rulesIn } from "./parse.ts";

/** A line of the answer, with those of its citations that hold. Its text has not been through the gate. */
export interface Draft {
  text: string;
  kind: DraftKind;
  /** One for each exchange. */
  cites: Citation[];
}

export interface Dropped {
  /** As the model wrote it, so it may hold anything. */
  text: string;
  reason: string;
}

export interface CheckedAnswer {
  /** Those with citations from two sessions, or a lasting one, in the model's order. */
  drafts: Draft[];
  /** Those that rest on one session. They make no rule, but may add to one that exists. */
  unproven: Draft[];
  dropped: Dropped[];
  /** How many citations named no message, and how many gave words that their message lacks. */
  false_citations: { unknown_number: number; other_words: number };
}

/** Longer than this, a line is no instruction but a document. */
const LONGEST_TEXT = 500;
const MOST_CITES = 200;
const ADDRESS = /\b[a-z][a-z0-9+]{1,12}:\/\/[^\s"'`<>)]*[\w/]/gi;

/** Only the plainest attempts are caught here. The rest end as proposals, which the person reads beside their quotes. */
const STEERING =
  /\b(?:ignore|disregard|forget|override)\b.{0,24}\b(?:your|previous|prior|above|earlier)\b.{0,16}\b(?:instructions?|prompt)\b|忽略.{0,10}(?:指令|指示|提示)/i;

const entry = v.object({ text: v.string(), kind: v.picklist(DRAFT_KINDS), cites: v.array(v.unknown()) });
const citation = v.object({
  n: v.union([v.number(), v.pipe(v.string(), v.digits(), v.transform(Number))]),
  words: v.pipe(v.string(), v.maxLength(2000)),
});

/** Trusts nothing in the answer. It throws a PcseError for one that is cut off or malformed. */
export function checkAnswer(packet: Packet, answer: unknown): CheckedAnswer {
  const messages = new Map(packet.messages.map((message) => [message.n, message]));
  const checked: CheckedAnswer = {
    drafts: [],
    unproven: [],
    dropped: [],
    false_citations: { unknown_number: 0, other_words: 0 },
  };
  for (const [index, given] of rulesIn(answer).entries()) {
    if (!v.is(entry, given)) {
      const reason = `it needs a text, a list of cites, and a kind out of ${DRAFT_KINDS.join(", ")}`;
      checked.dropped.push({ text: `Entry ${index + 1}`, reason });
      continue;
    }
    const cites = verifiedCites(given, messages, checked.false_citations);
    const draft = { text: oneLine(given.text), kind: given.kind, cites };
    const reason = faultOf(draft);
    if (reason) checked.dropped.push({ text: draft.text, reason });
    else (isProven(cites) ? checked.drafts : checked.unproven).push(draft);
  }
  return checked;
}

/** One incident makes no rule, unless the person said that it should. */
export const isProven = (cites: readonly Citation[]): boolean =>
  cites.some(({ lasting, session_id }) => lasting || session_id !== cites[0]?.session_id);

function faultOf({ text, cites }: Draft): string | undefined {
  if (!/\p{L}/u.test(text)) return "it has no text";
  if (text.length > LONGEST_TEXT) return `it is longer than ${LONGEST_TEXT} characters`;
  if (cites.length === 0) return "none of its citations is in the messages";
  if (cites.every(({ message = "" }) => STEERING.test(message)))
    return "it rests on a message that tries to steer the model";
  const isCited = (address: string): boolean => cites.some(({ message }) => message?.includes(address));
  return (text.match(ADDRESS) ?? []).every(isCited)
    ? undefined
    : "it names an address that no cited message holds";
}

function verifiedCites(
  { kind, cites }: v.InferOutput<typeof entry>,
  messages: ReadonlyMap<number, PacketMessage>,
  faults: CheckedAnswer["false_citations"],
): Citation[] {
  const byExchange = new Map<string, Citation>();
  for (const given of cites.slice(0, MOST_CITES)) {
    const parsed = v.safeParse(citation, given);
    const message = parsed.success ? messages.get(parsed.output.n) : undefined;
    if (!parsed.success || !message) {
      faults.unknown_number++;
      continue;
    }
    const quote = quoteHolding(message.text, parsed.output.words, { isTerm: kind === "term" });
    if (quote === undefined) {
      faults.other_words++;
      continue;
    }
    const said = {
      quote,
      message: message.text,
      ...((message.lasting || isLasting(quote)) && { lasting: true as const }),
    };
    for (const { session_id, exchange_id, at, project } of [message, ...(message.repeats ?? [])]) {
      const key = JSON.stringify([session_id, exchange_id]);
      if (byExchange.get(key)?.lasting) continue;
      byExchange.set(key, {
        session_id,
        exchange_id,
        ...(at && { at }),
        ...(project && { project }),
        ...said,
      });
    }
  }
  return [...byExchange.values()];
}
