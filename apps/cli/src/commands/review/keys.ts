import { color } from "../../terminal.ts";
import type { Keyboard } from "./keyboard.ts";

export type Answer =
  "accept" | "reject" | "edit" | "forget" | "skip" | "more" | "scope" | "all" | "undo" | "quit";

const ANSWERS: Record<string, Answer> = {
  a: "accept",
  y: "accept",
  r: "reject",
  n: "reject",
  e: "edit",
  f: "forget",
  s: "skip",
  space: "skip",
  m: "more",
  p: "scope",
  l: "all",
  u: "undo",
  q: "quit",
  escape: "quit",
};

/** The answers that a proposal may or may not have. */
export type Extras = Record<"more" | "scope" | "all" | "undo", boolean>;

const ALWAYS = "[a]ccept  [r]eject  [e]dit  [f]orget  [s]kip";
const EXTRAS: Record<keyof Extras, string> = {
  more: "[m]ore",
  scope: "[p]roject/everywhere",
  all: "accept a[l]l shown",
  undo: "[u]ndo",
};

/** Offers the keys, waits for one of them, and wipes the offer. */
export async function choose(keyboard: Keyboard, extras: Extras): Promise<Answer> {
  const offered = Object.entries(EXTRAS).flatMap(([name, label]) =>
    extras[name as keyof Extras] ? [label] : [],
  );
  const lines = [...(offered.length > 0 ? [offered.join("  ")] : []), `${ALWAYS}  [q]uit `];
  const offer = lines.map((line) => `  ${line}`).join("\n");
  process.stdout.write(offer.replace(/\[(\w)\]/g, (_, key: string) => `[${color.bold(key)}]`));
  let answer: Answer | undefined;
  while (!answer || extras[answer as keyof Extras] === false) answer = ANSWERS[await keyboard.key()];
  process.stdout.write(`\r\x1b[K${"\x1b[A\x1b[K".repeat(lines.length - 1)}`);
  return answer;
}
