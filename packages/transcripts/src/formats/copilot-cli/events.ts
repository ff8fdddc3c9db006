import { asList, asObject, asString, asTime, type JsonObject } from "../../json.ts";
import { eventStep, refusalSteps, type Step } from "../common/steps.ts";

const QUESTION_TOOL = "ask_user";
const REFUSED = "denied-interactively-by-user";
/** A skill's text joins the turn that is running. Other senders start one. */
const SKILL_SOURCE = /^(?:skill|instruction)/;

/** Whether a message in the user's role came from a skill, another agent, a schedule or the autopilot. */
export function isInjected({ type, data }: JsonObject): boolean {
  const { source = "user", isAutopilotContinuation } = asObject(data);
  return type === "user.message" && ((source ?? "user") !== "user" || isAutopilotContinuation === true);
}

export function eventSteps(event: JsonObject): Step[] {
  const data = asObject(event.data);
  const origin = { id: asString(event.id), at: asTime(event.timestamp) };
  if (isInjected(event))
    return SKILL_SOURCE.test(asString(data.source) ?? "") ? [] : [{ role: "user", text: "", ...origin }];

  switch (event.type) {
    case "user.message": {
      const via = data.delivery === "steering" ? "queue" : undefined;
      return [{ role: "user", text: asString(data.content) ?? "", via, ...origin }];
    }
    case "assistant.message": {
      const asks = asList(data.toolRequests).some((call) => asObject(call).name === QUESTION_TOOL);
      const text = asString(data.content) ?? "";
      return [{ role: "assistant", text, model: asString(data.model), events: asks ? ["asked"] : [] }];
    }
    case "session.task_complete":
      return [{ role: "assistant", text: asString(data.summary) ?? "" }];
    case "permission.completed": {
      const { kind, feedback } = asObject(data.result);
      return kind === REFUSED ? refusalSteps(asString(feedback), origin) : [];
    }
    case "abort":
      return /user/i.test(asString(data.reason) ?? "user") ? [eventStep("interrupted")] : [];
    default:
      return [];
  }
}
