export { normalizeRemote } from "./git.ts";
export { projectOf } from "./name.ts";
export { plainFolder } from "./paths.ts";
