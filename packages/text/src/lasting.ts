// "It always fails" and "I have never seen this" describe. They ask for nothing.
const ALWAYS =
  "(?:always|never(?! ?mind))(?<!(?:\\b(?:it|this|that|which|they|is|are|was|were|has|have|had|not|can|could|almost|nearly|as)|'s|'ve|'re) \\w+)" +
  "(?! (?:\\w+(?:[^e]ed|[^su]s)|the|been|seen|thought|had|got)\\b)";
const ENGLISH = [
  ALWAYS,
  "from (?:now|here) on|(?:going|moving) forward|in (?:the )?future|henceforth|next time|(?:don't|do not) ever|ever again",
  "(?:every|each|any) ?time(?<!(?:fail|crash|happen|break|hang|error)\\w* \\w+ ?time)(?! (?:i|it)\\b)",
  "whenever|as a (?:general )?rule|remember (?:this|that|to)|by default|under no circumstances|make it a (?:habit|rule)",
  "(?:in|for) (?:all|every|any) (?:future |of )?(?:my |our )?(?:sessions?|projects?|repos?|conversations?|chats?)",
];
const SPACED = [
  "siempre|nunca|de ahora en adelante|a partir de a[hg]ora|sempre|de agora em diante|d'ora in poi",
  "toujours|jamais|désormais|dorénavant|à l'avenir|immer|niemals|ab jetzt|ab sofort|in zukunft|künftig|altijd|nooit",
  "всегда|никогда|впредь|отныне|завжди|ніколи|надалі|zawsze|nigdy|her zaman|asla|luôn luôn|từ giờ|selalu",
];
const UNSPACED = [
  // After a verb, 以后 means only "after", and before 再 or 会 "later".
  "以[后後](?<![^\\s，,。你请但那们]以.)(?!再|可能|也许|会|还|有)|今后|今後|永远|永遠|始终|始終|一律|从现在|從現在|从今|往后都|记住|記住|任何时候",
  "每次.{0,40}(?:都[要得应應需必先用]|请|請|记得|記得|自动|自動|[前后时](?:先|运行|跑))|总是(?:要|使?用|先)|绝对?不[要能许]",
  "常に|必ず|絶対に|これからは|毎回|항상|앞으로|절대|반드시",
];

/** A class of Unicode's would take many times as long to compile. */
const LETTER = "[a-zà-ɏа-ԧḁ-ỿ]";

const LASTING = new RegExp(
  `(?<!${LETTER})(?:${[...ENGLISH, ...SPACED].join("|")})(?!${LETTER})|${UNSPACED.join("|")}`,
);

/**
 * Whether a sentence says that it holds beyond the task in hand, as by "always" or "from now on". Such words are also
 * said of programs, so something else must judge that the sentence is an instruction.
 */
export const isLasting = (sentence: string): boolean =>
  LASTING.test(sentence.toLowerCase().replaceAll("’", "'"));
