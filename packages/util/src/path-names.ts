/** Paths as a message names them. */
export const nameOf = (paths: readonly string[]): string =>
  paths.map((path) => (path === "-" ? "standard input" : path)).join(", ");

/** A file's name at the start of a sentence. */
export const titleOf = (path: string): string => (path === "-" ? "Standard input" : path);
