// A pasted letter says "I" and "you" as the person would, so only its frame shows that the wishes are someone else's.
import { anyOf } from "../patterns.ts";

const START = `(?<=^|[\\n:：.!?。] {0,8}["“]?)`;
const ASSISTANT =
  anyOf(`claude, chat ?gpt, gpt, codex, gemini, copilot, cursor, assistant, ai, bot, there, again, buddy,
  friend, mate, man, dude, so, please, thanks, also, ok`);
const MAIL_WORD = anyOf(
  "e-?mail, letter, message, note, ticket, comment, review, feedback, reply, post, text",
);

/** It is written to someone else, or has a mail's headers. */
const ADDRESSED = new RegExp(
  `${START}${anyOf(`(?:dear|hi|hello|hey|good (?:morning|afternoon|evening)|hola|bonjour|hallo|liebe|cher|estimad[oa]) (?!${ASSISTANT}\\b)[\\w.]+(?: \\w+)? ?[,:!…—.\\n],
    (?:from|subject):, -* ?(?:begin )?(?:forwarded|original) message, (?:发件人|主题)[:：], 尊敬的, 亲爱的, 各位, [\\u4e00-\\u9fff]{1,4}[，]?您好`)}`,
  "i",
);
/** Proof enough without a signature. */
const HEADED =
  /^(?:dear|from|subject|-|begin|forwarded|original|发件人|主题|尊敬的|各位)|^\w+ (?:team|all|everyone|folks)\b/i;
/** The person says whose words follow. */
const INTRODUCED = new RegExp(
  anyOf(`(?<!\\b(?:i|we|you) (?:\\w+ )?)\\b(?:wrote|writes|said|says|sent|replied|responded|commented|posted)\\b,
    \\b${MAIL_WORD} (?:from (?!me)|i (?:got|received)), \\b(?:'s|his|her|their|this) ${MAIL_WORD}\\b, \\b(?:translate|proofread)\\b,
    (?<![我你].{0,2})(?:写道|来信|留言|发来|反馈说|回复说|[他她]说), 的(?:邮件|原话), 翻译, 润色`) +
    "[^\\n:：.。]{0,40}[:：]\\s*",
  "i",
);
const NAME = '[A-Z][\\w.]*(?: [A-Z][\\w.]*){0,2}(?= *(?:[\\n"”.]|$))';
const FORMAL_CLOSE =
  "(?:(?:[Bb]est|[Kk]ind|[Ww]arm(?:est)?) (?:[Rr]egards|[Ww]ishes)|Best|Regards|Sincerely|Yours \\w+)";
const SIGNED = new RegExp(
  `\\b(?:(${FORMAL_CLOSE})|Thanks|Thank you|Many thanks|Cheers|Saludos|Cordialement|Grüße)[,!]?\\s{1,8}${NAME}|此致|敬礼|祝好|顺祝`,
);
const GREETING = new RegExp(`${START}(?:hi|hello|hey|你好|您好)(?:[,!，]|\\n)`, "i");
/** Every letter has one of these, and most messages have none. */
const MAY_HOLD_ONE =
  /[:：]|\b(?:dear|hi|hello|hey|good|hola|bonjour|hallo|liebe|cher|estimad.|forwarded|original)\b|[你您]好|[敬爱]的|各位/i;

/** Where the first letter in a text starts and ends. */
function findLetter(text: string): [number, number] | undefined {
  const [addressed, introduced] = [ADDRESSED.exec(text), INTRODUCED.exec(text)];
  const isIntroduced = introduced !== null && introduced.index < (addressed?.index ?? Infinity);
  const opening = isIntroduced ? introduced : (addressed ?? GREETING.exec(text));
  if (!opening) return undefined;
  const body = opening.index + opening[0].length;
  const start = isIntroduced ? body : opening.index;
  const signed = SIGNED.exec(text.slice(body));
  // A bare "Hi" and a "Thanks, Sam" may be to the assistant.
  if (signed && (isIntroduced || addressed || signed[1]))
    return [start, body + signed.index + signed[0].length];
  if (addressed && (isIntroduced || HEADED.test(addressed[0]))) return [start, text.length];
  const paragraphEnd = text.indexOf("\n\n", body);
  return isIntroduced ? [start, paragraphEnd === -1 ? text.length : paragraphEnd] : undefined;
}

/** A message holds no more letters than this; after them, all of it is taken for pasted. */
const MOST_LETTERS = 8;

/** The message with spaces in place of e-mails and other people's introduced words. */
export function withoutLetters(message: string, left = MOST_LETTERS): string {
  if (left === 0) return " ".repeat(message.length);
  const [start, end] = (MAY_HOLD_ONE.test(message) && findLetter(message)) || [];
  if (start === undefined || end === undefined) return message;
  return message.slice(0, start).padEnd(end) + withoutLetters(message.slice(end), left - 1);
}
