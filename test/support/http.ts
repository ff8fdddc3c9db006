import { spawn } from "node:child_process";
import { once } from "node:events";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { cliPath, scratchCli } from "./cli.ts";

export const JSON_TYPE = { "content-type": "application/json" };

/** Unlike fetch, it sends the path and the Host header as they are given. */
export function client(url: string, always: OutgoingHttpHeaders = {}) {
  const open = (method: string, path: string, headers: OutgoingHttpHeaders = {}) => {
    const outgoing = request(url, { method, path, headers: { ...always, ...headers } });
    const reply = once(outgoing, "response").then(async (values) => {
      const incoming: IncomingMessage = values[0];
      const raw = await text(incoming);
      return { status: incoming.statusCode, headers: incoming.headers, raw, body: raw && JSON.parse(raw) };
    });
    return { outgoing: outgoing.on("error", () => undefined), reply };
  };
  /** A string or a buffer is sent as it is. */
  const call = (method: string, path: string, body?: unknown, headers?: OutgoingHttpHeaders) => {
    const { outgoing, reply } = open(method, path, { ...(body !== undefined && JSON_TYPE), ...headers });
    outgoing.end(typeof body === "string" || Buffer.isBuffer(body) ? body : JSON.stringify(body));
    return reply;
  };
  return { open, call };
}

/** `pcse serve` on a free loopback port, for the length of one test. */
export async function spawnServer(env: object = {}, cli = scratchCli()) {
  const child = spawn(process.execPath, [cliPath, "serve", "--port", "0"], {
    cwd: cli.home,
    env: { ...cli.env, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  let log = "";
  child.stderr.on("data", (chunk) => {
    log += chunk;
  });
  const exited = once(child, "close");
  const [line] = await Promise.race([once(child.stdout, "data"), exited]);
  const url = /^Listening on (\S+)\n$/.exec(String(line))?.[1];
  if (!url) throw new Error(`pcse serve did not start:\n${log}`);
  return { child, url, exited, log: () => log, ...client(url) };
}
