// The ways in which people explain a term or ask about one. In each frame, X stands for the term.
import { sentences } from "@pcse/text";
import { isCommon } from "./common-words.ts";
import { Role } from "./facts.ts";
import { isName, type Sighting } from "./terms.ts";

const WORD = "[A-Za-z][\\w-]{0,30}";
const DETERMINER = "(?:(?:the|an?|my|our|your|this|that) )?(?:(?:term|word|acronym) )?";
const QUOTED = "\\*{0,2}[\"“「`'‘]([^\"”」`'’\\n]{2,40}?)[,?]?[\"”」`'’]\\*{0,2}";
const BARE = `\\*{0,2}(${WORD}(?: ${WORD}){0,2}?|[\\u4e00-\\u9fff]{2,8}?)\\*{0,2}`;
const TERM = `${DETERMINER}(?:${QUOTED}|${BARE})`;

const FILLER =
  "(?:(?:and|but|so|no|again|remember|reminder|note|here)[,:]? |我?们?说的|这里的|所谓的?|那个?|请问)?";
const START = `(?:^|[\\n.!?,;:(，。！？；：（—]) {0,2}${FILLER}`;
const END =
  "(?= ?(?:$|[\\n.!?,;:()，。！？；：（）—–]|- )| (?:here|again|exactly|from now|for short|in|and|or)\\b)";

interface Frame {
  pattern: RegExp;
  isChinese: boolean;
}

interface Frames {
  /** They make a term of any words. */
  certain: Frame[];
  /** They are also said of things that are no terms, as in "what is next?". */
  doubtful: Frame[];
  /** A quick test that spares most text the frames: each of them holds one of these. */
  hint: RegExp;
}

const HAN = /[\u4e00-\u9fff]/;

const compile = (...frames: string[]): Frame[] =>
  frames.map((frame) => ({
    pattern: new RegExp(frame.replace("X", TERM), "gi"),
    isChinese: HAN.test(frame.replace(START, "")),
  }));

