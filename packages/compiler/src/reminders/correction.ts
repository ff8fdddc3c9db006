// The friction model takes longer to load than the prompt hook may run, so the hook goes by plain signs of a correction.

const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\s*\n\s*/;
const SHORT_SENTENCE = 45;

/** A bare "no" is as often an answer to the agent's question, so it needs a sign of its own after it. */
const OPENS_WITH_A_NO =
  /^\W*(?:(?:no+|nope)\b(?:[.!]+$|[,.!:–— -]+(?:no|not|don't|dont|do not|never|always|use|stop|you|i)\b(?! (?:think|mean|need))|[,.!].*\b(?:not|never|instead|must)\b)|wrong\b|(?:don't|dont|do not|never) (?:use|ever)\b|wait[,.! ]+(?:no|why)|ugh\b|wtf\b)/;
const REPROACHES = [
  "(?:i|we)(?:'ve| have| had)?(?: already| just| literally| explicitly| clearly)? (?:told you|said|asked (?:you|for))",
  "(?:didn't|did not|never) (?:ask|tell you|say)",
  "how many times",
  "why (?:did|do|are|would|have|didn't|don't|aren't|haven't) (?:you|u)",
  "(?:you|u)(?:'ve| have)?(?: just| still| again| also)? (?:forgot|forgotten|missed|ignored|skipped|broke|keep|kept|didn't|didnt|did not|haven't|shouldn't|should not|should have|were supposed|never)",
  "you(?:'re| are) (?:still|not|supposed)",
  "you \\w+ed\\b[^.?!\\n]{0,80} (?:again|without)",
  "you did it again",
  "why (?:is|are) [^.?!\\n]{1,60} (?:again|in (?:this|the|your) (?:diff|commit|pr))",
  "not what i",
  "(?:that's|thats|that is|this is) (?:wrong|not right|not how|incorrect)",
  "stop \\w+ing",
];
const IN_OTHER_LANGUAGES = [
  "不对|不對|错了|錯了|我说过|我說過|说了|說了|为什么又|為什麼又|怎么又|怎麼又|你又|你忘",
  "違う|違います|言った|아니|말했|했잖",
  "я же (?:сказал|говорил|просил)|я ж (?:казав|казала|просив|просила)|^нет[,.]|^ні[,.]",
  "te dije|ya dije|eu disse|já disse|j'ai dit|je t'ai dit|ich habe gesagt|^(?:não|non|nein)[,.]",
];

let reproach: RegExp | undefined;

/**
 * The part of the person's own words that tells the agent that it went wrong, or an empty string: the sentence with
 * the sign, and its neighbours where it is too short to say what about. It would rather miss one than see one.
 */
export function correctionIn(ownWords: string): string {
  reproach ??= new RegExp(`(?<!\\bif )\\b(?:${REPROACHES.join("|")})\\b|${IN_OTHER_LANGUAGES.join("|")}`);
  const sentences = ownWords.trim().toLowerCase().replaceAll("’", "'").split(SENTENCE_END);
  const at = OPENS_WITH_A_NO.test(sentences[0] ?? "")
    ? 0
    : sentences.findIndex((sentence) => reproach?.test(sentence));
  const sentence = sentences[at];
  if (sentence === undefined) return "";
  return sentence.length > SHORT_SENTENCE
    ? sentence
    : sentences.slice(Math.max(0, at - 1), at + 2).join("\n");
}
