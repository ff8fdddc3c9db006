// Characters are classed by fixed ranges, since Unicode properties change between Node versions.

const TRADITIONAL =
  "對錯麼這個們沒還說問題請為應該嗎過樣報敗顯開啟動運給讓寫換刪體簡單複雜長點選擇確認訴嗎幫歡覺實際聽讀誤會無與進關於從來時間細節訊號檔種裡剛經歉氣謝續議準";
const SIMPLIFIED =
  "对错么这个们没还说问题请为应该吗过样报败显开启动运给让写换删体简单复杂长点选择确认诉吗帮欢觉实际听读误会无与进关于从来时间细节讯号档种里刚经歉气谢续议准";
const LOOK_ALIKES = "’‘“”「」，、：；！？（）—–…\u00a0\u3000\t\r";
const PLAIN = '\'\'"""",,:;!?()--.    ';

function buildFolding(): Uint16Array {
  const folded = new Uint16Array(0x10000);
  for (let code = 0; code < folded.length; code++) folded[code] = code >= 65 && code <= 90 ? code + 32 : code;
  const from = TRADITIONAL + LOOK_ALIKES;
  const to = SIMPLIFIED + PLAIN;
  for (let index = 0; index < from.length; index++) folded[from.charCodeAt(index)] = to.charCodeAt(index);
  return folded;
}

const FOLDED = buildFolding();

/** The code at `index` in lower case, simplified script and ASCII punctuation. */
export const foldedAt = (text: string, index: number): number => FOLDED[text.charCodeAt(index)] as number;

export const isDigit = (code: number): boolean => code >= 48 && code <= 57;

/** A folded letter of an alphabet: Latin, Greek or Cyrillic. */
export const isLetter = (code: number): boolean =>
  (code >= 97 && code <= 122) || (code >= 0xc0 && code <= 0x52f);

/** A character that is a word by itself: kana, Han, Hangul, a dingbat, or the second half of an emoji. */
export const standsAlone = (code: number): boolean =>
  (code >= 0x3040 && code <= 0xd7af) ||
  (code >= 0x2600 && code <= 0x27bf) ||
  (code >= 0xdc00 && code <= 0xdfff);

/** One of < = > [ \ ] { | }. */
export const isCodeSign = (code: number): boolean =>
  (code >= 60 && code <= 62) || (code >= 91 && code <= 93) || (code >= 123 && code <= 125);
