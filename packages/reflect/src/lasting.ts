// "It always fails" and "I have never seen this" describe. They ask for nothing.
const NOT_AN_ORDER =
  "(?<!(?:\\b(?:it|this|that|which|they|is|are|was|were|has|have|had|not|almost|nearly|as)|'s|'ve|'re) )";
const ENGLISH = [
  `${NOT_AN_ORDER}(?:always|never(?! ?mind))(?! \\w+(?:[^e]ed|[^su]s)\\b)`,
  "from (?:now|here) on|going forward|in (?:the )?future|henceforth|next time|(?:don't|do not) ever|ever again",
  "(?<!(?:fail|crash|happen|break|hang|error)\\w* )(?:every|each|any) ?time(?! (?:i|it)\\b)",
  "whenever|as a (?:general )?rule|remember (?:this|that|to)|by default",
  "(?:in|for) (?:all|every|any) (?:future |of )?(?:my |our )?(?:sessions?|projects?|repos?|conversations?|chats?)",
];
const SPACED = [
  "siempre|nunca|de ahora en adelante|a partir de ahora|sempre|de agora em diante|a partir de agora|d'ora in poi",
  "toujours|jamais|désormais|dorénavant|à l'avenir|immer|niemals|ab jetzt|ab sofort|in zukunft|künftig|altijd|nooit",
  "всегда|никогда|впредь|отныне|завжди|ніколи|надалі|zawsze|nigdy|her zaman|asla|luôn luôn|từ giờ|selalu",
];
const UNSPACED = [
  "以后|以後|今后|今後|永远|永遠|始终|始終|一律|每次.{0,40}(?:都[要得应應需]|请|請|记得|記得|自动|自動)|从现在|從現在|记住|記住|任何时候",
  "常に|必ず|絶対に|これからは|毎回|항상|앞으로|절대|반드시",
];

const LASTING = new RegExp(
  `(?<!\\p{L})(?:${[...ENGLISH, ...SPACED].join("|")})(?!\\p{L})|${UNSPACED.join("|")}`,
  "iu",
);

/**
 * Whether a sentence says that it holds beyond the task in hand, as by "always" or "from now on". It is looser than
 * mining's test, and knows more languages: no rule is proposed on it unless a model has also cited the sentence.
 */
export const isLasting = (sentence: string): boolean => LASTING.test(sentence.replaceAll("’", "'"));
