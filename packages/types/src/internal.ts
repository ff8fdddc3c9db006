// Checks of values against the contract, for PCSE's own packages. Not public: it may change in any release.
export { toDecimal } from "./decimal.ts";
export {
  expectFinite,
  expectList,
  expectObject,
  expectRatio,
  expectString,
  explicitLabel,
  invalid,
  isObject,
} from "./guards.ts";
export { expectNames, expectVector, sum } from "./named-vector.ts";
export { shareVerdicts, verdictSharer } from "./shared-verdicts.ts";
