import { asObject, asString, asTime } from "../../json.ts";

/** A role's or a type's name, whatever its case and the spaces around it. */
export const asKeyword = (value: unknown): string => asString(value)?.trim().toLowerCase() ?? "";

const SPOKEN_BLOCKS = new Set(["text", "input_text", "output_text", "refusal"]);

function blockText(block: unknown): string | undefined {
  if (typeof block === "string") return block;
  const { type = "text", text, content, refusal, thought } = asObject(block);
  const isSpoken = SPOKEN_BLOCKS.has(asKeyword(type)) && thought !== true;
  return isSpoken ? asString(text ?? content ?? refusal) : undefined;
}

/** The visible texts of a message's content: a string, a block or a list of them. */
export function textBlocks(content: unknown): string[] {
  const blocks: unknown[] = Array.isArray(content) ? content : [content];
  return blocks.flatMap((block) => blockText(block) ?? []);
}

export const joinBlocks = (blocks: readonly string[]): string =>
  blocks.filter((block) => block.trim() !== "").join("\n\n");

export const textOf = (content: unknown): string => joinBlocks(textBlocks(content));

/** As seconds this is the year 5138, and as milliseconds 1973. */
const FIRST_MILLISECOND_TIME = 1e11;

/** An ISO time from another, or from Unix seconds or milliseconds. */
export function asAnyTime(value: unknown): string | undefined {
  const number = typeof value === "string" ? Number(value) : value;
  if (typeof number !== "number" || Number.isNaN(number)) return asTime(value);
  if (number <= 0) return undefined;
  return asTime(number < FIRST_MILLISECOND_TIME ? Math.round(number * 1000) : number);
}
