import { decodeUnicode } from "@pcse/util/decode";
import type { Context } from "hono";
import { bodyLimit } from "hono/body-limit";
import { HttpError } from "./errors.ts";

export const BODY_LIMIT_MB = 10;
export const DEPTH_LIMIT = 64;
const BODY_LIMIT = BODY_LIMIT_MB * 1_000_000;

const JSON_TYPE = /^application\/(?:[\w.-]+\+)?json\s*(?:;|$)/i;

const limitBody = bodyLimit({
  maxSize: BODY_LIMIT,
  onError() {
    throw new HttpError(
      "body_too_large",
      `The body is over the limit of ${BODY_LIMIT_MB} MB. Send it in parts.`,
    );
  },
});

export async function readJson(context: Context): Promise<unknown> {
  const { "content-type": type = "", "content-encoding": encoding = "identity" } = context.req.header();
  if (!JSON_TYPE.test(type) || encoding.toLowerCase() !== "identity") {
    const message = 'Send uncompressed JSON, with "Content-Type: application/json".';
    throw new HttpError("unsupported_media_type", message);
  }
  const text = decode(await readBytes(context));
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

async function readBytes(context: Context): Promise<Uint8Array> {
  try {
    // Node holds a body to its stated length. Passing a small one through the limit would double a request's cost.
    if (!(Number(context.req.header("content-length")) <= BODY_LIMIT)) {
      // The limit rebuilds a chunked request, and can rebuild only a real one, not the Node adapter's stand-in.
      const { url, method, headers, body } = context.req.raw;
      context.req.raw = new Request(url, { method, headers, body, duplex: "half" });
      await limitBody(context, async () => {});
    }
    return new Uint8Array(await context.req.arrayBuffer());
  } catch (error) {
    throw error instanceof HttpError ? error : new HttpError("invalid_input", "The body was cut short.");
  }
}

function decode(bytes: Uint8Array): string {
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
