const FIRST_WIDE_CHARACTER = 0x2e80;

/**
 * About how many tokens a model will count, erring high: one for four ASCII characters, one for two of another
 * alphabet, and one for each Chinese character. The estimate of a joined text is at most the sum of its parts'.
 */
export function estimateTokens(text: string): number {
  let quarters = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    if (unit < 0x80) quarters += 1;
    else quarters += unit < FIRST_WIDE_CHARACTER ? 2 : 4;
  }
  return Math.ceil(quarters / 4);
}
