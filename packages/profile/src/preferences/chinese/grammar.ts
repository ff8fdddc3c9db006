import { oneOf } from "../cue.ts";
import type { Grammar } from "../grammar.ts";
import { PRESENTATION_PHRASEBOOKS } from "./phrases/presentation.ts";
import { STYLE_PHRASEBOOKS } from "./phrases/style.ts";
import { WORK_PHRASEBOOKS } from "./phrases/work.ts";
import { polaritySigns } from "./polarity.ts";
import { scopeSigns } from "./scope.ts";
import { subjectSigns } from "./subject.ts";
import { voiceSigns } from "./voice.ts";

export const chinese: Grammar = {
  phrasebooks: [...STYLE_PHRASEBOOKS, ...PRESENTATION_PHRASEBOOKS, ...WORK_PHRASEBOOKS],
  whole: oneOf,
  clauseBreak:
    /[，,；;：:（）()—…]|(?<=[\u4e00-\u9fff]) (?=[\u4e00-\u9fff])|(?<=[^，,])(?=但|不过|而是|因为)/g,
  listGlue: /^(?:[\s。！、和或与]|或者|以及)*$/,
  alternative: /或/,
  ...polaritySigns,
  ...scopeSigns,
  ...voiceSigns,
  ...subjectSigns,
};
