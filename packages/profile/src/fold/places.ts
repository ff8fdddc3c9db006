import { type MessagePlace, placeOfExchange } from "../decisions/citations.ts";
import type { Mention } from "./mentions.ts";

const placeOf = ({ cite, record, evidence }: Mention): MessagePlace =>
  cite ?? placeOfExchange(record, evidence.exchange);

export const placeKey = ({ session_id, exchange_id }: MessagePlace): string =>
  `${session_id}\n${exchange_id}`;
export const placeKeyOf = (mention: Mention): string => placeKey(placeOf(mention));

/** A message that was both cited and mined was still said only once. */
export function oncePerMessage(mentions: Mention[]): Mention[] {
  if (!mentions.some(({ cite }) => cite)) return mentions;
  const byPlace = new Map<string, Mention>();
  for (const mention of mentions) {
    const key = placeKeyOf(mention);
    if (!byPlace.has(key) || mention.cite?.quote) byPlace.set(key, mention);
  }
  return [...byPlace.values()];
}