const EXPLANATIONS: Frames = {
  hint: /mean|stands for|short(?:hand)? for|refer(?:s|ring)? to|(?:'s|’s|lets|I|we|ll) call |\ba\.?k\.?a|is (?:our|my) |(?:remember|reminder|again|I said|told you)[,:]? .{1,60} (?:is|are) | = |i\.e\.|指|意思|简称|缩写|叫|称之?为|代表|说的|所谓/i,
  certain: compile(
    "\\b(?:by|when (?:I|we) (?:say|said|write)) X,? (?:I|we)(?: just| always)? (?:meant?|am referring to)\\b",
    `${START}X (?:stands for|is (?:just )?(?:short(?:hand)? for|what (?:I|we) call|(?:our|my) (?:name|word|term|shorthand) for))`,
    `\\b(?:let'?s|let’s|(?<!(?:do|should|shall|can|could) )(?:I|we)(?:'ll| will)?) (?:call|refer to) (?:it|this|that|them|these|those)(?: as)? X${END}`,
    `\\b(?:what|which) (?:I|we) call X${END}`,
    "(?:我们?说的|所谓的?) ?X ?(?:指的是|是指|就是|的意思是|是)",
    `${START}X ?是[^\\n，。]{2,30}的(?:简称|缩写)`,
    `(?:简称为?|称之?为|(?:把|管)(?:它|这个?)叫做?) ?X${END}`,
  ),
  doubtful: compile(
    `${START}X (?:here |just |still )?(?:means|refers to) `,
    "\\b(?:remember|reminder|again|I said|I told you)[,:]? (?:that )?X (?:is|are) (?:the|our|my|an?) ",
    `${START}X(?: = [a-z]{1,20} [a-z]|,? \\(?i\\.e\\.)`,
    `\\b(?:aka|a\\.k\\.a\\.?) X${END}`,
    `${START}X ?(?:指的是|是指|的意思是|就是指|代表)(?!什么|啥|不是|哪)`,
  ),
};

const QUESTIONS: Frames = {
  hint: /what|you mean|referring|familiar|什么|啥|指/i,
  certain: compile(
    `\\bwhat (?:exactly )?(?:(?:do |did )?you meant?|is meant) by X${END}`,
    "\\bwhat (?:exactly )?(?:does|do|did) X (?:means?|stands? for|refers? to)\\b",
    "\\b(?:know|sure|forg[eo]t|explain|clarify|me) what X (?:means|meant|stands for|refers to)\\b",
    "\\bby X,? (?:do|did) you mean\\b",
    "\\bwhen you say X,? (?:do you mean|are you referring)\\b",
    `${START}(?:你说的|您说的)? ?X ?(?:是什么意思|是啥意思|什么意思|啥意思|(?:具体)?是?指的?是?(?:什么|啥|哪))`,
    "[你您](?:说|提到)的 ?X ?(?:是指|指的是|是什么)",
  ),
  doubtful: compile(
    "\\bwhat(?:'s|’s|s| is| are| was| were) X(?: again| exactly| here)? ?(?:\\?|$)",
    `\\b(?:know|sure|forg[eo]t|me) what X (?:is|are|was)${END}`,
    "\\bwhat do you mean,? X ?\\?",
    `\\bnot familiar with X${END}`,
    `${START}X ?是(?:什么|啥)(?:来着|啊|呀)?${END}`,
    `(?:什么|啥)(?:是|叫) ?X${END}`,
  ),
};

export const personExplanations = (said: string): Sighting[] =>
  find(EXPLANATIONS, said, Role.explained, Role.maybeExplained);

export const personQuestions = (said: string): Sighting[] =>
  find(QUESTIONS, said, Role.personAsked, Role.maybeAsked);

const SIGNS_OF_DOUBT = ["?", "？", "I'm not ", "I’m not ", "I am not ", "I don't know", "Please clarify"];
const showsDoubt = (text: string): boolean => SIGNS_OF_DOUBT.some((sign) => text.includes(sign));
const ASKS_FOR_MEANING = /mean|stands? for|refer(?:s|ring)? to|familiar|意思|指|提到的|说的/;
const QUESTIONS_LIE_WITHIN = 600;

/** The questions near a reply's end about words that the person has just used. */
export function assistantQuestions(reply: string, said: string): Sighting[] {
  const ending = reply.slice(-QUESTIONS_LIE_WITHIN);
  if (!showsDoubt(ending) || !ASKS_FOR_MEANING.test(ending)) return [];
  const typed = said.toLowerCase();
  return (
    sentences(ending)
      // A heading such as "## What is X?" is answered by the reply itself.
      .filter(({ text }) => showsDoubt(text) && !/^(?:#|\*\*)/.test(text))
      .flatMap(({ text }) => find(QUESTIONS, text, Role.assistantAsked, Role.maybeAsked))
      .filter(({ term, role }) => role === Role.assistantAsked && typed.includes(term.toLowerCase()))
  );
}

function find({ hint, certain, doubtful }: Frames, text: string, role: Role, doubtfulRole: Role): Sighting[] {
  if (!hint.test(text)) return [];
  const sightings: Sighting[] = [];
  const hasChinese = HAN.test(text);
  // A frame is compiled at its first use, which costs more than all its later ones.
  for (const frame of [...certain, ...doubtful].filter(({ isChinese }) => hasChinese || !isChinese)) {
    for (let match = frame.pattern.exec(text); match; match = frame.pattern.exec(text)) {
      const [, quoted, bare = ""] = match;
      const term = quoted ?? bare;
      const isTerm = certain.includes(frame) || quoted !== undefined || isName(term);
      if (!isCommon(term)) sightings.push({ term, role: isTerm ? role : doubtfulRole });
    }
  }
  return sightings;
}
