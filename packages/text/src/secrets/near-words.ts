import { isLiteral, isNamedAsHash, isValue, UUID } from "./ordinary.ts";
import { randomness } from "./randomness.ts";
import type { Span } from "./span.ts";

/** How many tokens may stand between a word and its value. */
const REACH = 10;
/** Numbers are everywhere, so one must stand closer. */
const NUMBER_REACH = 4;

/** Words that mean a credential and little else. They count inside a name too, as in `dbPassword`. */
const SURE_WORD =
  /pass(?:word|wd|phrase|code|wort)|secret|credential|(?:api|access|private|auth|licen[cs]e|app)[ _-]?(?:key|token)|(?<![a-z])(?:pwd?|creds|pin|otp|2fa|psk|cvv)(?![a-z])|identified by|(?:seed|recovery) phrase|mnemonic|(?:verification|recovery|backup|security|access|activation) code|密[码碼钥鑰匙]|[秘私][钥鑰]|口令|令牌|[凭憑][证据證據]|(?:验证|驗證|授权|授權|激活|访问|提取)[码碼]/gi;
/** Words that often mean something else: tests pass, maps have keys, and models count tokens. */
const LIKELY_WORD =
  /(?:pass|key|token|auth(?:orization|enticate|entication)?)(?![a-z])|\b(?:keys|tokens|bearer|cookies?|sess(?:ion)?_?id|(?:log|sign)[ -]?(?:in|on)|account|user(?:name)?|admin|root|unlock|salt|sudo|ssh|wi-?fi|pat|api|jwt|keystore|sqlplus)\b|\bp(?=: )|[账帐賬][号户號]|登[录陆錄入]|用[户戶]名|[鉴认][权证]/gi;

/** Printable ASCII between spaces, quotes and the marks that part a name from its value; or a few other characters. */
const TOKEN = /(?:[!#-&(-+\--9?-_a-{}~]|:(?=\/\/))+|\p{L}{1,3}/gu;
const WRAPPING = /^[([{@]+|^\*\*|\*\*$|[.?)\]}]+$/g;
/** The name in `admin/hunter22`. */
const LOGIN_NAME = /^[A-Za-z][\w.@-]{1,63}\/(?=[^/]+$)/;
/** Names with a number that are met beside credentials, and are none. */
const TECHNICAL =
  /^(?:(?:sha|md|aes|rsa|[ehpr]s|ed|x|base|utf|oauth|argon|pbkdf|pkcs|tls|ssl|https?|ipv|u?int|float|win|arm|amd|python|node|java|php|es|v|gpt|auth|web|sqlite|ec|fido|line|step|phase|issue|pr|port)[-_#v]?\d[\d.]*[a-z]{0,4}|\d[\d.]*[a-z]{1,5}|[a-z]\d{1,2}[a-z])$/i;
const ADDRESS = /^[\w.+-]+@[\w-]+(?:\.[\w-]+)+$|^[a-z@][\w./-]*@\^?\d+\.[\d.x]+$/;

/** Anything but a word, a name made of words, a short number or a version. */
function couldBePassword(token: string): boolean {
  if (/^\d+$/.test(token)) return token.length >= 4 && !/^(?:20[0-4]\d|1024|4096|8192)$/.test(token);
  if (token.length < 5 || !/[A-Za-z]/.test(token) || ADDRESS.test(token)) return false;
  if (/[A-Za-z\d][!#$%*@^~]+[A-Za-z\d]/.test(token) && !TECHNICAL.test(token)) return true;
  const runs = token.match(/[A-Za-z\d]+/g) ?? [];
  const isMixed = (run: string): boolean => /\d/.test(run) && /[A-Za-z]/.test(run) && !TECHNICAL.test(run);
  return (
    runs.some((run) => (run.length >= 4 && isMixed(run)) || (run.length >= 6 && randomness(run) > 4)) ||
    /^[A-Za-z_-]{3,}[_-]\d{3,}\W?$/.test(token)
  );
}

/** The same, but long enough and odd enough to stand out beside a word that may mean something else. */
function looksLikeSecret(token: string): boolean {
  if (token.length < 6 || !/[A-Za-z]/.test(token) || !couldBePassword(token)) return false;
  return (
    !/[-_./]/.test(token) ||
    /^[A-Z][a-z]+[-_.]\d{3,}\W?$/.test(token) ||
    token.search(UUID) === 0 ||
    (token.match(/[A-Za-z\d]{6,}/g) ?? []).some((run) => randomness(run) > 4)
  );
}

export const mentionsCredential = (text: string): boolean =>
  text.search(SURE_WORD) >= 0 || text.search(LIKELY_WORD) >= 0;

interface Token {
  token: string;
  index: number;
}

/** Values that stand near a word for a credential, before it or after it. */
export function findNearWords(text: string): Span[] {
  const tokens = Array.from(text.matchAll(TOKEN), ({ 0: token, index }) => ({ token, index }));
  const spans: Span[] = [];
  for (const [words, accepts] of [
    [SURE_WORD, couldBePassword],
    [LIKELY_WORD, looksLikeSecret],
  ] as const) {
    let own = 0;
    let next = 0;
    for (const { index: wordStart } of text.matchAll(words)) {
      while ((tokens[own + 1]?.index ?? Infinity) <= wordStart) own++;
      if (next > own + REACH) continue;
      for (let at = Math.max(0, own - REACH); at <= Math.min(own + REACH, tokens.length - 1); at++) {
        const { token, index } = tokens[at] as Token;
        const isNumber = /^\d+\W?$/.test(token);
        if (isNumber ? Math.abs(at - own) > NUMBER_REACH : at < next) continue;
        const whole = token.replace(WRAPPING, "");
        const value = whole.replace(LOGIN_NAME, "");
        const start = index + token.lastIndexOf(value);
        if (!accepts(value) || !isLiteral(token) || !isValue(whole) || isNamedAsHash(text, start)) continue;
        spans.push({ start, end: start + value.length });
      }
      next = own + REACH + 1;
    }
  }
  return spans;
}
