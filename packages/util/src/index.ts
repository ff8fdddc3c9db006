// Shared by PCSE's own packages. Not public: it may change in any release.
export { exp, sigmoid } from "./exponential.ts";
export { counted, percent, sum, thousands } from "./figures.ts";
export { fnv1a } from "./fnv.ts";
export { byCodePoint } from "./order.ts";
export { nameOf, titleOf } from "./path-names.ts";
export { isObject, messageOf } from "./unknown.ts";
