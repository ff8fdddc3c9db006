// Most text in Claude Code's "user" records is not the person's. This knows the markers that are its alone.
import { readUserTurn } from "../../typed/user-turn.ts";
import { insideElement } from "../common/markup.ts";

export type UserText =
  | { kind: "prompt" | "command"; text: string }
  /** A `notice` and a `local` command start a turn with no prompt; `context` joins the running one. */
  | { kind: "interrupt" | "plan" | "notice" | "local" | "context" };

export const INTERRUPT = "[Request interrupted by user";
export const REJECTION = "The user doesn't want to ";

const INTERRUPTS = [`${INTERRUPT}]`, `${INTERRUPT} for tool use]`];
const REJECTIONS = [`${REJECTION}proceed with this tool use.`, `${REJECTION}take this action right now.`];
const PLAN = "Implement the following plan:";
const FEEDBACK = "the user said:\n";
const HARNESS_FEEDBACK = "The user wants to clarify these questions.";
const HARNESS_POSTSCRIPT = "\n\nNote: The user's next message may contain a correction or preference.";

const LOCAL_INPUT = ["<bash-input>", "<user-memory-input>"];
const LOCAL_OUTPUT = ["<local-command-", "<bash-stdout>", "<bash-stderr>"];
const COMMAND_TAG = /<command-(?:name|message)>/;

/** Built-in commands whose argument is a setting, and is never said to the model. */
const SETTINGS = new Set(
  "add-dir cd color config effort export fast mcp model output-style permissions plugin rename resume theme".split(
    " ",
  ),
);

const TYPED_COMMAND = /^\/([\w:-]+)(?:\s|$)/;

const startsWithAny = (text: string, markers: string[]): boolean =>
  markers.some((marker) => text.startsWith(marker));

export const isInterrupt = (text: string): boolean => startsWithAny(text, INTERRUPTS);

export function classify(block: string): UserText {
  const text = block.trim();
  if (startsWithAny(text, LOCAL_OUTPUT)) return { kind: "context" };
  if (startsWithAny(text, LOCAL_INPUT)) return { kind: "local" };
  const turn = readUserTurn(text);
  if (turn.kind === "typed" && isInterrupt(turn.text)) return { kind: "interrupt" };
  if (turn.kind === "typed" && turn.text.search(COMMAND_TAG) !== 0)
    return { kind: "prompt", text: turn.text };
  if (text.startsWith("<") && text.includes("</command-name>"))
    return command(contentOf(text, "command-name").replace("/", ""), contentOf(text, "command-args"));
  if (turn.kind === "typed") return { kind: "prompt", text: turn.text };
  return { kind: text.startsWith(PLAN) || text.includes(`>\n${PLAN}`) ? "plan" : turn.kind };
}

/** The queue holds a slash command as it was typed. */
export function classifyQueued(block: string): UserText {
  const [opening, name] = TYPED_COMMAND.exec(block) ?? [];
  return opening && name ? command(name, block.slice(opening.length).trim()) : classify(block);
}

/** What the person typed while refusing a tool call: "" for nothing, undefined if this is no refusal. */
export function rejectionFeedback(result: string): string | undefined {
  if (!startsWithAny(result, REJECTIONS)) return undefined;
  const start = result.indexOf(FEEDBACK);
  if (start === -1) return "";
  const [typed = ""] = result.slice(start + FEEDBACK.length).split(HARNESS_POSTSCRIPT, 1);
  const feedback = readUserTurn(typed);
  return feedback.kind === "typed" && !feedback.text.startsWith(HARNESS_FEEDBACK) ? feedback.text : "";
}

const command = (name: string, text: string): UserText =>
  text === "" || SETTINGS.has(name) ? { kind: "local" } : { kind: "command", text };

const contentOf = (text: string, tag: string): string => insideElement(text, tag)?.trim() ?? "";
