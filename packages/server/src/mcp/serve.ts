import { finished, PassThrough } from "node:stream";
import { McpServer } from "@modelcontextprotocol/server";
import { StdioServerTransport, serveStdio } from "@modelcontextprotocol/server/stdio";
import type { Pcse } from "@pcse/core";
import { watchRequests } from "./in-flight.ts";
import { addTools } from "./tools.ts";

export interface McpOptions {
  /** The version that clients are told. */
  version: string;
  /** A name or a folder, for calls that give none. By default the current folder. */
  project?: string | undefined;
}

const INSTRUCTIONS =
  "PCSE knows how this person likes to work, from their own past sessions. Call get_briefing when a task " +
  "starts. When they state a lasting rule, call propose_rule; only they can accept it.";

/** Serves the local user's profile over standard input and output, until the client closes them. */
export function serveMcp(pcse: Pcse, { version, project = process.cwd() }: McpOptions): Promise<void> {
  const createServer = (): McpServer => {
    const server = new McpServer({ name: "pcse", version }, { instructions: INSTRUCTIONS });
    addTools(server, pcse, project);
    return server;
  };
  return new Promise((resolve) => {
    const input = process.stdin.pipe(new PassThrough(), { end: false });
    const transport = new StdioServerTransport(input);
    serveStdio(createServer, { transport });
    const answered = watchRequests(transport);
    // The SDK drops the requests in flight when its input ends, and a script closes its end at once.
    finished(process.stdin, () => answered().then(() => input.end()));
    const { onclose } = transport;
    transport.onclose = () => {
      process.stdin.unpipe(input).pause();
      onclose?.();
      resolve();
    };
  });
}
