// Places where even a plain word is a secret, and shapes that need not look random to be one.
import { isLiteral, isNoWord, isValue } from "./ordinary.ts";
import type { Span } from "./span.ts";

/** The secret is the pattern's last group, which must end the match, or else the whole match. */
interface SecretPattern {
  pattern: RegExp;
  /** Tells a secret from a word or a placeholder in the same position. */
  accepts?: (value: string) => boolean;
}

const VENDOR_PREFIXES = [
  "gh[pousr]_",
  "github_pat_",
  "glpat-",
  "xox[abeoprs]-",
  "xapp-",
  "[sr]k_(?:live|test)_",
  "whsec_",
  "AIza",
  "ya29\\.",
  "GOCSPX-",
  "pypi-",
  "dop_v1_",
  "shp(?:at|ca|pa|ss)_",
  "lin_api_",
  "sbp_",
  "gsk_",
  "xai-",
];

const PASSWORD = "pass(?:word|wd|phrase|code)";
/** A word for a password, or one of the short forms that people use when they assign one. */
const PASS = `(?:${PASSWORD}|(?<![a-z])(?:pass|pwd?|psk))`;
const CREDENTIAL = "(?:secret|token|(?:api|access|secret|private|auth|licen[cs]e)[ _-]?key)";
const PASSWORD_ZH = "(?:密码|密碼|口令)";
const ASSIGNED = `["'\`*]{0,2}[ \\t]{0,8}(?::=|[=-]>|[:=：])[ \\t]{0,8}`;
const STATED =
  "(?: (?:for|of|on|to)(?: [\\w.@'-]{1,40}){1,4}?)? (?:is|was|to|as|be)(?: now| still| just)?:? ";
const STATED_ZH = " ?(?:都|就|统一|一律|还|默认){0,2}(?:是|为|為|改[成为]|设置?[成为]|换成|使?用)?[:：=]? ?";
const OPEN_QUOTE = "[\"'`“‘「]";
const QUOTED = `${OPEN_QUOTE}([^"'\`”’」\\n]{3,200})(?=["'\`”’」])`;
/** Printable ASCII up to a space, a quote or a separator. */
const bare = (shortest: number): string => `${OPEN_QUOTE}?([!#-&(-+\\--:<-_a-~]{${shortest},4096})`;

/** Where the value must be the last of its clause, or it could be the first word of a sentence. */
const LAST = "(?![!#-&(-+\\--:<-_a-~]|[ \\t]{0,8}\\w)";
/** Up to eight more words of one command. */
const ARGUMENTS = "(?: +[^\\s|;]{1,100}){0,8}? +";
const ARGUMENT = "[\"']?([^\\s\"'`]{3,200})";

/** What is said about a password, where its value might have stood. */
const STATE_OF_PASSWORD =
  /(?:ed|ing|ble|less)\W*$|^(?:wrong|right|(?:in)?correct|(?:in)?valid|empty|blank|fine|okay|weak|strong|long|short|safe|(?:in)?secure|secret|hidden|unknown|different|there|here|gone|reset|unset|broken|visible|plaintext|this|that|what|which|same|here|it|one|both|them|anything|something|nothing|where|whatever)\b/i;
const isNoState = (value: string): boolean => isValue(value) && !STATE_OF_PASSWORD.test(value);

const anyCase = (source: string): RegExp => new RegExp(source, "gi");

