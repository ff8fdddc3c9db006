import type { FileContext } from "../../format.ts";
import { MACHINE_TURN } from "../../typed/exchanges.ts";
import { classify, REJECTION, rejectionFeedback } from "../claude-code/user-text.ts";
import { readUserContent } from "../codex/prompt.ts";
import { eventStep, refusalSteps, type Step } from "../common/steps.ts";
import { messageStep } from "../cursor/message.ts";
import { FILES_START } from "../gemini-cli/message.ts";
import { lastThought, replyOf } from "./reply.ts";
import type { Section } from "./sections.ts";

const EDITOR = /^(?:|cursor|vs ?code.*|.*copilot.*|.* ide)$/;
const COPILOT = /vs ?code|copilot/;
const CALL_NAME = /^<tool-use [^>]*data-tool-name="([^"]*)"|^Tool use: \*\*([^*]*)\*\*/gm;
const QUESTION_TOOL = /ask_?(?:user_?)?questions?$|^(?:request_user_input|ask_user)$/i;
const EXPANDING_TOOLS: unknown[] = ["Skill", "SlashCommand"];
/** What SpecStory itself writes into a prompt. */
const ANNOTATION = /^(?:User provided an image \([\w/+-]+\)\.|<!-- message-id: .*-->)\s*$/;
/** Prompts that Claude Code writes itself. Its transcripts flag them, and SpecStory's copy does not. */
const RESUMED =
  /^(?:Warmup|Continue from where you left off\.|Unknown (?:skill|slash command): \S+|\[Image: original .*\])$/;

export const isEditor = (tool: string): boolean => EDITOR.test(tool);

const toolsIn = ({ lines, calls }: Section): string[] =>
  [lines.join("\n"), ...calls.map((call) => call.slice(0, 300))].flatMap((text) =>
    Array.from(text.matchAll(CALL_NAME), ([, tagged, untagged]) => tagged ?? untagged ?? ""),
  );

/** Less the rule line that parts it from the next turn. */
function promptOf({ lines }: Section): string {
  const text = lines
    .filter((line) => !ANNOTATION.test(line))
    .join("\n")
    .trim();
  return text === "---" || text.endsWith("\n---") ? text.slice(0, -3).trim() : text;
}

/** Claude Code puts the text of a command or a skill in the user's role, right after the call. */
function isExpansion(section: Section, previous: Section | undefined): boolean {
  if (
    !previous ||
    promptOf(section).startsWith("<command-") ||
    classify(promptOf(section)).kind === "interrupt"
  )
    return false;
  if (previous.role === "assistant") return toolsIn(previous).some((name) => EXPANDING_TOOLS.includes(name));
  return promptOf(previous).startsWith("<command-message>");
}

/** Each tool's own markers are read as its own reader reads them. Undefined is text that only informs the model. */
function userStep(text: string, tool: string): Step | undefined {
  const notice: Step = { role: "user", text: "" };
  if (tool.includes("codex")) {
    if (text.startsWith("<turn_aborted>")) return eventStep("interrupted");
    const content = readUserContent(text);
    return content.text !== "" || content.wakes ? { role: "user", text: content.text } : undefined;
  }
  if (tool.includes("gemini")) return { role: "user", text: text.split(FILES_START, 1)[0] ?? "" };
  if (!tool.includes("claude")) return { role: "user", text: messageStep("user", text).text };
  if (RESUMED.test(text)) return notice;
  const turn = classify(text);
  if (turn.kind === "prompt" || turn.kind === "command")
    return { role: "user", text: turn.text, via: turn.kind };
  if (turn.kind === "interrupt") return eventStep("interrupted");
  return turn.kind === "context" ? undefined : notice;
}

/** A refused call's result is a fenced block. */
function refusalsIn(text: string, at: string | undefined): Step[] {
  const start = text.indexOf(`\n${REJECTION}`);
  if (start === -1) return [];
  const feedback = rejectionFeedback(text.slice(start + 1, text.lastIndexOf("\n```")));
  return feedback === undefined ? [] : refusalSteps(feedback, { at });
}

function replySteps(section: Section, previous: Section | undefined, tool: string): Step[] {
  const body = section.lines.join("\n");
  const text = replyOf(body, isEditor(tool), previous?.role === "assistant");
  const asks = toolsIn(section).some((name) => QUESTION_TOOL.test(name));
  return [
    { role: "assistant", text, model: section.model, events: asks ? ["asked"] : [] },
    ...(tool.includes("claude")
      ? [body, ...section.calls].flatMap((call) => refusalsIn(call, section.at))
      : []),
  ];
}

export function stepsOf(all: readonly Section[], tool: string, file: FileContext): Step[] {
  const sections = all.filter(({ isSidechain }) => !isSidechain);
  const steps: Step[] = [];
  let prompts = 0;
  /** Stands in for a reply that has no visible words. Undefined once there are some. */
  let thought: string | undefined = "";
  const closeTurn = (): void => {
    if (thought && COPILOT.test(tool)) steps.push({ role: "assistant", text: thought });
    thought = "";
  };

  for (const [index, section] of sections.entries()) {
    const previous = sections[index - 1];
    if (section.role === "assistant") {
      const said = replySteps(section, previous, tool);
      steps.push(...said);
      if (said[0]?.text) thought = undefined;
      else if (thought !== undefined) thought = lastThought(section.lines.join("\n")) || thought;
      continue;
    }
    closeTurn();
    const text = promptOf(section);
    const step = tool.includes("claude") && isExpansion(section, previous) ? undefined : userStep(text, tool);
    if (text !== "" && !step?.text && !step?.events) file.skip(MACHINE_TURN);
    // A prompt's number and time are the same in a fork, which so counts once.
    if (step) steps.push({ ...step, at: section.at, id: section.at && String(++prompts) });
  }
  closeTurn();
  return steps;
}
