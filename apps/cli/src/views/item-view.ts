import type { ProfileItem } from "@pcse/types";
import { wrapAnsi } from "fast-wrap-ansi";
import { clip, plain } from "../table.ts";
import { color, print } from "../terminal.ts";
import { counted } from "../wording.ts";

const WIDEST = 100;

/** Prints `text` after a `lead` that is `indent` columns wide, and wraps it there. In a pipe it stays one line. */
export function printHanging(lead: string, indent: number, text: string): void {
  const width = Math.max(20, Math.min(process.stdout.columns || WIDEST, WIDEST) - indent);
  const lines = process.stdout.isTTY ? wrapAnsi(text, width, { hard: true }) : text;
  print((lead || " ".repeat(indent)) + lines.replaceAll("\n", `\n${" ".repeat(indent)}`));
}

/** Such as "rule · 13 times in 9 sessions · only in shop". */
export function factsOf({ kind, times, sessions, project, drafted, measured }: ProfileItem): string {
  if (measured) return `measured · ${measured}`;
  const often = times === 1 ? "said once" : `${times} times in ${counted(sessions, "session")}`;
  return [
    drafted ? `drafted ${kind}` : kind,
    times > 0 && often,
    project ? `only in ${plain(project)}` : "every project",
  ]
    .filter(Boolean)
    .join(" · ");
}

export function printCaution({ permits_shipping, status }: ProfileItem, indent: number): void {
  if (permits_shipping && status === "proposed")
    printHanging(
      "",
      indent,
      color.yellow("! Check this one: it may let an agent commit, push or deploy unasked."),
    );
}

/** An item in two or three lines: the third is its best quote. */
export function printItem(item: ProfileItem): void {
  const indent = item.id.length + 4;
  printHanging(`  ${color.cyan(item.id)}  `, indent, plain(item.text));
  printHanging("", indent, color.dim(factsOf(item)));
  printCaution(item, indent);
  const said = item.evidence.find(({ best }) => best);
  if (said) printHanging("", indent, color.dim(`“${plain(said.quote)}”`));
}

/** The latest quotes, oldest first, each under its date and within its message. Gives how many there are in all. */
export function printQuotes(
  { evidence }: ProfileItem,
  { most = Infinity, withSessions = false } = {},
): number {
  const quoted = evidence.filter(({ quote }) => quote !== "");
  for (const { quote, message, at, session_id } of quoted.slice(-most)) {
    const session = withSessions ? color.dim(`  ${clip(plain(session_id), 9)}`) : "";
    printHanging(`  ${color.dim(dayOf(at))}  `, 14, `“${inMessage(quote, message)}”${session}`);
  }
  return quoted.length;
}

/** The quote stands out from the rest of the message. */
function inMessage(quote: string, message = quote): string {
  const whole = plain(message).replace(/\s+/g, " ");
  const words = plain(quote).replace(/^…|…$/g, "").replace(/\s+/g, " ");
  const start = whole.indexOf(words);
  if (start < 0) return whole;
  return color.dim(whole.slice(0, start)) + words + color.dim(whole.slice(start + words.length));
}

export const dayOf = (at: string | undefined): string =>
  (/^\d{4}-\d\d-\d\d/.exec(at ?? "")?.[0] ?? "undated").padEnd(10);

/** Commands to try next, each with what it does. */
export function printNext(steps: [command: string, purpose: string][]): void {
  const width = Math.max(...steps.map(([command]) => command.length));
  for (const [command, purpose] of steps) {
    printHanging(`  ${color.bold(command.padEnd(width))}  `, width + 4, color.dim(purpose));
  }
}
