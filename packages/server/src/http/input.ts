import { LOCAL_USER } from "@pcse/core";
import type { Context } from "hono";
import * as v from "valibot";
import { readJson } from "./body.ts";
import { HttpError } from "./errors.ts";
import { PATH_PARAMETERS } from "./requests.ts";
import type { Input, Route } from "./route.ts";

const LONGEST_FIELD = 100;

/** Validates all that a request says. Its path is still percent-encoded. */
export async function readInput(route: Route, context: Context): Promise<Input> {
  const [, _version, _users, user = "", _rules, rule] = context.req.path.split("/");
  const user_id = parameter("user_id", user);
  if (user_id === LOCAL_USER) {
    // Its rules go into this machine's coding agents, and its projects are this machine's folders.
    const message = `The user id "${LOCAL_USER}" is the command line's own profile, which is not served. Use another id.`;
    throw new HttpError("forbidden", message, { field: "user_id" });
  }
  return {
    user_id,
    rule_id: rule === undefined ? "" : parameter("rule_id", rule),
    query: route.query && parse(route.query, context.req.query(), "query"),
    body: route.body && parse(route.body.schema, withoutNulls(await readJson(context)), "body"),
  };
}

/** Hono's own decoding passes a bad escape through, so that `%ff` and `%25ff` would be one user. */
function parameter(name: keyof typeof PATH_PARAMETERS, encoded: string): string {
  let text: string;
  try {
    text = decodeURIComponent(encoded);
  } catch {
    throw new HttpError("invalid_input", `${name} is not percent-encoded UTF-8.`, { field: name });
  }
  return parse(PATH_PARAMETERS[name], text, name);
}

/** Many clients write a missing value as null. */
function withoutNulls(body: unknown): unknown {
  if (typeof body !== "object" || body === null || Array.isArray(body))
    throw new HttpError("invalid_input", "The body must be a JSON object.", { field: "body" });
  return Object.fromEntries(Object.entries(body).filter(([, value]) => value !== null));
}

function parse<Value>(schema: v.GenericSchema<unknown, Value>, value: unknown, whole: string): Value {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const keys = issue.path?.map(({ key }) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`));
  const field = keys?.join("").slice(1, LONGEST_FIELD) ?? whole;
  throw new HttpError("invalid_input", `${field} ${faultOf(issue)}.`, { field });
}

/** Valibot's own messages quote the value, however long or private. */
function faultOf({ kind, type, expected, input, message }: v.BaseIssue<unknown>): string {
  if (expected === "never") return "is not known here. /openapi.json lists what is";
  if (input === undefined) return "is missing";
  if (type === "picklist" || type === "literal") return `must be ${expected?.replace(/^\(|\)$/g, "")}`;
  if (kind === "schema") return `must be of type ${expected}`;
  return `is not valid. ${message}`;
}
