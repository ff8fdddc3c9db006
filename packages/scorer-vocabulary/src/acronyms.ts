import { words } from "@pcse/text";
import { isCommon } from "./common-words.ts";
import { ACRONYM } from "./terms.ts";

const LONG_FORM_FIRST = new RegExp(`[(（](${ACRONYM})[)）]`, "g");
const SHORT_FORM_FIRST = new RegExp(
  `\\b(${ACRONYM})(?: ?[(（=:：—–] ?|,(?= the ) | - | is | are |就?是)(?=[A-Za-z])`,
  "g",
);
const LONGEST_FORM = 80;
const JOINING_WORDS = new Set(["a", "an", "and", "for", "my", "of", "our", "the", "to"]);

/** The acronyms that stand beside words with their initials: "dead letter queue (DLQ)", "DLQ = dead letter queue". */
export function acronymsSpelledOut(text: string): string[] {
  const found: string[] = [];
  if (!text.includes(")") && !/[A-Z]{2}/.test(text)) return found;
  for (const { 1: acronym = "", index } of text.matchAll(LONG_FORM_FIRST)) {
    if (isCommon(acronym)) continue;
    const before = text.slice(Math.max(0, index - LONGEST_FORM), index);
    if (initials(before).some((letters) => letters.endsWith(lettersOf(acronym)))) found.push(acronym);
  }
  for (const { 0: lead, 1: acronym = "", index } of text.matchAll(SHORT_FORM_FIRST)) {
    if (isCommon(acronym)) continue;
    const after = text.slice(index + lead.length, index + lead.length + LONGEST_FORM);
    if (initials(after).some((letters) => letters.startsWith(lettersOf(acronym)))) found.push(acronym);
  }
  return found;
}

const lettersOf = (acronym: string): string => acronym.replace(/s$/, "").toLowerCase();

/** With the joining words and without, as acronyms are made both ways. */
function initials(text: string): string[] {
  const all = words(text);
  return [all, all.filter((word) => !JOINING_WORDS.has(word))].map((kept) =>
    kept.map((word) => word.charAt(0)).join(""),
  );
}
