/** Spaces in the place of everything but line feeds. */
export const blank = (text: string): string => text.replace(/[^\n]+/g, (line) => " ".repeat(line.length));
