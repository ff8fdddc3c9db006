const RULE_LINE = /^[ \t]*(?:-{3,}|={3,}|_{3,}|\*{3,}|[─━═]{3,})[ \t\r]*$/;

export const isRuleLine = (line: string): boolean => RULE_LINE.test(line);

/** Joins what stood between the parts that were taken out. */
export const joined = (stretches: string[]): string =>
  stretches
    .map((stretch) => stretch.trim())
    .filter(Boolean)
    .join("\n\n");

/** Without the rule lines at either end, which only set off a wrapper or a banner. */
export function withoutOuterRules(text: string): string {
  const lines = text.split("\n");
  const isText = (line: string): boolean => line.trim() !== "" && !isRuleLine(line);
  const first = lines.findIndex(isText);
  return first === -1
    ? ""
    : lines
        .slice(first, lines.findLastIndex(isText) + 1)
        .join("\n")
        .trim();
}
