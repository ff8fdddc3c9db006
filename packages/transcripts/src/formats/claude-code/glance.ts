// Over nine tenths of a transcript is tool output, reasoning and progress. This tells such lines from their
// bytes. It follows the JSON's structure, so key order, spacing and quoted markers cannot mislead it, and
// it passes over a line only on proof: whatever it is unsure of is parsed.
import { type JsonCursor, literal, opening } from "../../records/json-cursor.ts";
import { INTERRUPT, REJECTION } from "./user-text.ts";

const TYPE = literal("type");
const MESSAGE = literal("message");
const CONTENT = literal("content");
const TEXT = literal("text");
const NAME = literal("name");
const ATTACHMENT = literal("attachment");
const QUEUED_COMMAND = literal("queued_command");
const TOOL_USE = literal("tool_use");
const TOOL_RESULT = literal("tool_result");
const QUESTION_TOOL = literal("AskUserQuestion");
const READ_TYPES = ["user", "assistant", "attachment", "queue-operation", "worktree-state", "pr-link"].map(
  literal,
);
const REFUSALS = [REJECTION, INTERRUPT].map(opening);

export function mayMatter(json: JsonCursor): boolean {
  // A line that was cut short is parsed, so that it is counted as damaged.
  if (!json.endsLikeObject() || !json.enterObject()) return true;
  let isAttachment = false;
  let hasIdleAttachment = false;
  while (json.nextMember()) {
    if (json.keyIs(MESSAGE)) return !isSilentMessage(json);
    if (json.keyIs(TYPE)) {
      if (READ_TYPES.every((type) => json.valueIsNot(type))) return false;
      isAttachment = json.valueIs(ATTACHMENT);
    }
    if (json.keyIs(ATTACHMENT)) hasIdleAttachment = isIdleAttachment(json);
    else json.skipValue();
    if (isAttachment && hasIdleAttachment) return false;
  }
  return true;
}

function isIdleAttachment(json: JsonCursor): boolean {
  let isIdle = false;
  if (!json.enterObject()) return false;
  while (json.nextMember()) {
    if (json.keyIs(TYPE)) isIdle = json.valueIsNot(QUEUED_COMMAND);
    json.skipValue();
  }
  return json.leaveObject() && isIdle;
}

function isSilentMessage(json: JsonCursor): boolean {
  if (!json.enterObject()) return false;
  while (json.nextMember()) {
    if (json.keyIs(CONTENT)) return holdsOnly(json, isSilentBlock);
    json.skipValue();
  }
  return false;
}

/** Whether the value is a list of objects that all pass. It moves past the list if so. */
function holdsOnly(json: JsonCursor, passes: (json: JsonCursor) => boolean): boolean {
  if (!json.enterList()) return false;
  while (json.nextObject()) {
    if (!passes(json) || !json.leaveObject()) return false;
  }
  return json.leaveList();
}

function isSilentBlock(json: JsonCursor): boolean {
  let type: "tool_use" | "tool_result" | "other" | undefined;
  let isOrdinaryTool = false;
  let isOrdinaryOutput = false;
  while (json.nextMember()) {
    if (json.keyIs(TYPE)) {
      if (json.valueIs(TOOL_RESULT)) type = "tool_result";
      else if (json.valueIs(TOOL_USE)) type = "tool_use";
      else if (json.valueIsNot(TEXT) && json.valueIsNot(TOOL_USE) && json.valueIsNot(TOOL_RESULT))
        type = "other";
      else return false;
    } else if (json.keyIs(NAME)) {
      isOrdinaryTool = json.valueIsNot(QUESTION_TOOL);
    } else if (json.keyIs(CONTENT)) {
      isOrdinaryOutput = json.atString() ? isNoRefusal(json) : holdsOnly(json, isOrdinaryPart);
      if (!isOrdinaryOutput) return false;
    }
    json.skipValue();
  }
  return (
    type === "other" ||
    (type === "tool_use" && isOrdinaryTool) ||
    (type === "tool_result" && isOrdinaryOutput)
  );
}

function isOrdinaryPart(json: JsonCursor): boolean {
  let isOrdinary = false;
  while (json.nextMember()) {
    if (json.keyIs(TYPE) ? json.valueIsNot(TEXT) : json.keyIs(TEXT) && isNoRefusal(json)) isOrdinary = true;
    json.skipValue();
  }
  return isOrdinary;
}

const isNoRefusal = (json: JsonCursor): boolean => REFUSALS.every((marker) => json.valueIsNot(marker));
