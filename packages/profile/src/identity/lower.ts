/** Lowers A to Z alone, since `toLowerCase` follows the Unicode version for other letters. */
export const lower = (text: string): string =>
  /[^ -~]/.test(text) ? text.replace(/[A-Z]+/g, (run) => run.toLowerCase()) : text.toLowerCase();
