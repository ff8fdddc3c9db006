// Most of a rollout is reasoning, token counts and tool traffic, which its lines announce at their start.
const ENVELOPE = String.raw`^\{"timestamp":"[^"\\]*",(?:"ordinal":\d+,)?"type":"(?:response_item|event_msg)"`;
const PAYLOAD_TYPE = new RegExp(String.raw`${ENVELOPE},"payload":\{"type":"(\w+)"`);
const HEAD_BYTES = 160;
const CLOSING_BRACE = 0x7d;

const SILENT = new Set([
  "token_count",
  "reasoning",
  "agent_reasoning",
  "custom_tool_call",
  "exec_command_end",
  "mcp_tool_call_end",
  "patch_apply_end",
  "image_generation_call",
  "image_generation_end",
]);
/** Only a refusal matters among outputs, and it is a few words. */
const LONGEST_REFUSAL_BYTES = 2048;

/** Whether a line can go unparsed. One that is laid out any other way, or cut short, cannot. */
export function isBulk(bytes: Buffer, start: number, end: number): boolean {
  if (bytes[end - 1] !== CLOSING_BRACE) return false;
  const type =
    PAYLOAD_TYPE.exec(bytes.toString("latin1", start, Math.min(end, start + HEAD_BYTES)))?.[1] ?? "";
  return SILENT.has(type) || (type.endsWith("_call_output") && end - start > LONGEST_REFUSAL_BYTES);
}
