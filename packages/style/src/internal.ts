// Shared by PCSE's own packages. Not public: it may change in any release.

export { ADVICE, type Advice, adviceFor } from "./advice.ts";
export { fitStyleBaseline, type StyleBaseline } from "./baseline.ts";
export { type Difference, type StyleChanges, styleChanges } from "./contrast.ts";
export { onEvenScale } from "./estimate.ts";
export { isPlainlyTyped, Mark } from "./marks.ts";
export { observeStyle, STYLE_VERSION } from "./observe.ts";
export { spokenPart } from "./spoken.ts";
export { foldStyle, type MeasuredTrait } from "./style.ts";
export { hashKey, type PackedBackground, RAREST_LEVEL } from "./terms/background.ts";
export { observeTerms } from "./terms/observe-terms.ts";
export { foldTerms, type SharedTerm, type Shorthand } from "./terms/shared-terms.ts";
export { TRAITS } from "./traits.ts";
export type { StyleRecord } from "./turns.ts";
export { amount, growthInWords, range } from "./wording.ts";
