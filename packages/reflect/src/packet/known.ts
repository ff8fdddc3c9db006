import { estimateTokens } from "@pcse/text";
import { cut, oneLine } from "./excerpt.ts";

/** What the model need not find again. */
export interface Known {
  /** The rules that are active, or drafted and waiting. */
  rules?: readonly string[] | undefined;
  rejected?: readonly string[] | undefined;
  /** What each project's instruction files say. */
  instructions?: readonly { project: string; text: string }[] | undefined;
  /** Words that the pair use, whose meaning is wanted. */
  terms?: readonly string[] | undefined;
}

const LONGEST_LINE = 240;
const FENCED = /^ {0,3}(`{3,}|~{3,})[\s\S]*?(?:^ {0,3}\1|(?![\s\S]))/gm;
const NO_INSTRUCTION = /^\s*(?:#|<!--|[\s|:=*_-]*$)/;

function instructionLines(text: string): string[] {
  const lines = text.replace(FENCED, "").split("\n");
  return lines.filter((line) => !NO_INSTRUCTION.test(line)).map((line) => line.replace(/^\s*[-*+] /, ""));
}

/** As much as fits in `budget` tokens. The lists take a line each in turn, so that a long one hides no other. */
export function renderKnown(
  { rules = [], rejected = [], instructions = [], terms = [] }: Known,
  budget: number,
): string {
  const lists = [
    {
      heading:
        "They have these lines already. Do not reword them. To add citations to one, copy its text exactly, and put it after your new lines:",
      lines: rules,
    },
    { heading: "They rejected these. Propose nothing like them:", lines: rejected },
    ...instructions.map(({ project, text }) => ({
      heading: `The instruction files of ${oneLine(project)} already say this. Do not propose it again:`,
      lines: instructionLines(text),
    })),
    {
      heading:
        "They often use these words. Explain those that are their own shorthand, if the messages show the meaning:",
      lines: terms.length > 0 ? [terms.join(", ")] : [],
    },
  ].map((list) => ({ ...list, shown: [] as string[] }));

  let left = budget;
  for (let index = 0; left > 0 && lists.some(({ lines }) => index < lines.length); index++) {
    for (const { heading, lines, shown } of lists) {
      const text = lines[index];
      if (text === undefined) continue;
      const line = `${shown.length === 0 ? `${heading}\n` : ""}- ${cut(oneLine(text), LONGEST_LINE)}`;
      left -= estimateTokens(`\n\n${line}`);
      if (left >= 0) shown.push(line);
    }
  }
  return lists.flatMap(({ shown }) => (shown.length > 0 ? [shown.join("\n")] : [])).join("\n\n");
}
