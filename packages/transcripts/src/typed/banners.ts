import { isRuleLine, joined, withoutOuterRules } from "./rule-lines.ts";

/** `[search-mode]` or `[DEEP WORK MODE: on]`, with or without text after it, or any compound name on its own. */
const BANNER_LINE =
  /^(?:\[(?:[^\]\n]{0,60}[ _-])?mode\b[^\]\n]{0,60}\](?![([:])|\[[a-z]+(?:[-_:][a-z]+)+\]\s*$)/i;
const CAPITAL_BANNER_LINE = /^\[[A-Z]{2,}(?:[ _:-]+[A-Z]{2,})+\]\s*$/;

/** A message without its banners: a bracketed mode and its text, which a rule line parts from the request. */
export function withoutBanners(message: string): string {
  if (!message.includes("[") || !message.includes("\n")) return message;
  const stretches: string[][] = [[]];
  let banner: string[] | undefined;
  let isFenced = false;
  for (const line of message.split("\n")) {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    if (!isFenced && (BANNER_LINE.test(line) || CAPITAL_BANNER_LINE.test(line))) banner ??= [];
    (banner ?? stretches.at(-1))?.push(line);
    if (banner && !isFenced && isRuleLine(line)) {
      banner = undefined;
      stretches.push([line]);
    }
  }
  const last = stretches.pop() ?? [];
  // Below the request, the rule line comes first.
  const isSetOff = banner !== undefined && isRuleLine(last.findLast((line) => line.trim() !== "") ?? "");
  if (stretches.length === 0 && !isSetOff) return message;
  stretches.push(isSetOff ? last : last.concat(banner ?? []));
  return withoutOuterRules(joined(stretches.map((lines) => lines.join("\n"))));
}
