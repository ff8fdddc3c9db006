export { type Contrast, contrast } from "./contrast.ts";
export { type Habit, habitsOf } from "./portrait.ts";
export type { Style, Trait } from "./style.ts";
export { isMeasured } from "./style.ts";
export { styleOf } from "./style-of.ts";
export type { TraitName } from "./traits.ts";
export { TRAIT_NAMES } from "./traits.ts";
