import { oneOf } from "../cue.ts";
import type { SubjectSigns } from "../grammar.ts";
import { ANSWER, ANSWERING, ARTEFACT, anyWord, TALK } from "./words.ts";

const LEADING_VERB = /\b(?:you|don'?t|not|never|stop|quit|to|please|always|i) [a-z]+ $/;

const NAMED_THING = /\b(?:my|the|this|our|his|her|their|an?|in|for|of|at|on|from) [a-z']+\b(?! §)/g;

/** Whatever word stands before these, it does not make them something else, as "hash" does "tables". */
const UNMISTAKABLE = new RegExp(
  oneOf(`
    emoji|emoticon|analog|metaphor|bullet p|diagram|jargon|example|colloquial|slang|brevity|succinct|cando|
    butter|flatter|sugar|sycoph|tech speak|rambl|waffl|winded|tiptoe`),
);

const ENDING = /(?:s|es|ed|d|ing|ly)$/;

const isTalk = (word: string): boolean => {
  const bare = word.replace(ENDING, "");
  return TALK.has(word) || TALK.has(bare) || TALK.has(`${bare}e`) || TALK.has(word.replace(/ies$/, "y"));
};

const foreignWords = (text: string): string[] =>
  (text.match(/[a-z][a-z']*|[¤\u00c0-\u1fff\u4e00-\u9fff]+/g) ?? []).filter((word) => !isTalk(word));

export const subjectSigns: SubjectSigns = {
  generalWork: anyWord(
    `
    code|changes?|edits?|tasks?|jobs?|features?|bugs?|fix(?:es)?|(?:a|any|each|every) files?|touch\\w*|
    paus\\w+|wait\\w*|guess\\w*|assum\\w+|proceed\\w*|continu\\w+|finish\\w*|done|decisions?|own|before|
    after|first|until|small|minor|sneak\\w*|slip\\w*|verify\\w*|generat\\w+|unacceptable|mandatory|required|
    constantly|interrupt\\w*|ahead|implement\\w*|editing|changing|specifically|explicitly`,
    "g",
  ),
  otherAgent: new RegExp(
    `\\b(?:${ARTEFACT}|tool|program|agent|model|installer|form) (?:(?:should|must|needs? to|will|has to|to)\\b(?! me)(?! be)|$)`,
  ),
  asksAbout:
    /\b(?:(?<!you )explain|describe|define|about|between|how|study|learn|studying|learning) (?:the |an? )?$/,
  answerNoun: anyWord(ANSWER),
  answerVerb: anyWord(`${ANSWERING}|explanations?`),
  topic: new RegExp(
    [
      `(?<= )(?<=\\b(?:explain(?:ing)?|describe|teach me|tell me about|compar(?:e|ing)|summari[sz]e|me through|show me how) )[^§]*`,
      "\\b(?<=§.* to (?:teach me|explain|describe|show))[^§]*",
      "\\b(?:of|on|about|to) (?<=\\b(?:explanations?|answers?|feedback|overview) \\w+ )[^§]*",
      "\\b(?:when(?:ever)?|if|unless)\\b(?! you)[^§]*",
      "\\bwhen(?:ever)? you(?<=§.*)[^§]*",
    ].join("|"),
    "g",
  ),
  afterTopic:
    /\b(?:use|include|add|give|draw|keep it|be|without|avoid|skip)(?: (?:me|an?|some|any|more|the))* $/,
  artefact: anyWord(ARTEFACT),
  foreignWords,
  unmistakable: UNMISTAKABLE,
  belongsElsewhere: (before, cue, after) => {
    // After a plural comes its verb, and at the head of a request stands one.
    const next = cue.endsWith("s") ? "" : (/^ ([a-z']+)/.exec(after)?.[1] ?? "");
    const previous =
      LEADING_VERB.test(before) || UNMISTAKABLE.test(cue) ? "" : (/([a-z']+) $/.exec(before)?.[1] ?? "");
    return (
      foreignWords([next, previous, ...(`${before}§${after}`.match(NAMED_THING) ?? [])].join(" ")).length > 0
    );
  },
};
