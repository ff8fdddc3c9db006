export { addToken, DIMENSIONS, weightOf } from "./table.ts";
export { type Tokens, tokenize } from "./tokens.ts";
export { centroid, encode, type SentenceVector, similarity } from "./vectors.ts";