const ANYWHERE: SecretPattern[] = [
  // A key that was cut short has no END line.
  { pattern: /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{1,50}-----|$)/g },
  { pattern: /(?<![\w-])eyJ[\w-]{8,4096}\.[\w-]{8,16384}(?:\.[\w-]*)?/g },
  { pattern: /(?<![\w-])sk-[\w-]{8}[\w-]*/g, accepts: (key) => /[\dA-Z]/.test(key) || /[a-z]{16}/.test(key) },
  { pattern: new RegExp(`\\b(?:${VENDOR_PREFIXES.join("|")})[\\w-]{10}[\\w-]*`, "g"), accepts: isNoWord },
  { pattern: /\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,24}|(?:hf|npm)_[A-Za-z0-9]{30,64})\b/g },
  { pattern: /:\/\/[^\s:/@]{0,100}:(?!\d{1,5}\/)(\S{1,200})(?=@[\w[])/g, accepts: isLiteral },
  { pattern: /:\/\/([\w.~%-]{16,200})(?=[:@][^\s/]{0,200}(?<=@)\w)/g, accepts: (name) => /\d/.test(name) },
  { pattern: /(?:hooks\.slack\.com\/services|discord\.com\/api\/webhooks)\/([\w/-]{20,200})/g },
  { pattern: /[?&](?:sig|signature|x-amz-signature)=([\w%.~+/-]{16,4096})/gi, accepts: isNoWord },
  {
    pattern: /\s(?:-[uU]|--user) ?["']?[\w.@-]{1,64}[:%]([^\s"']{3,200})/g,
    accepts: (value) => isValue(value) && !/^\d{1,5}$/.test(value),
  },
  {
    pattern: new RegExp(`\\b(?:(?:mysql|mariadb)\\w{0,5}${ARGUMENTS}-p|sshpass -p ?)${ARGUMENT}`, "g"),
    accepts: isValue,
  },
  {
    pattern: new RegExp(`\\b(?:(?:redis|valkey)-cli${ARGUMENTS}-a|login${ARGUMENTS}-p) +${ARGUMENT}`, "g"),
    accepts: isValue,
  },
  // Any command that is given a user, and then -p. A port has only digits and colons.
  {
    pattern: new RegExp(`\\s-[uU] ?[\\w.@-]{1,64}${ARGUMENTS}-[pP] +${ARGUMENT}`, "g"),
    accepts: (value) => isValue(value) && !/^[\d.:]+\W?$/.test(value),
  },
  {
    pattern: new RegExp(
      `\\b(?:echo|printf) +${ARGUMENT}(?=["']? ?\\| ?(?:sudo -\\w*S|chpasswd|passwd|[^|\\n]{0,100}--password-stdin))`,
      "g",
    ),
    accepts: isLiteral,
  },
];

/** These are tried only on a text that has a word for a credential. */
const AFTER_WORDS: SecretPattern[] = [
  { pattern: /\bbearer +([\w.~+/=-]{8,4096})/gi, accepts: isNoWord },
  { pattern: /authorization["']?: ?["']?(?:basic|token) ([\w.~+/=-]{8,4096})/gi, accepts: isLiteral },
  {
    pattern: anyCase(`\\s--?[a-z-]{0,20}(?:${PASSWORD}|pass|token|secret|api-key)(?:=| (?!-))${bare(4)}`),
    accepts: isValue,
  },
  {
    pattern: new RegExp(
      `(?:PASSWORD|PASSWD|PASS|_PWD?|SECRET|TOKEN|_KEY|APIKEY)(?:=|${ASSIGNED}(?=${OPEN_QUOTE}))${bare(4)}`,
      "g",
    ),
    accepts: isValue,
  },
  { pattern: anyCase(`(?:${PASS}|secret)(?:${ASSIGNED}|${STATED})${QUOTED}`), accepts: isLiteral },
  { pattern: anyCase(`(?:${PASSWORD}|identified (?:with \\w{1,40} )?by) ${QUOTED}`), accepts: isLiteral },
  { pattern: anyCase(`<\\w{0,30}(?:${PASS}|${CREDENTIAL})>([^<\\n]{3,200})(?=</)`), accepts: isLiteral },
  { pattern: anyCase(`${PASS}${ASSIGNED}${bare(4)}${LAST}`), accepts: isValue },
  { pattern: anyCase(`${PASS}(?:${ASSIGNED}|${STATED})${bare(4)}`), accepts: isNoWord },
  {
    pattern: anyCase(`${CREDENTIAL}(?:${ASSIGNED}|${STATED})${bare(6)}`),
    accepts: (value) => isValue(value) && /\d/.test(value),
  },
  {
    pattern: anyCase(
      `${PASSWORD}(?: for [\\w -]{1,40})? is (?:now |still |just )?([a-z]{5,64})(?= ?(?:[.,;!\\n]|$))`,
    ),
    accepts: isNoState,
  },
  {
    pattern: anyCase(
      `(?<![!-~])${bare(5)}(?=["'\`]? is (?:the|my|our|its) (?:\\w{1,20} )?${PASSWORD}(?! (?!for|to|now|if)\\w))`,
    ),
    accepts: isNoState,
  },
  // Several words, to the end of the clause.
  {
    pattern: anyCase(
      `(?:(?:seed|recovery|pass) ?phrase|mnemonic|app password)(?: is:?|:) ((?:[a-z]{3,12} ){2,23}[a-z]{3,12})${LAST}`,
    ),
    accepts: (words) =>
      isNoState(words.split(" ")[0] as string) && !/\b(?:the|not|and|for|too)\b/i.test(words),
  },
  // A password after a user's name.
  {
    pattern: anyCase(
      `\\b(?:user(?:name)?|login)(?: is|:)? [\\w.@-]{2,64},? (?:and |with )?(?:the )?${PASS}(?: is|:)? ${bare(4)}`,
    ),
    accepts: isNoState,
  },
  {
    pattern: anyCase(
      `\\b(?:use|try|enter|type|with) ${bare(4)}(?=["'\`]? (?:as|for) (?:the|my|your|a|its) (?:\\w{1,20} )?${PASSWORD}(?! \\w))`,
    ),
    accepts: isNoState,
  },
  { pattern: anyCase(`(?:${PASSWORD_ZH}${STATED_ZH}|${PASSWORD} ?[是为] ?)${bare(4)}`), accepts: isValue },
];

/** Secrets known by their own shape, or by the words before them. */
export function findByPattern(text: string, isAboutCredentials: boolean): Span[] {
  const spans: Span[] = [];
  for (const { pattern, accepts } of isAboutCredentials ? [...ANYWHERE, ...AFTER_WORDS] : ANYWHERE) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match.at(-1) as string;
      const end = pattern.lastIndex;
      if (accepts?.(value) ?? true) spans.push({ start: end - value.length, end });
    }
  }
  return spans;
}
