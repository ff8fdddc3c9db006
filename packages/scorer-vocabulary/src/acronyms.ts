import { words } from "@pcse/text";
import { isCommon } from "./common-words.ts";
import { ACRONYM } from "./terms.ts";

const WHOLE_ACRONYM = new RegExp(`^${ACRONYM}$`);
const IN_BRACKETS = new RegExp(`\\((${ACRONYM})\\)`, "y");
const BEFORE_LONG_FORM = / ?[(（=:：—–] ?|,(?= the )| - | is | are |\s?就?是/y;
const LONGEST_FORM = 80;
const JOINING_WORDS = new Set(["a", "an", "and", "for", "my", "of", "our", "the", "to"]);

/** The acronyms that follow their long form, as in "dead letter queue (DLQ)". */
export function acronymsInBrackets(text: string): string[] {
  const found: string[] = [];
  for (let at = text.indexOf("("); at >= 0; at = text.indexOf("(", at + 1)) {
    IN_BRACKETS.lastIndex = at;
    const acronym = IN_BRACKETS.exec(text)?.[1];
    if (!acronym || isCommon(acronym)) continue;
    const before = text.slice(Math.max(0, at - LONGEST_FORM), at);
    if (initials(before).some((letters) => letters.endsWith(lettersOf(acronym)))) found.push(acronym);
  }
  return found;
}

/** Whether a term is an acronym that its long form follows, as in "DLQ = dead letter queue". */
export function isSpelledOut(term: string, text: string): boolean {
  if (!WHOLE_ACRONYM.test(term)) return false;
  for (let at = text.indexOf(term); at >= 0; at = text.indexOf(term, at + 1)) {
    BEFORE_LONG_FORM.lastIndex = at + term.length;
    if (!BEFORE_LONG_FORM.test(text)) continue;
    const after = text.slice(BEFORE_LONG_FORM.lastIndex, BEFORE_LONG_FORM.lastIndex + LONGEST_FORM);
    if (initials(after).some((letters) => letters.startsWith(lettersOf(term)))) return true;
  }
  return false;
}

const lettersOf = (acronym: string): string => acronym.replace(/s$/, "").toLowerCase();

/** With the joining words and without, as acronyms are made both ways. */
function initials(text: string): string[] {
  const all = words(text);
  return [all, all.filter((word) => !JOINING_WORDS.has(word))].map((kept) =>
    kept.map((word) => word.charAt(0)).join(""),
  );
}
