const FENCED = /```[\s\S]*?(?:```|$)/g;
const INLINE = /`[^`\n]+`/g;

/** A run of the characters that URLs, paths and names are made of, less the punctuation after it. */
const TOKEN = /[\w~./\\@$-][\w~./\\@$:%#=&+-]*(?:\?\w[\w~./:%#=&+-]*)?/g;
const TRAILING_PUNCTUATION = ".:-";

/** A sign that a token is more than a word. Most text has few, so only the tokens around them are looked at. */
const TECHNICAL_SIGN = /[\d_/\\@$]|[a-z][A-Z]|\w[.:]\w|--\w/g;
const TOKEN_CHARACTER = /[\w~./\\@$:%#=&+-]/;

const URL = /^(?:[a-z][a-z+]{1,15}:\/\/|www\.)/i;
const NUMBER = /^[$v~-]?\d[\d.:/-]*(?:%|[a-z]{1,2})?$/i;
const WORDS_WITH_MARKS = /^(?:[a-z]+\/[a-z]*|e\.g|i\.e|[./\\@$-]*)$/i;
const PATH = /[/\\]|\w\.[a-z][a-z0-9]{0,4}(?::\d|$)/;

/**
 * Puts a placeholder word in the place of each thing that is not prose, so that features describe how something
 * was said and not what project it was said about: `zzcode`, `zzurl`, `zzpath`, `zzname` and `zznumber`.
 */
export function maskCode(text: string): string {
  const prose = text.includes("`") ? text.replace(FENCED, " zzcode ").replace(INLINE, "zzcode") : text;
  let masked = "";
  let copied = 0;
  TECHNICAL_SIGN.lastIndex = 0;
  for (let sign = TECHNICAL_SIGN.exec(prose); sign; sign = TECHNICAL_SIGN.exec(prose)) {
    let from = sign.index;
    while (from > copied && TOKEN_CHARACTER.test(prose.charAt(from - 1))) from--;
    TOKEN.lastIndex = from;
    const run = TOKEN.exec(prose);
    if (!run) break;
    const token = withoutTrailingPunctuation(run[0]);
    masked += prose.slice(copied, run.index) + placeholderFor(token) + run[0].slice(token.length);
    copied = TOKEN.lastIndex;
    TECHNICAL_SIGN.lastIndex = copied;
  }
  return masked + prose.slice(copied);
}

function withoutTrailingPunctuation(run: string): string {
  let end = run.length;
  while (end > 0 && TRAILING_PUNCTUATION.includes(run.charAt(end - 1))) end--;
  return run.slice(0, end);
}

function placeholderFor(token: string): string {
  if (NUMBER.test(token)) return "zznumber";
  if (WORDS_WITH_MARKS.test(token)) return token;
  if (URL.test(token)) return "zzurl";
  return PATH.test(token) ? "zzpath" : "zzname";
}
