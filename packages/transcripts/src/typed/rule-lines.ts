const RULE_LINE = /^[ \t]*(?:-{3,}|={3,}|_{3,}|\*{3,}|[─━═]{3,})[ \t\r]*$/;

export const isRuleLine = (line = ""): boolean => RULE_LINE.test(line);

/** Joins what stood between wrappers, without the rule lines that only set those off. */
export function joined(stretches: string[]): string {
  const trimmed = stretches.map((stretch, index) => {
    const lines = stretch.trim().split("\n");
    if (index > 0 && isRuleLine(lines[0])) lines.shift();
    if (index < stretches.length - 1 && isRuleLine(lines.at(-1))) lines.pop();
    return lines.join("\n").trim();
  });
  return trimmed.filter(Boolean).join("\n\n");
}
