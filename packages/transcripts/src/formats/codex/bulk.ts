// Most of a rollout is reasoning, token counts and tool traffic. This tells such lines from their bytes.
import { type JsonCursor, literal, opening } from "../../records/json-cursor.ts";
import { TELLING_OUTPUTS } from "./entries.ts";

const TYPE = literal("type");
const PAYLOAD = literal("payload");
const OUTPUT = literal("output");
const ENVELOPES = ["response_item", "event_msg"].map(literal);
const OUTPUTS = ["function_call_output", "custom_tool_call_output"].map(literal);
const TELLING_OPENINGS = TELLING_OUTPUTS.map(opening);
const SILENT = [
  "token_count",
  "reasoning",
  "agent_reasoning",
  "custom_tool_call",
  "exec_command_end",
  "mcp_tool_call_end",
  "patch_apply_end",
  "image_generation_call",
  "image_generation_end",
].map(literal);

/** Moves to a later member's value, if the object has one. */
function seek(json: JsonCursor, key: Buffer): boolean {
  while (json.nextMember()) {
    if (json.keyIs(key)) return true;
    json.skipValue();
  }
  return false;
}

/** Whether a line can go unparsed. One that is cut short, or has its keys in another order, cannot. */
export function isBulk(json: JsonCursor): boolean {
  const isOneOf = (texts: Buffer[]): boolean => texts.some((text) => json.valueIs(text));
  if (!json.endsLikeObject() || !json.enterObject() || !seek(json, TYPE) || !isOneOf(ENVELOPES)) return false;
  json.skipValue();
  if (!seek(json, PAYLOAD) || !json.enterObject() || !seek(json, TYPE)) return false;
  if (!isOneOf(OUTPUTS)) return isOneOf(SILENT);
  json.skipValue();
  return seek(json, OUTPUT) && json.atString() && TELLING_OPENINGS.every((text) => json.valueIsNot(text));
}
