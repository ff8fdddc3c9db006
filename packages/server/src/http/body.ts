import type { IncomingMessage } from "node:http";
import { decodeUnicode } from "@pcse/types/internal";
import { HttpError } from "./errors.ts";

export const BODY_LIMIT_MB = 10;
export const DEPTH_LIMIT = 64;
const BODY_LIMIT = BODY_LIMIT_MB * 1_000_000;

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;

const tooLarge = (): HttpError =>
  new HttpError("body_too_large", `The body is over the limit of ${BODY_LIMIT_MB} MB. Send it in parts.`);

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const { "content-type": type = "", "content-encoding": encoding = "identity" } = request.headers;
  if (Number(request.headers["content-length"]) > BODY_LIMIT) throw tooLarge();
  if (!JSON_TYPE.test(type) || encoding.toLowerCase() !== "identity") {
    const message = 'Send uncompressed JSON, with "Content-Type: application/json".';
    throw new HttpError("unsupported_media_type", message);
  }
  const text = decode(await readBytes(request));
  if (isTooDeep(text)) {
    throw new HttpError("limit_exceeded", `The body is nested more than ${DEPTH_LIMIT} levels deep.`);
  }
  try {
    return JSON.parse(text);
  } catch (error) {
    // The parser's own message may quote the body.
    const position = /at position \d+/.exec((error as Error).message)?.[0];
    throw new HttpError("invalid_json", `The body is not valid JSON${position ? `, ${position}` : ""}.`);
  }
}

/** It counts as it goes, since a chunked body states no length. */
function readBytes(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    const take = (chunk: Buffer): void => {
      size += chunk.length;
      chunks.push(chunk);
      if (size <= BODY_LIMIT) return;
      chunks.length = 0;
      request.off("data", take);
      reject(tooLarge());
    };
    request
      .on("data", take)
      .on("end", () => resolve(Buffer.concat(chunks)))
      .on("error", () => reject(new HttpError("invalid_input", "The body was cut short.")));
  });
}

function decode(bytes: Buffer): string {
  try {
    return decodeUnicode(bytes, "The body");
  } catch {
    throw new HttpError("invalid_json", "The body is not valid UTF-8.");
  }
}

/** Asked before parsing, which would build millions of nested lists first. */
function isTooDeep(json: string): boolean {
  let depth = 0;
  let isInString = false;
  for (let index = 0; index < json.length && depth <= DEPTH_LIMIT; index++) {
    const character = json[index];
    if (character === '"') isInString = !isInString;
    else if (isInString) index += character === "\\" ? 1 : 0;
    else if (character === "[" || character === "{") depth++;
    else if (character === "]" || character === "}") depth--;
  }
  return depth > DEPTH_LIMIT;
}
