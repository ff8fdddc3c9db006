import { YOU_KEEP } from "../identity/lead-in.ts";
import { POLITE_NO } from "./markers.ts";

/** An item's text: the quote as a plain instruction. A name such as `npm-check` keeps its case. */
export function instructionText(quote: string): string {
  return quote
    .replace(/(?<=\w)\*\*(?=[\s,.:]|$)|(?<=^|\s)\*\*(?=\w)|\\$/g, "")
    .replace(POLITE_NO, "don't ")
    .replace(YOU_KEEP, "stop ")
    .replace(/^(?:be|try) using /i, "use ")
    .replace(/^[a-zà-öø-þа-я](?=[a-zà-öø-þа-я']*(?:[ ,]|$))/, (initial) => initial.toUpperCase());
}
