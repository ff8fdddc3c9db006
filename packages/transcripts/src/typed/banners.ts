import { isRuleLine, joined, withoutOuterRules } from "./rule-lines.ts";

/** `[search-mode]` or `[DEEP WORK MODE: on]`, with or without text after it, or any compound name on its own. */
const BANNER_LINE =
  /^(?:\[(?:[^\]\n]{0,60}[ _-])?mode\b[^\]\n]{0,60}\](?![([:])|\[[a-z]+(?:[-_:][a-z]+)+\]\s*$)/i;
const CAPITAL_BANNER_LINE = /^\[[A-Z]{2,}(?:[ _:-]+[A-Z]{2,})+\]\s*$/;
/** On the first line, any word or two will do, but for those with which people label a message. */
const OPENING_BANNER_LINE =
  /^\[(?!(?:bug|question|context|todo|wip|note|error|request|task|feature|issue|log|update|image)s?\])[a-z]+(?:[ :]+[\w-]+){0,2}\]\s*$/i;

function opensBanner(line: string, isFirst: boolean): boolean {
  const bare = line.replace(/^\*\*(.{1,130}?)\*\*/, "$1");
  return (
    BANNER_LINE.test(bare) || CAPITAL_BANNER_LINE.test(bare) || (isFirst && OPENING_BANNER_LINE.test(bare))
  );
}

/** A message without its banners: a bracketed mode and its text, which a rule line parts from the request. */
export function withoutBanners(message: string): string {
  if (!message.includes("[") || !message.includes("\n")) return message;
  const stretches: string[][] = [[]];
  let banner: string[] | undefined;
  let isFenced = false;
  for (const [index, line] of message.split("\n").entries()) {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    if (!isFenced && opensBanner(line, index === 0)) banner ??= [];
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
