// A task's ui_messages.json holds what the panel showed. Roo Code and Kilo Code are forks that kept it.
import type { FileContext } from "../../format.ts";
import { asList, asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import { MACHINE_TURN } from "../../typed/exchanges.ts";
import { asAnyTime } from "../common/content.ts";
import { withoutElements } from "../common/markup.ts";
import { eventStep, mainModel, refusalSteps, type Step, toExchanges } from "../common/steps.ts";

const REPLIES: unknown[] = ["text", "completion_result"];
/** These hold JSON, with the words in `question` or `response`. */
const ADDRESSES: unknown[] = ["followup", "plan_mode_respond", "plan_mode_response", "act_mode_respond"];
const APPROVALS: unknown[] = ["tool", "command", "use_mcp_server", "browser_action_launch"];
const FOLDER = /# Current (?:Working|Workspace) Directory \((.{1,1000}?)\) Files/;
const FORKS = [
  ["roo-code", /rooveterinaryinc\./i],
  ["kilo-code", /kilocode[./]/i],
] as const;

export const isPanelMessage = (record: JsonObject): boolean =>
  typeof record.ts === "number" && (record.type === "say" || record.type === "ask") && record.type in record;

const fieldsOf = (message: JsonObject | undefined): JsonObject =>
  asObject(parseJson(asString(message?.text) ?? "{}"));

/** Whether the person only clicked one of the answers that a question offered. */
function isOffered(answer: string, question: JsonObject | undefined): boolean {
  if (!ADDRESSES.includes(question?.ask)) return false;
  const { options, suggest } = fieldsOf(question);
  return asList(options ?? suggest).some((option) => (asObject(option).answer ?? option) === answer);
}

function replySteps(message: JsonObject): Step[] {
  const kind = message.say ?? message.ask;
  const model = asString(asObject(message.modelInfo).modelId);
  const text = asString(message.text) ?? "";
  if (REPLIES.includes(message.say))
    return [{ role: "assistant", text: withoutElements(text, ["thinking"]), model }];
  if (kind === "api_req_started")
    return fieldsOf(message).cancelReason === "user_cancelled" ? [eventStep("interrupted")] : [];
  if (!ADDRESSES.includes(kind)) return [];
  const { question, response } = fieldsOf(message);
  const words = asString(question ?? response) ?? text;
  return [{ role: "assistant", text: words, model, events: kind === "followup" ? ["asked"] : [] }];
}

export class TaskReader {
  readonly #file: FileContext;
  readonly #steps: Step[] = [];
  #previous: JsonObject | undefined;
  #folder: string | undefined;

  constructor(file: FileContext) {
    this.#file = file;
  }

  push(message: JsonObject): void {
    const text = asString(message.text) ?? "";
    const origin = { id: String(message.ts), at: asAnyTime(message.ts) };
    const previous = this.#previous;
    if (message.say === "api_req_started") this.#folder ??= folderIn(text);
    // The opening prompt is stored just as a reply is.
    const isOpening = previous === undefined && (message.say === "text" || message.say === "task");
    if (!isOpening && message.say !== "user_feedback") this.#steps.push(...replySteps(message));
    else if (isOffered(text, previous)) this.#file.skip(MACHINE_TURN);
    else if (APPROVALS.includes(previous?.ask)) this.#steps.push(...refusalSteps(text, origin));
    else this.#steps.push({ role: "user", text, ...origin });
    if (!asString(message.say)?.startsWith("checkpoint_")) this.#previous = message;
  }

  end(): void {
    const file = this.#file;
    const id = /(?:^|\/)([^/]+)\/ui_messages\.json[^/]*$/.exec(file.path)?.[1];
    const { parentTaskId, workspace } = asObject(parseJson(file.sidecar("history_item.json") ?? "{}"));
    if (parentTaskId) {
      file.exclude("subagent run");
      return;
    }
    file.emit({
      session_id: id && /^[\da-f-]{10,}$/i.test(id) ? id : undefined,
      source: FORKS.find(([, extension]) => extension.test(file.path))?.[0],
      model: mainModel(this.#steps),
      cwd:
        asString(workspace) ?? this.#folder ?? folderIn(file.sidecar("api_conversation_history.json") ?? ""),
      exchanges: toExchanges(this.#steps),
    });
  }
}

/** From the details that go to the model with a prompt, which are here a string in JSON. */
const folderIn = (json: string): string | undefined => FOLDER.exec(json)?.[1]?.replaceAll("\\\\", "\\");
