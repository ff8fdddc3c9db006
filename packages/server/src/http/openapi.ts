import { toJsonSchema } from "@valibot/to-json-schema";
import type { GenericSchema } from "valibot";
import { BODY_LIMIT_MB, DEPTH_LIMIT } from "./body.ts";
import { PATH_PARAMETERS } from "./requests.ts";
import * as responses from "./responses.ts";
import { fullPath, type Route } from "./route.ts";

/** The schemas that several routes share, under the names that generated clients will use. */
const NAMED = new Map<GenericSchema, string>([
  [responses.rule, "Rule"],
  [responses.state, "State"],
  [responses.error, "Error"],
]);

function jsonSchema(schema: GenericSchema, { inline = false } = {}): object {
  const { $schema: _dialect, ...converted } = toJsonSchema(schema, {
    target: "draft-2020-12",
    overrideSchema({ valibotSchema }) {
      const name = inline && valibotSchema === schema ? undefined : NAMED.get(valibotSchema);
      return name ? { $ref: `#/components/schemas/${name}` } : undefined;
    },
  });
  return converted;
}

const json = (schema: GenericSchema, example?: unknown): object => ({
  "application/json": { schema: jsonSchema(schema), example },
});

const failure = (description: string): object => ({ description, content: json(responses.error) });

function operation(route: Route): object {
  const { name, summary, body, query, result } = route;
  const inPath = Object.entries(PATH_PARAMETERS).filter(([key]) => fullPath(route).includes(`{${key}}`));
  const inQuery = Object.entries(query?.entries ?? {});
  return {
    operationId: name,
    summary,
    parameters: [
      ...inPath.map(([name, schema]) => ({ name, in: "path", required: true, schema: jsonSchema(schema) })),
      ...inQuery.map(([name, schema]) => ({ name, in: "query", schema: jsonSchema(schema) })),
    ],
    requestBody: body && { required: true, content: json(body.schema, body.example) },
    responses: {
      200: { description: "Done.", content: json(result) },
      400: failure("The request is not valid."),
      401: failure("The bearer token is missing or wrong."),
      403: failure("A foreign Host or Origin, or the user id `local`."),
      ...(route.path.includes("{rule_id}") && { 404: failure("The user has no such rule.") }),
      ...(body && {
        413: failure(`The body is over ${BODY_LIMIT_MB} MB.`),
        415: failure("The body is not sent as JSON."),
      }),
      503: failure("The store cannot be used now."),
      default: failure("Any other failure."),
    },
  };
}

const openToAll = (operationId: string, summary: string, content: object): object => ({
  get: { operationId, summary, security: [], responses: { 200: { description: "Done.", content } } },
});

export function openApiDocument(routes: readonly Route[], { needsToken }: { needsToken: boolean }): object {
  const paths: Record<string, object> = {};
  for (const route of routes) {
    paths[fullPath(route)] = { ...paths[fullPath(route)], [route.method.toLowerCase()]: operation(route) };
  }
  return {
    openapi: "3.1.0",
    info: {
      title: "PCSE",
      version: "1",
      description: `Learns how each of your users works, and compiles it into their prompts. A body is JSON of at most ${BODY_LIMIT_MB} MB, nested at most ${DEPTH_LIMIT} deep.`,
      license: { name: "MIT OR Apache-2.0", identifier: "MIT OR Apache-2.0" },
    },
    servers: [{ url: "/" }],
    security: needsToken ? [{ bearer: [] }] : [],
    paths: {
      ...paths,
      "/health": openToAll("getHealth", "See that the server is up", json(responses.health)),
      "/openapi.json": openToAll("getOpenApi", "Read this document", {
        "application/json": { schema: { type: "object" } },
      }),
    },
    components: {
      schemas: Object.fromEntries(
        [...NAMED].map(([schema, name]) => [name, jsonSchema(schema, { inline: true })]),
      ),
      securitySchemes: {
        bearer: { type: "http", scheme: "bearer", description: "The server's PCSE_TOKEN." },
      },
    },
  };
}
