import { words } from "@pcse/text";
import { isCommon } from "./common-words.ts";
import type { Role } from "./facts.ts";

export interface Sighting {
  term: string;
  role: Role;
}

export const ACRONYM = "[A-Z][A-Z0-9]{1,5}s?";
const JOINED_NAME = "[A-Z]?[a-z]{1,20}(?:[A-Z][a-z]{1,20}){1,3}";
const HYPHENATED = "[A-Za-z][a-z]{1,15}(?:-[a-z]{2,16}){1,2}";

/** Not a piece of a path, a flag, a ticket number or a call. */
const STANDING_ALONE = `(?<![\\w./\\\\@#$<-])(?:${ACRONYM}|${JOINED_NAME}|${HYPHENATED})(?![\\w/\\\\(-]|\\.\\w)`;
const SHORT_PHRASE = "[A-Za-z][A-Za-z-]{1,20}(?: [A-Za-z-]{1,20}){0,2}|[\\u4e00-\\u9fff]{2,8}";
const QUOTED = `["“「\`](${SHORT_PHRASE})["”」\`]`;

const SHAPED = new RegExp(`${QUOTED}|${STANDING_ALONE}`, "g");
const NAME = new RegExp(`^(?:${ACRONYM}|${JOINED_NAME})$`);
const ONE_PLAIN_WORD = /^[A-Za-z][a-z]*$/;

/** Acronyms, joined and hyphenated names and short quoted phrases, less those that everybody knows. */
export function termsByShape(text: string): string[] {
  const terms: string[] = [];
  SHAPED.lastIndex = 0;
  for (let match = SHAPED.exec(text); match; match = SHAPED.exec(text)) {
    const term = match[1] ?? match[0];
    if (!ONE_PLAIN_WORD.test(term) && !isCommon(term)) terms.push(term);
  }
  return terms;
}

/** Whether its spelling alone shows that a phrase is no ordinary word. */
export const isName = (phrase: string): boolean => NAME.test(phrase);

/** FNV-1a over the term's words, so that case, hyphens and a plural make no difference. */
export function hashTerm(term: string): number {
  const key = words(term.replace(/(?<=[^s]{2})s$/, "")).join("");
  let hash = 0x811c9dc5;
  for (let index = 0; index < key.length; index++) hash = Math.imul(hash ^ key.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}
