const anyOf = (phrases: string): string => `(?:${phrases.trim().split(/,\s+/).join("|")})`;

const YOU_SHOULD = "(?:you|we)(?: should| must| need to| have to| shall|['’]ll)";
const I_WANT = "i(?: want| need| expect| would|['’]d)(?: also)?(?: like)?";

/** Words before an instruction that add nothing to it. */
const LEAD_IN = new RegExp(
  `(?:(?:${anyOf(`
    yes, yeah, yep, ok, okay, alright, sure, great, good, cool, nice, perfect, thanks, right, well, oh, ah, hm+, hey,
    no(?=[,.!]), nope, and, but, so, also, then, now(?! on), just, please, pls, plz, kindly, btw, again, actually,
    go ahead(?: and)?, (?:in|for) this (?:repo|project|codebase), like i said, as i said, as always, as usual, i (?:already )?(?:told|asked) you(?: to)?, i said,
    (?:remember|note|important|reminder|rule)(?=[,:] *(?:always|never|don)),
    (?:can|could|would|will) (?:you|we)(?! not), let['’]?s(?! not), ${YOU_SHOULD}(?! not),
    ${I_WANT} (?:you|us) to, (?:are (?:we|you) able|is it possible) to(?! not)`)}\\b|${anyOf(`
    好的, 好(?=[，,]), 嗯, 对了, 另外, 还有(?=[，,]), 然后, 而且, 但是, 请你?, 麻烦你?, 帮我, 我说过了?, 都说了`)}|\\d{1,2}[.)、]|[-*•])[\\s,.:!，：]*)+`,
  "iy",
);

/** A complaint about a habit, which asks for its end. */
export const YOU_KEEP: RegExp = /^(?:why do )?you keep (?=(?!forgetting|getting|failing|going)\w+ing\b)/i;

export function leadInLength(text: string): number {
  LEAD_IN.lastIndex = 0;
  return LEAD_IN.exec(text)?.[0].length ?? 0;
}
