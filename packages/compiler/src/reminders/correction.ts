// The friction model takes longer to load than the prompt hook may run, so the hook goes by plain signs of a correction.
// They are phrases, since one pattern for them all would take a fifth of the hook's time to compile.
import { words } from "@pcse/text";

const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\s*\n\s*/;
const SHORT_SENTENCE = 45;

const FILLERS = ["already", "just", "literally", "explicitly", "clearly", "also"];
const SPELLINGS: Record<string, string> = {
  u: "you",
  "you've": "you",
  "i've": "i",
  "we've": "we",
  dont: "don't",
  didnt: "didn't",
  thats: "that's",
  nope: "no",
};

/** Every phrase that takes one choice from each part. */
const phrases = (...parts: string[]): string[] =>
  parts.reduce<string[]>(
    (heads, part) => heads.flatMap((head) => part.split("|").map((word) => `${head}${word} `)),
    [" "],
  );

const reproaches = (): string[] => [
  ...phrases("i|we|i have|i had", "told you|said|asked you|asked for"),
  ...phrases("didn't|did not|never", "ask|tell you|say"),
  ...phrases("why", "did|do|are|would|have|didn't|don't|aren't|haven't", "you"),
  ...phrases(
    "you|you have|you still",
    "forgot|forgotten|missed|ignored|skipped|broke|keep|kept|didn't|did not|haven't|shouldn't|should not|should have|were supposed|never",
  ),
  ...phrases("you're|you are", "still|not|supposed"),
  ...phrases("that's|that is|this is", "wrong|not right|not how|incorrect"),
  ...phrases(
    "how many times|not what i|you did it again|te dije|ya dije|eu disse|já disse|t'ai dit|ich habe gesagt",
  ),
];
const WITH_GAPS =
  /\byou \w+ed\b.{0,80} (?:again|without) | why (?:is|are) .{1,60} (?:again|in (?:this|the|your) (?:diff|commit|pr)) | stop \w+ing /;
const IN_OTHER_SCRIPTS =
  "不对|不對|错了|錯了|我说过|我說過|说了|說了|为什么又|為什麼又|怎么又|怎麼又|你又|你忘|違う|違います|言った|아니|말했|했잖|я же сказал|я же говорил|я же просил|я ж каза|я ж проси";

/** A bare "no" is as often an answer to the agent's question, so it needs a sign of its own after it. */
const openings = (): string[] => [
  ...phrases("no", "no|not|don't|do not|never|always|use|stop|you|i"),
  ...phrases("don't|do not|never", "use|ever"),
  ...phrases("wrong|wait no|wait why|ugh|wtf|нет|ні|nein"),
];
const MILD_OPENINGS = [" no i think ", " no i mean ", " no i need ", " no don't need "];

function plainWords(sentence: string): string {
  const kept = words(sentence).filter((word) => !FILLERS.includes(word));
  return ` ${kept.map((word) => (Object.hasOwn(SPELLINGS, word) ? SPELLINGS[word] : word)).join(" ")} `;
}

function opensWithANo(sentence: string): boolean {
  const plain = plainWords(sentence);
  if (MILD_OPENINGS.some((phrase) => plain.startsWith(phrase))) return false;
  if (plain === " no " || openings().some((phrase) => plain.startsWith(phrase))) return true;
  return (
    /^no(?:pe)?[,!]/i.test(sentence) && phrases("not|never|instead|must").some((word) => plain.includes(word))
  );
}

/**
 * The part of the person's own words that tells the agent that it went wrong, or an empty string: the sentence with
 * the sign, and its neighbours where it is too short to say what about. It would rather miss one than see one.
 */
export function correctionIn(ownWords: string): string {
  const sentences = ownWords.trim().split(SENTENCE_END);
  const [signs, otherSigns] = [reproaches(), IN_OTHER_SCRIPTS.split("|")];
  const isReproach = (sentence: string): boolean => {
    const plain = plainWords(sentence).replaceAll(" if you", " if");
    const lower = sentence.toLowerCase();
    return (
      signs.some((sign) => plain.includes(sign)) ||
      WITH_GAPS.test(plain) ||
      otherSigns.some((sign) => lower.includes(sign))
    );
  };
  const at = opensWithANo(sentences[0] ?? "") ? 0 : sentences.findIndex(isReproach);
  const sentence = sentences[at];
  if (sentence === undefined) return "";
  return sentence.length > SHORT_SENTENCE
    ? sentence
    : sentences.slice(Math.max(0, at - 1), at + 2).join("\n");
}
