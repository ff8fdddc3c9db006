// Fixed ranges for character classes. `\p{…}` would follow the runtime's Unicode version, and a verdict must not.

/** Han and kana, which are written without spaces. */
export const CJK = "\\u3040-\\u30fa\\u3400-\\u4dbf\\u4e00-\\u9fff\\uf900-\\ufaff";

/** Letters of the scripts that are written with spaces: Latin, Greek, Cyrillic, Hebrew, Arabic, Indic, Hangul. */
export const LETTER =
  "A-Za-z\\u00c0-\\u00d6\\u00d8-\\u00f6\\u00f8-\\u024f\\u0386-\\u052f\\u05d0-\\u05ea\\u0620-\\u0669" +
  "\\u0900-\\u0963\\u0966-\\u0e7f\\u1e00-\\u1eff\\uac00-\\ud7a3";
