import { asList, asObject, asString, type JsonObject, parseJson } from "../../json.ts";
import { asAnyTime, joinBlocks } from "../common/content.ts";
import { roleOf, type Step } from "../common/steps.ts";

/** The other types hold reasoning, code runs, tool data or custom instructions. */
const SPOKEN_CONTENT: unknown[] = ["text", "multimodal_text"];

/** A kind, and its fields. The page shows a citation, a name, a link or a widget in its place. */
const MARKER = /\uE200([^\uE200\uE201]*)\uE201/g;
const FIELD_SEPARATOR = "\uE202";
/** These surround real text. */
const CITED_TEXT_MARKS = /[\uE203\uE204]/g;
/** Without the dagger, these brackets are ordinary Chinese punctuation. */
const OLD_CITATION = /【[\d:]{1,12}†[^【】]{0,300}】/g;

/** The words of the sentence that a marker holds. A citation and a widget hold none. */
function markedWords(marker: string): string {
  const [kind = "", first = ""] = marker.split(FIELD_SEPARATOR);
  if (kind.endsWith("entity")) return asString(asList(parseJson(first))[1]) ?? "";
  return kind === "url" || kind === "video" || kind === "link_title" ? first : "";
}

const withoutCitations = (text: string): string =>
  text
    .replace(MARKER, (_, marker: string) => markedWords(marker))
    .replace(CITED_TEXT_MARKS, "")
    .replace(OLD_CITATION, "");

/** ChatGPT puts a sentence of its own above each field, and the field in a fence. */
const unfenced = (field: unknown): string => {
  const text = asString(field) ?? "";
  const [start, end] = [text.indexOf("```"), text.lastIndexOf("```")];
  return start < end ? text.slice(start + "```".length, end) : text;
};

/** How the person asked to be answered, then what they said of themselves. "" in any other message. */
export function customInstructions(message: JsonObject): string {
  const given = asObject(asObject(message.metadata).user_context_message_data);
  const { user_instructions, user_profile } = asObject(message.content);
  const fields = [
    asString(given.about_model_message) ?? unfenced(user_instructions),
    asString(given.about_user_message) ?? unfenced(user_profile),
  ];
  return joinBlocks(fields.map((field) => field.trim()));
}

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
