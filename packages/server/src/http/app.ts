import type { HttpBindings } from "@hono/node-server";
import { RESPONSE_ALREADY_SENT } from "@hono/node-server/utils/response";
import type { Pcse } from "@pcse/core";
import { type Context, Hono } from "hono";
import { type Access, createSiteGuard, createTokenGuard } from "./access.ts";
import { HttpError, toHttpError } from "./errors.ts";
import { readInput } from "./input.ts";
import { describeFailure, type Log } from "./log.ts";
import { openApiDocument } from "./openapi.ts";
import { JSON_HEADERS, send } from "./reply.ts";
import { fullPath } from "./route.ts";
import { ROUTES } from "./routes.ts";

type Environment = { Bindings: HttpBindings };
type Work = (context: Context<Environment>) => unknown;

/** The path as it was sent, so that an id is decoded exactly once and ".." leads to no other user. */
const rawPath = (_: Request, options?: { env?: HttpBindings }): string =>
  options?.env?.incoming.url?.split("?", 1)[0] ?? "/";

export function createApp(pcse: Pcse, access: Access, log: Log): Hono<Environment> {
  const app = new Hono<Environment>({ getPath: rawPath });
  const guardSite = createSiteGuard(access);
  const guardToken = createTokenGuard(access);

  /** Every request passes through here. The log has the route's pattern, since a path holds the user's id. */
  const respond =
    (route: string | undefined, work: Work) =>
    async (context: Context<Environment>): Promise<Response> => {
      const started = performance.now();
      const { incoming, outgoing } = context.env;
      const entry = (status: number): object => ({
        method: incoming.method,
        route,
        status,
        ms: Math.round(performance.now() - started),
      });
      try {
        guardSite(incoming);
        const body = JSON.stringify(await work(context));
        log("debug", "request", entry(200));
        send(outgoing, { status: 200, headers: JSON_HEADERS, body });
      } catch (error) {
        const failure = toHttpError(error);
        const { status } = failure;
        if (status >= 500) log("error", "request", { ...entry(status), ...describeFailure(error) });
        else log(status === 401 || status === 403 ? "warn" : "debug", "request", entry(status));
        send(outgoing, failure);
      }
      return RESPONSE_ALREADY_SENT;
    };

  const addPath = (path: string, works: Map<string, Work>): void => {
    const allow = [...works.keys(), ...(works.has("GET") ? ["HEAD"] : [])].join(", ");
    const dispatch: Work = (context) => {
      const work = works.get(context.req.method === "HEAD" ? "GET" : context.req.method);
      if (work) return work(context);
      throw new HttpError("method_not_allowed", `${path} takes ${allow}.`, { headers: { allow } });
    };
    app.all(path.replace(/\{(\w+)\}/g, ":$1"), respond(path, dispatch));
  };

  const document = openApiDocument(ROUTES, { needsToken: access.token !== undefined });
  const paths = new Map<string, Map<string, Work>>([
    ["/health", new Map([["GET", () => ({ status: "ok" })]])],
    ["/openapi.json", new Map([["GET", () => document]])],
  ]);
  for (const route of ROUTES) {
    const work: Work = async (context) => {
      guardToken(context.env.incoming);
      return route.handle(pcse, await readInput(route, context));
    };
    paths.set(fullPath(route), (paths.get(fullPath(route)) ?? new Map()).set(route.method, work));
  }
  for (const [path, works] of paths) addPath(path, works);

  return app.notFound(
    respond(undefined, () => {
      throw new HttpError("not_found", "There is no such route. /openapi.json lists them.");
    }),
  );
}
