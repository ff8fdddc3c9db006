export {
  add,
  addDirection,
  addProduct,
  addRow,
  keepLarger,
  type Matrix,
  matrix,
  shift,
} from "./kernel/arithmetic.ts";
export { Convolution } from "./kernel/convolution.ts";
export { vector } from "./kernel/memory.ts";
export { TokenTerms } from "./kernel/token-terms.ts";
