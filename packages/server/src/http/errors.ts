import { PcseError, type PcseErrorCode } from "@pcse/types";
import { JSON_HEADERS, type Reply } from "./reply.ts";

const STATUS = {
  invalid_input: 400,
  invalid_json: 400,
  unknown_format: 400,
  limit_exceeded: 400,
  altered: 400,
  unsupported_version: 400,
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  method_not_allowed: 405,
  timed_out: 408,
  body_too_large: 413,
  unsupported_media_type: 415,
  expectation_failed: 417,
  headers_too_large: 431,
  internal: 500,
  scorer_failed: 500,
  unavailable: 503,
} satisfies Record<PcseErrorCode, number> & Record<string, number>;

/** A request that is not served, in the one shape that every error has. */
export class HttpError extends Error implements Reply {
  readonly status: number;
  readonly headers: Record<string, string>;
  readonly body: string;

  constructor(
    code: keyof typeof STATUS,
    message: string,
    { field, headers }: { field?: string | undefined; headers?: Record<string, string> } = {},
  ) {
    super(message);
    this.status = STATUS[code];
    this.headers = { ...JSON_HEADERS, ...headers };
    this.body = JSON.stringify({ error: { code, message, field } });
  }
}

/** What the caller may be told. Where the store is, and what a bug says, are for the log alone. */
export function toHttpError(error: unknown): HttpError {
  if (error instanceof HttpError) return error;
  if (!PcseError.is(error) || error.code === "scorer_failed") {
    return new HttpError("internal", "The server failed. Its log says where.");
  }
  if (error.code === "unavailable") {
    const message = "The store cannot be used now. Try again; the server's log has the cause.";
    return new HttpError("unavailable", message, { headers: { "retry-after": "1" } });
  }
  if (error.code === "not_found") {
    const message = "This user has no rule with that id. GET /v1/users/{user_id}/rules lists them.";
    return new HttpError("not_found", message, { field: "rule_id" });
  }
  return new HttpError(error.code, error.message, { field: error.field });
}
