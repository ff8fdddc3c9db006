// Shared by PCSE's own packages. Not public: it may change in any release.
export { toDecimal } from "./decimal.ts";
export { decodeUnicode, type Encoding, encodingOf } from "./encoding.ts";
export { counted, percent, thousands } from "./figures.ts";
export {
  expectFinite,
  expectList,
  expectObject,
  expectRatio,
  expectString,
  explicitLabel,
  invalid,
  isObject,
  messageOf,
} from "./guards.ts";
export { expectNames, expectVector, sum } from "./named-vector.ts";
export { byCodePoint } from "./order.ts";
export { expectScorer, foldSessions, needsHistory, reduceSession } from "./run-scorer.ts";
