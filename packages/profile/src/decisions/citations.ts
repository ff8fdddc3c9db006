import type { Citation, Decision, SessionRecord } from "@pcse/types";
import { digest } from "../identity/hashes.ts";

export type MessagePlace = Pick<Citation, "session_id" | "exchange_id">;

/** Where the source gives no id, an exchange is known by its number. */
export const placeOfExchange = (
  { session_id, exchanges }: Pick<SessionRecord, "session_id" | "exchanges">,
  index: number,
): MessagePlace => ({
  session_id,
  exchange_id: exchanges[index]?.id ?? String(index + 1),
});

/** How a decision names a whole message. With no offset, it claims no single clause of it. */
export const messageName = ({ session_id, exchange_id }: MessagePlace): string =>
  `m1:${digest(`${session_id}\n${exchange_id}`)}`;

/** The decision with each citation changed, or removed where `change` gives nothing. The same object if none is. */
export function mapCitations(decision: Decision, change: (cite: Citation) => Citation | undefined): Decision {
  const cites = decision.cites?.map(change);
  if (!cites || cites.every((cite, index) => cite === decision.cites?.[index])) return decision;
  return { ...decision, cites: cites.filter((cite) => cite !== undefined) };
}

/** It still counts, but shows nothing. */
export function withoutWords(cite: Citation): Citation {
  const { message, ...rest } = cite;
  return message === undefined && cite.quote === "" ? cite : { ...rest, quote: "" };
}
