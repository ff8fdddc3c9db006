import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { asAnyTime, joinBlocks } from "../common/content.ts";
import { withoutSpans } from "../common/markup.ts";
import { roleOf, type Step } from "../common/steps.ts";

/** The other types hold reasoning, code runs, tool data or custom instructions. */
const SPOKEN_CONTENT: unknown[] = ["text", "multimodal_text"];

const CITATION_START = "\uE200";
const CITATION_END = "\uE201";
/** These surround real text. */
const CITED_TEXT_MARKS = /[\uE203\uE204]/g;
/** Without the dagger, these brackets are ordinary Chinese punctuation. */
const OLD_CITATION = /【[\d:]{1,12}†[^【】]{0,300}】/g;

const withoutCitations = (text: string): string =>
  withoutSpans(text, CITATION_START, CITATION_END).replace(CITED_TEXT_MARKS, "").replace(OLD_CITATION, "");

function partText(part: unknown): string {
  const { content_type, text } = asObject(part);
  return asString(content_type === "audio_transcription" ? text : part) ?? "";
}

/** Undefined for a message that the conversation does not show as speech. */
export function messageStep(message: JsonObject, nodeId: string): Step | undefined {
  const role = roleOf(asObject(message.author).role);
  const metadata = asObject(message.metadata);
  const { content_type = "text", parts } = asObject(message.content);
  const isHidden = metadata.is_visually_hidden_from_conversation || metadata.is_user_system_message;
  const isToolCall = (message.recipient ?? "all") !== "all";
  if (!role || isHidden || isToolCall || !SPOKEN_CONTENT.includes(content_type)) return undefined;

  const text = joinBlocks(asList(parts).map(partText));
  if (role === "user")
    return { role, text, id: asString(message.id) ?? nodeId, at: asAnyTime(message.create_time) };
  return {
    role,
    text: withoutCitations(text),
    model: asString(metadata.model_slug),
    events: asObject(metadata.finish_details).type === "interrupted" ? ["interrupted"] : [],
  };
}
