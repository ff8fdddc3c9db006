// The friction model takes longer to load than the prompt hook may run, so the hook goes by plain signs of a correction.

const OPENS_WITH_A_NO =
  /^\W*(?:(?:no+|nope)\b(?! (?:need|worries|problem|rush|more|code|changes?)\b)|wrong\b|stop\b|wait[,.! ]+(?:no|why)|ugh\b|wtf\b)/;
const REPROACHES = [
  "(?:i|we)(?:'ve| have| had)?(?: already| just| literally| explicitly| clearly)? (?:told you|said|asked (?:you|for))",
  "(?:didn't|did not|never) (?:ask|tell you|say)",
  "how many times",
  "why (?:did|do|are|would|have|didn't|don't|aren't|haven't) (?:you|u)",
  "(?:you|u)(?:'ve| have)?(?: just| still| again| also)? (?:forgot|forgotten|missed|ignored|skipped|broke|keep|kept|didn't|didnt|did not|haven't|shouldn't|should not|should have|were supposed|never)",
  "you(?:'re| are) (?:still|not|supposed)",
  "you \\w+ed\\b[^.?!\\n]{0,80} (?:again|without)",
  "you did it again",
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

/** Whether the person's own words tell the agent that it went wrong. It would rather miss one than see one. */
export function isCorrection(ownWords: string): boolean {
  reproach ??= new RegExp(`\\b(?:${REPROACHES.join("|")})\\b|${IN_OTHER_LANGUAGES.join("|")}`);
  const text = ownWords.trim().toLowerCase().replaceAll("’", "'");
  return OPENS_WITH_A_NO.test(text) || reproach.test(text);
}
