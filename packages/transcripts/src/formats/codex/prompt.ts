import { readUserTurn, type UserTurn } from "../../typed/user-turn.ts";
import { joinBlocks, textBlocks } from "../common/content.ts";
import { insideElement, leadingTag } from "../common/markup.ts";

/** Codex's own elements whose names do not tell whether they set the model to work. */
const KINDS = new Map<string | undefined, "notice" | "context">([
  ["hook_prompt", "notice"],
  ["goal_context", "notice"],
  ["codex_internal_context", "notice"],
  ["user_action", "notice"],
  ["user_shell_command", "context"],
  ["turn_aborted", "context"],
  ["recommended_plugins", "context"],
]);

const IMAGE_LABEL = /^(<image( [^>]*)?>|<\/image>)$/;
/** What the button sends that approves a plan. */
const PLAN_APPROVAL = "Implement the plan.";

function readBlock(block: string): UserTurn {
  if (block === PLAN_APPROVAL) return { kind: "notice" };
  const turn = readUserTurn(block);
  return turn.kind === "typed" ? turn : { kind: KINDS.get(leadingTag(block)) ?? turn.kind };
}

export interface UserContent {
  /** What the person typed. */
  text: string;
  /** It holds nothing but what Codex put there. */
  isInjected: boolean;
  wakes: boolean;
  cwd?: string;
}

export function readUserContent(content: unknown): UserContent {
  const blocks = textBlocks(content)
    .map((block) => block.trim())
    .filter((block) => block !== "" && !IMAGE_LABEL.test(block));
  const turns = blocks.map(readBlock);
  const text = joinBlocks(turns.flatMap((turn) => (turn.kind === "typed" ? turn.text : [])));
  const environment = blocks.find((block) => leadingTag(block) === "environment_context");
  return {
    text,
    isInjected: text === "" && blocks.length > 0,
    wakes: turns.some(({ kind }) => kind === "notice"),
    cwd: environment && insideElement(environment, "cwd"),
  };
}
