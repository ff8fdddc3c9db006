export { clarification as default } from "./clarification.ts";
export { rules, scoreExchange, scoreSession } from "./rules.ts";
