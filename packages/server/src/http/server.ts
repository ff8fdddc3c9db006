import { once } from "node:events";
import { createServer, type Server, type ServerResponse, STATUS_CODES } from "node:http";
import { type AddressInfo, Server as NetServer } from "node:net";
import type { Duplex } from "node:stream";
import { getRequestListener } from "@hono/node-server";
import type { Pcse } from "@pcse/core";
import { PcseError } from "@pcse/types";
import { checkAccess } from "./access.ts";
import { createApp } from "./app.ts";
import { HttpError } from "./errors.ts";
import { createLog } from "./log.ts";
import { send } from "./reply.ts";

const DEFAULT_PORT = 7273;
/** Under the 30 seconds after which Kubernetes kills. */
const GRACE_MS = 25_000;
/** Over a load balancer's usual minute, so that it never sends on a connection that is closing. */
const KEEP_ALIVE_MS = 65_000;

export interface ServerOptions {
  /** 7273 by default. 0 takes any free port. */
  port?: number | undefined;
  /** 127.0.0.1 by default. Any address but loopback needs a token. */
  host?: string | undefined;
  /** Every request under /v1 must then carry it as a bearer token. */
  token?: string | undefined;
  /** Further names by which clients reach the server, as through a proxy. They need a token. */
  allowedHosts?: readonly string[] | undefined;
  /** `debug`, `info` (the default), `warn`, `error` or `silent`. The log goes to stderr. */
  logLevel?: string | undefined;
}

export interface RunningServer {
  url: string;
  /** Takes no new connection, and finishes the requests in flight. The store stays open. */
  close(): Promise<void>;
}

/** Serves each user's profile over HTTP. */
export async function startServer(pcse: Pcse, options: ServerOptions = {}): Promise<RunningServer> {
  const { port = DEFAULT_PORT, host = "127.0.0.1", token, allowedHosts = [] } = options;
  const access = { host, token, allowedHosts };
  checkAccess(access);
  const log = createLog(options.logLevel);

  // Node's own refusals have no body, so each of them is left to us.
  const server = createServer({ requireHostHeader: false, keepAliveTimeout: KEEP_ALIVE_MS });
  const drain = trackRequests(server);
  const listener = getRequestListener(createApp(pcse, access, log).fetch, {
    overrideGlobalObjects: false,
    errorHandler() {
      const { body, status, headers } = malformed();
      return new Response(body, { status, headers });
    },
  });
  server
    .on("request", listener)
    .on("clientError", refuseUnparsed)
    .on("checkExpectation", (_, response) =>
      send(response, new HttpError("expectation_failed", "Send no Expect header.")),
    );

  const url = await listen(server, port, host);
  log("info", "listening", { url, needs_token: token !== undefined });
  let closed: Promise<void> | undefined;
  const close = async (): Promise<void> => {
    log("info", "stopping");
    const abandoned = await drain();
    log(abandoned > 0 ? "warn" : "info", "stopped", { abandoned });
  };
  return { url, close: () => (closed ??= close()) };
}

async function listen(server: Server, port: number, host: string): Promise<string> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    const message =
      code === "EADDRINUSE"
        ? `Port ${port} is in use. Pick another with --port, or 0 for any free one.`
        : `Cannot listen on ${host}, port ${port} (${code}). Check --host and --port.`;
    throw new PcseError("unavailable", message, { cause });
  }
  const { address, family, port: taken } = server.address() as AddressInfo;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${taken}`;
}

/** Gives the function that stops the server, and says how many requests outlasted the grace period. */
function trackRequests(server: Server): () => Promise<number> {
  const inFlight = new Set<ServerResponse>();
  let onIdle: (() => void) | undefined;
  server.on("request", (_, response) => {
    inFlight.add(response);
    if (onIdle) response.shouldKeepAlive = false;
    response.on("close", () => {
      inFlight.delete(response);
      if (inFlight.size === 0) onIdle?.();
    });
  });
  return async () => {
    // The HTTP server's own close would also cut a long response that a slow client is still reading.
    NetServer.prototype.close.call(server);
    for (const response of inFlight) response.shouldKeepAlive = false;
    let deadline: NodeJS.Timeout | undefined;
    await new Promise<void>((resolve) => {
      onIdle = resolve;
      deadline = setTimeout(resolve, inFlight.size === 0 ? 0 : GRACE_MS);
    });
    clearTimeout(deadline);
    const abandoned = inFlight.size;
    server.close().closeAllConnections();
    return abandoned;
  };
}

const malformed = (): HttpError =>
  new HttpError("invalid_input", "The request line, its path or a header is malformed.");

function refuseUnparsed({ code }: NodeJS.ErrnoException, socket: Duplex): void {
  if (!socket.writable) return void socket.destroy();
  let failure = malformed();
  if (code === "HPE_HEADER_OVERFLOW")
    failure = new HttpError("headers_too_large", "The path and the headers are over the limit of 16 kB.");
  if (code === "ERR_HTTP_REQUEST_TIMEOUT")
    failure = new HttpError("timed_out", "The request took too long to arrive.");
  const { status, headers, body } = failure;
  const fields = Object.entries({ ...headers, connection: "close", "content-length": body.length });
  const head = [`HTTP/1.1 ${status} ${STATUS_CODES[status]}`, ...fields.map((field) => field.join(": "))];
  socket.end(`${head.join("\r\n")}\r\n\r\n${body}`, () => socket.destroy());
}
