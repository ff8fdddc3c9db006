import { messageOf } from "@pcse/util";
import type { APIError, OpenAI } from "openai";
import { cutShort, noSuchApi } from "./apis.ts";
import { ModelError } from "./errors.ts";

const MAX_MESSAGE = 500;
const NO_SUCH_ROUTE = [404, 405, 501];
/** Local servers give no error code, only words such as "model 'x' not found". */
const MISSING_MODEL =
  /\b(model|deployment)\b.{0,200}\b(not found|not exist)|\b(unknown|invalid|no such) model/i;

/** Some servers answer a wrong key with 400. */
const WRONG_KEY = /\bapi key not valid|\b(?:incorrect|invalid|a valid) api key/i;

export interface Target {
  sdk: typeof OpenAI;
  server: string;
  model: string;
  apiKey: string;
}

/** Says what a failed call means for the person, in words that are safe to print. */
export function explain(error: unknown, target: Target): ModelError {
  const { reason, message } = diagnose(error, target);
  // A word as short as a local server's "x" is no secret, and replacing it would garble the message.
  const hidden = target.apiKey.length < 8 ? message : message.replaceAll(target.apiKey, "[key]");
  const line = hidden.replace(/\bsk-[\w*-]{8,}/g, "[key]").replace(/[^ -~\u00a0-\uffff]+/g, " ");
  return new ModelError(reason, line.length > MAX_MESSAGE ? `${line.slice(0, MAX_MESSAGE)}…` : line);
}

export function timedOut(server: string): ModelError {
  return new ModelError("timed_out", `${server} did not answer in time. Try again.`);
}

function diagnose(error: unknown, target: Target): ModelError {
  const { sdk, server } = target;
  if (error instanceof ModelError) return error;
  if (error instanceof sdk.APIConnectionTimeoutError) return timedOut(server);
  if (error instanceof sdk.APIConnectionError) {
    return new ModelError(
      "unreachable",
      `Could not reach ${server}. Check OPENAI_BASE_URL, and that it is running.`,
    );
  }
  if (error instanceof sdk.APIError) return diagnoseStatus(error, target);
  if (error instanceof SyntaxError) return cutShort("it is not valid JSON");
  return cutShort(messageOf(error));
}

function diagnoseStatus({ status, code, headers, message }: APIError, { server, model }: Target): ModelError {
  // A 401's own message quotes part of the key.
  if (status === 401 || (status === 400 && WRONG_KEY.test(message)))
    return new ModelError("wrong_key", `${server} did not accept the key. Check OPENAI_API_KEY.`);
  if (status === 429) {
    const seconds = Number(headers?.get("retry-after"));
    const wait = seconds > 0 ? `Try again in ${Math.ceil(seconds)} s.` : "Try again later.";
    const what =
      code === "insufficient_quota"
        ? "The account's quota is used up."
        : `The rate limit was reached. ${wait}`;
    return new ModelError("rate_limited", `${server} answered 429. ${what}`);
  }
  if (code === "model_not_found" || ((status === 400 || status === 404) && MISSING_MODEL.test(message))) {
    return new ModelError(
      "unknown_model",
      `${server} does not know the model "${model}". Check OPENAI_MODEL.`,
    );
  }
  if (status !== undefined && NO_SUCH_ROUTE.includes(status)) return noSuchApi(server, String(status));
  return status === undefined || status >= 500
    ? new ModelError("server_error", `${server} failed: ${message}`)
    : new ModelError("refused", `${server} refused the request: ${message}`);
}
