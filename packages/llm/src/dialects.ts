// Compatible servers report failures in shapes of their own, which the SDK would show as "no body" or not notice.
import { isObject } from "@pcse/util";

/** How a server says, with a status other than 404, that it has no such route. */
const NO_SUCH_ROUTE = /\b(?:not implemented|unexpected endpoint|unknown request url)\b/i;

/** `fetch`, with each failure in the published shape and under the status that it means. */
export const fetchAsPublished: typeof fetch = async (input, init) => {
  const response = await fetch(input, init);
  if (response.ok) return response;
  // The status must get through, even if the body does not.
  const text = await response.text().catch(() => "");
  const error = errorIn(parsed(text)) ?? { message: isPage(response) ? "it sent a web page" : text.trim() };
  // A gateway's 500 for a route that it cannot serve would otherwise be retried.
  const status = lacksRoute(error.message) ? 404 : response.status;
  return Response.json({ error: error.message === "" ? null : error }, { status, headers: response.headers });
};

export const lacksRoute = (message: string): boolean => NO_SUCH_ROUTE.test(message);

export const isPage = (response: Response): boolean => typeOf(response).startsWith("text/html");

export const isJson = (response: Response): boolean => typeOf(response).startsWith("application/json");

const typeOf = ({ headers }: Response): string => headers.get("content-type")?.toLowerCase() ?? "";

/** The error in a body: an object or a text under `error` or `detail`, or at the top, and perhaps in a list. */
export function errorIn(body: unknown): { message: string } | undefined {
  const first: unknown = Array.isArray(body) ? body[0] : body;
  if (!isObject(first)) return undefined;
  const error = first.error ?? first.detail ?? first;
  if (typeof error === "string") return { message: error };
  return isObject(error) && typeof error.message === "string"
    ? { ...error, message: error.message }
    : undefined;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
