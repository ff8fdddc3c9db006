import type { Span } from "./span.ts";

/** The secret is the pattern's last group, which must end the match, or else the whole match. */
interface SecretPattern {
  pattern: RegExp;
  /** Tells a secret from a word or a placeholder in the same position. */
  accepts?: (value: string) => boolean;
}

const PLACEHOLDER = /^(?:[$%<{[(*…]|\.\.\.|x{3}|your[-_]|process\.env|os\.(?:env|getenv)|env[.([]|redacted)/i;
const NOT_A_VALUE = /^(?:true|false|null|nil|none|undefined|string|str|number|required|optional)$/i;
const CODE_OR_PATH =
  /^(?:[~.]{0,2}\/[\w.-]+\/|https?:|[\w./-]+\/[\w-]+\.[a-z]{1,4}$|[A-Za-z_]+(?:\.[A-Za-z_]+){1,8}$|[\w.]+\()/;
const PLAIN_WORD = /^[A-Za-z][a-z]*(?:[-'’/][a-z]+){0,4}[.:!?)]{0,3}$/;

const isLiteral = (value: string): boolean => !PLACEHOLDER.test(value) && !NOT_A_VALUE.test(value);
const isValue = (value: string): boolean => isLiteral(value) && !CODE_OR_PATH.test(value);
const isNoWord = (value: string): boolean => isValue(value) && !PLAIN_WORD.test(value);
const isRandom = (value: string): boolean => /\d/.test(value) && /[A-Za-z]/.test(value) && isValue(value);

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
const CREDENTIAL =
  "(?:secret|token|credentials?|(?:api|access|secret|private|auth|license|account)[ _-]?key)";
const PASSWORD_ZH = "(?:密码|密碼|口令)";
const CREDENTIAL_ZH = "(?:密钥|秘钥|密鑰|私钥|令牌)";
const ASSIGNED = `["'\`*]{0,2}[ \\t]{0,8}(?::=|=>|[:=：])[ \\t]{0,8}`;
const STATED =
  "(?: (?:for|of|on|to)(?: [\\w.@'-]{1,40}){1,4}?)? (?:is|was|to|as|be)(?: now| still| just)?:? ";
const STATED_ZH = " ?(?:都|就|统一|一律|还|默认){0,2}(?:是|为|為|改[成为]|设置?[成为]|换成|使?用)?[:：=]? ?";
/** A name, and the mark that parts it from its password. */
const LOGIN_NAME =
  "(?:\\b(?:(?:log|sign) ?in|credentials|creds)(?: (?:with|as|using|is|are))?|账号(?:密码)?[是用]?)[:：]? ?[\\w.@-]{2,64} ?[/:](?!/) ?";
const OPEN_QUOTE = "[\"'`“‘「]";
const QUOTED = `${OPEN_QUOTE}([^"'\`”’」\\n]{3,200})(?=["'\`”’」])`;
/** Printable ASCII up to a space, a quote or a separator. */
const bare = (shortest: number): string => `${OPEN_QUOTE}?([!#-&(-+\\--:<-_a-~]{${shortest},4096})`;

/** What is said about a password, where its value might have stood. */
const STATE_OF_PASSWORD =
  /(?:ed|ing|ble|less)\W*$|^(?:wrong|right|(?:in)?correct|(?:in)?valid|empty|blank|fine|okay|weak|strong|long|short|safe|(?:in)?secure|secret|hidden|unknown|different|there|here|gone|reset|unset|broken|visible|plaintext)\b/i;
const isNoState = (value: string): boolean => isValue(value) && !STATE_OF_PASSWORD.test(value);

const anyCase = (source: string): RegExp => new RegExp(source, "gi");

const PATTERNS: SecretPattern[] = [
  // A key that was cut short has no END line.
  { pattern: /-----BEGIN [A-Z ]{0,30}PRIVATE KEY[A-Z ]{0,10}-----[\s\S]*?(?:-----END [A-Z ]{1,50}-----|$)/g },
  { pattern: /(?<![\w-])eyJ[\w-]{8,4096}\.[\w-]{8,16384}(?:\.[\w-]*)?/g },
  { pattern: /(?<![\w-])sk-[\w-]{8}[\w-]*/g, accepts: (key) => /[\dA-Z]/.test(key) || /[a-z]{16}/.test(key) },
  { pattern: new RegExp(`\\b(?:${VENDOR_PREFIXES.join("|")})[\\w-]{10}[\\w-]*`, "g"), accepts: isNoWord },
  { pattern: /\b(?:(?:AKIA|ASIA)[A-Z0-9]{16}|LTAI[A-Za-z0-9]{12,24}|(?:hf|npm)_[A-Za-z0-9]{30,64})\b/g },
  { pattern: /:\/\/[^\s:/@]{0,100}:([^\s/]{1,200})(?=@[\w[])/g, accepts: isLiteral },
  { pattern: /(?:hooks\.slack\.com\/services|discord\.com\/api\/webhooks)\/([\w/-]{20,200})/g },
  { pattern: /\bbearer +([\w.~+/=-]{8,4096})/gi, accepts: isNoWord },
  { pattern: /authorization["']?: ?["']?(?:basic|token) ([\w.~+/=-]{8,4096})/gi, accepts: isLiteral },
  { pattern: /[?&](?:key|sig|signature|x-amz-signature)=([\w%.~+/-]{16,4096})/gi, accepts: isRandom },
  { pattern: /\s(?:-u|--user) ["']?[\w.@-]{1,64}:([^\s"']{3,200})/g, accepts: isNoWord },
  {
    pattern: /\b(?:mysql\w{0,5}(?: \S{1,64}){0,8}? -p|sshpass -p ?)["']?([^\s"']{3,200})/g,
    accepts: isValue,
  },
  { pattern: anyCase(`--(?:${PASSWORD}|token|secret|api-key)[= ]${bare(4)}`), accepts: isNoWord },
  // In an environment assignment even a plain word is the secret.
  {
    pattern: new RegExp(`(?:PASSWORD|PASSWD|_PASS|_PWD|SECRET|TOKEN|_KEY)=${bare(4)}`, "g"),
    accepts: isValue,
  },
  { pattern: anyCase(`${PASSWORD}(?:${ASSIGNED}|${STATED})${QUOTED}`), accepts: isLiteral },
  { pattern: anyCase(`${PASSWORD}${ASSIGNED}${bare(4)}(?![ \\t]{0,8}\\w)`), accepts: isValue },
  { pattern: anyCase(`(?:${PASSWORD}|\\bpwd?)(?:${ASSIGNED}|${STATED})${bare(4)}`), accepts: isNoWord },
  {
    pattern: anyCase(`${PASSWORD}(?: for [\\w -]{1,40})? is ([a-z]{6,64})(?= ?(?:[.,;\\n]|$))`),
    accepts: isNoState,
  },
  { pattern: anyCase(`${PASSWORD} ${bare(6)}`), accepts: isRandom },
  { pattern: anyCase(`${LOGIN_NAME}${bare(6)}`), accepts: isRandom },
  { pattern: anyCase(`${CREDENTIAL}(?:${ASSIGNED}|${STATED})${bare(8)}`), accepts: isRandom },
  { pattern: anyCase(`(?:${PASSWORD_ZH}${STATED_ZH}|${PASSWORD} ?[是为] ?)${bare(4)}`), accepts: isValue },
  {
    pattern: anyCase(`(?:${CREDENTIAL_ZH}|${CREDENTIAL}(?![\\w./-]))${STATED_ZH}${bare(12)}`),
    accepts: isRandom,
  },
];

/** Secrets known by their own shape, or by the words before them. */
export function findByPattern(text: string): Span[] {
  const spans: Span[] = [];
  for (const { pattern, accepts } of PATTERNS) {
    pattern.lastIndex = 0;
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      const value = match.at(-1) as string;
      const end = pattern.lastIndex;
      if (accepts?.(value) ?? true) spans.push({ start: end - value.length, end });
    }
  }
  return spans;
}
