import type { Pcse } from "@pcse/core";
import type { GenericSchema, ObjectEntries } from "valibot";

export interface Input<Body = unknown, Query = unknown> {
  user_id: string;
  /** Empty where the path has none. */
  rule_id: string;
  body: Body;
  query: Query;
}

/** One operation on one user. The router and the OpenAPI document are both made from these. */
export interface Route<Body = unknown, Query = unknown, Result = unknown> {
  /** The operation's id, from which generated clients take a method's name. */
  name: string;
  method: "GET" | "POST" | "PATCH" | "DELETE";
  /** What follows /v1/users/{user_id}. */
  path: string;
  summary: string;
  body?: { schema: GenericSchema<unknown, Body>; example: NoInfer<Body> };
  query?: GenericSchema<unknown, Query> & { entries: ObjectEntries };
  result: GenericSchema<unknown, Result>;
  handle(pcse: Pcse, input: Input<Body, Query>): Promise<NoInfer<Result>>;
}

/** Checks a route's parts against each other. */
export const route = <Body, Query, Result>(definition: Route<Body, Query, Result>): Route => definition;

export const fullPath = ({ path }: Route): string => `/v1/users/{user_id}${path}`;
