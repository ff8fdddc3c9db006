import type { ServerResponse } from "node:http";

export const JSON_HEADERS = {
  "content-type": "application/json; charset=utf-8",
  "cache-control": "no-store",
  "x-content-type-options": "nosniff",
};

export interface Reply {
  status: number;
  headers: Record<string, string>;
  body: string;
}

/** A web `Response` is slow to build in Node, and Hono's quick one would replace the host program's global. */
export function send(response: ServerResponse, { status, headers, body }: Reply): void {
  response.writeHead(status, { ...headers, "content-length": Buffer.byteLength(body) }).end(body);
}
