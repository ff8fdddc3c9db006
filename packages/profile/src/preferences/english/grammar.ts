import { oneOf } from "../cue.ts";
import type { Grammar } from "../grammar.ts";
import { PRESENTATION_PHRASEBOOKS } from "./phrases/presentation.ts";
import { STYLE_PHRASEBOOKS } from "./phrases/style.ts";
import { WORK_PHRASEBOOKS } from "./phrases/work.ts";
import { polaritySigns } from "./polarity.ts";
import { scopeSigns } from "./scope.ts";
import { subjectSigns } from "./subject.ts";
import { voiceSigns } from "./voice.ts";
import { DIRECTIVE, LEAD_IN, REFUSAL } from "./words.ts";

export const english: Grammar = {
  phrasebooks: [...STYLE_PHRASEBOOKS, ...PRESENTATION_PHRASEBOOKS, ...WORK_PHRASEBOOKS],
  // `\b` lets the engine skip ahead, which a lookbehind does not.
  whole: (phrase) => `\\b${oneOf(phrase)}(?![a-z0-9])`,
  clauseBreak: new RegExp(
    [
      "[,;:()—–，]| -+ |\\.{2,}",
      " (?=(?:but|even (?:if|when|though)|no matter|regardless|because|since|though|although|otherwise) )",
      ` (?=(?:and|so|then|as) (?:${LEAD_IN} )?(?:${DIRECTIVE}|${REFUSAL}|i|i'm|i'd|they|it's|it is) )`,
      ` (?=just ${DIRECTIVE} )`,
    ].join("|"),
    "g",
  ),
  listGlue: /^(?:[\s.!]|\b(?:and|or|nor|any|please|etc|only|just|with)\b)*$/,
  alternative: /\bn?or\b/,
  ...polaritySigns,
  ...scopeSigns,
  ...voiceSigns,
  ...subjectSigns,
};
