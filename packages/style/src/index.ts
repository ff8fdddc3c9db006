export type { Style, Trait } from "./style.ts";
export { styleOf } from "./style-of.ts";
export type { TraitName } from "./traits.ts";
