export { BRIEFING_HEADING } from "./briefing.ts";
export { stripControls } from "./controls.ts";
export { maskCode } from "./mask-code.ts";
export { ownWords } from "./own-words.ts";
export { type Sentence, sentences } from "./sentences.ts";
export { estimateTokens } from "./tokens.ts";
export { words } from "./words.ts";
