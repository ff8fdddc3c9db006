export { type Style, styleOf, type Trait } from "./style.ts";
export type { TraitName } from "./traits.ts";
