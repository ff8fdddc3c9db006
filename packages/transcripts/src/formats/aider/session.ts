import type { FileContext } from "../../format.ts";
import { MACHINE_TURN } from "../../typed/exchanges.ts";
import { eventStep, type Step } from "../common/steps.ts";
import type { Block } from "./blocks.ts";

const COMMAND = /^(?:\/([a-z][\w-]*)(?:\s+|$)|!)/;
/** The other commands take files, settings or shell commands. */
const PROMPT_COMMANDS: unknown[] = ["ask", "code", "architect", "context", "help"];
/** What aider sends in the person's name after a lint, a test, a comment in a watched file, or for /help. */
const OWN_REQUEST =
  /^(?:# Fix any errors below|I ran this command:|What's wrong\? Fix$|I've written your instructions in comments|(?:\/ask\s+)?Find the "AI" comments|# Question: [\s\S]*# Relevant docs:)/;
/** An answer that was given once for many questions is logged as if it were a prompt. */
const REPEATED_ANSWER = /^[^\n]* \(Y\)es\/\(N\)o[^\n]*\]: \w*$/;
const EMPTY_INPUT = "<blank>";
const INTERRUPT = /^\^C (?:again to exit|KeyboardInterrupt)/;
/** Aider says one of these once a reply is over. */
const REPLY_ENDED = /^(?:Tokens: |Applied edit|Commit )/;
const MODEL = /^(?:Main model|Models?): (\S+)/;
const SCRIPTED = /^\S*aider\S* (?:.* )?(?:--message|--msg|--message-file|-m|-f)[ =]/;

const ownLines = (blocks: readonly Block[]): string[] =>
  blocks.flatMap(({ speaker, lines }) => (speaker === "aider" ? lines : []));

/** Aider repeats its command line as it starts. */
export const isScripted = (blocks: readonly Block[]): boolean =>
  blocks[0]?.speaker === "aider" && blocks[0].lines.some((line) => SCRIPTED.test(line));

export const modelOf = (blocks: readonly Block[]): string | undefined =>
  ownLines(blocks)
    .map((line) => MODEL.exec(line)?.[1])
    .find(Boolean);

const squeezed = (text: string): string => text.replace(/\s+/g, "");

export function stepsOf(blocks: readonly Block[], file: FileContext): Step[] {
  const steps: Step[] = [];
  /** The text that aider may log again as it passes it on: a command's prompt, or the architect's reply. */
  let passedOn = "";
  let isAnswering = false;
  for (const { speaker, lines } of blocks) {
    const text = lines.join("\n").trim();
    if (speaker === "model") {
      steps.push({ role: "assistant", text });
      passedOn = text;
      isAnswering = false;
    } else if (speaker === "aider") {
      const stop = lines.findIndex((line) => INTERRUPT.test(line));
      const isCutShort = stop !== -1 && !lines.slice(0, stop).some((line) => REPLY_ENDED.test(line));
      if (isAnswering && isCutShort) steps.push(eventStep("interrupted"));
    } else if (OWN_REQUEST.test(text)) {
      file.skip(MACHINE_TURN);
      steps.push({ role: "user", text: "" });
    } else if (squeezed(text) !== squeezed(passedOn) && text !== EMPTY_INPUT && !REPEATED_ANSWER.test(text)) {
      const [command = "", name] = COMMAND.exec(text) ?? [];
      const prompt = command === "" || PROMPT_COMMANDS.includes(name) ? text.slice(command.length) : "";
      if (prompt !== "") steps.push({ role: "user", text: prompt, via: command ? "command" : "prompt" });
      passedOn = command ? prompt : "";
      isAnswering = prompt !== "";
    }
  }
  return steps;
}
