import { openPcse } from "@pcse/core";
import { onTestFinished } from "vitest";
import { client } from "../../../test/support/http.ts";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { type ServerOptions, startServer } from "../src/http/index.ts";
import type { Route } from "../src/http/route.ts";

export async function scratchServer(options: ServerOptions = {}) {
  const pcse = await openPcse({ home: scratchFolder(), databaseUrl: "sqlite:///:memory:" });
  const server = await startServer(pcse, { port: 0, logLevel: "silent", ...options });
  onTestFinished(() => server.close().then(pcse.close));
  return { pcse, ...server, ...client(server.url) };
}

export const pathOf = ({ path }: Route, user: string, rule = "STYLE.CONCISE.HIGH") =>
  `/v1/users/${user}${path.replace("{rule_id}", rule)}`;
