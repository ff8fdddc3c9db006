import { hash, timingSafeEqual } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIPv4 } from "node:net";
import { PcseError } from "@pcse/types";
import { HttpError } from "./errors.ts";

export interface Access {
  host: string;
  token: string | undefined;
  allowedHosts: readonly string[];
}

const HOST_AND_PORT = /^(?:\[([\da-f:.]+)\]|([\w.-]+))(?::\d*)?$/;
const BEARER = /^bearer +(\S+)$/i;

const isLoopback = (name: string): boolean =>
  name === "localhost" || name === "::1" || (name.startsWith("127.") && isIPv4(name));

function nameIn(authority: string): string | undefined {
  const match = HOST_AND_PORT.exec(authority.toLowerCase());
  return match?.[1] ?? match?.[2];
}

/** Refuses settings that would let other machines in without a token. */
export function checkAccess({ host, token, allowedHosts }: Access): void {
  if (token !== undefined && !/^[!-~]+$/.test(token)) {
    const message = "The token must be printable ASCII with no space, or no client could send it.";
    throw new PcseError("invalid_input", message, { field: "token" });
  }
  const allowed = allowedHosts.map((given) => {
    const name = nameIn(given);
    if (name) return name;
    const message = `"${given}" is no host name. Give one such as pcse.internal, with no scheme or path.`;
    throw new PcseError("invalid_input", message, { field: "allowedHosts" });
  });
  const exposed = [host.toLowerCase(), ...allowed].find((name) => !isLoopback(name));
  if (exposed !== undefined && token === undefined) {
    throw new PcseError(
      "invalid_input",
      `"${exposed}" is not a loopback address, so it needs a bearer token. Set PCSE_TOKEN to a long random secret, such as "openssl rand -hex 32" prints.`,
      { field: "token" },
    );
  }
}

/** Turns away what a web page could send: under its own name (DNS rebinding), or from its own origin. */
export function createSiteGuard({ host, allowedHosts }: Access): (request: IncomingMessage) => void {
  const names = new Set([host.toLowerCase(), ...allowedHosts.map(nameIn)]);
  return ({ headers: { host: authority = "", origin }, socket }) => {
    const name = nameIn(authority);
    const isOurs =
      name && (isLoopback(name) || names.has(name) || name === socket.localAddress?.replace("::ffff:", ""));
    if (!isOurs) {
      const message =
        "The Host header does not name this server. If it should, start it with --allow-host NAME.";
      throw new HttpError("forbidden", message);
    }
    if (origin !== undefined && origin.replace(/^https?:\/\//, "") !== authority.toLowerCase()) {
      throw new HttpError(
        "forbidden",
        "Requests from another origin are refused. Call from your own backend.",
      );
    }
  };
}

export function createTokenGuard({ token }: Access): (request: IncomingMessage) => void {
  if (token === undefined) return () => undefined;
  // Digests are of one length, so the comparison does not show the token's.
  const expected = hash("sha256", token, "buffer");
  return ({ headers }) => {
    const given = BEARER.exec(headers.authorization ?? "")?.[1] ?? "";
    if (timingSafeEqual(hash("sha256", given, "buffer"), expected)) return;
    throw new HttpError("unauthorized", 'Send the server\'s token as "Authorization: Bearer TOKEN".', {
      headers: { "www-authenticate": "Bearer" },
    });
  };
}
