import { credentialsIn } from "@pcse/text/redact";
import type { Exchange } from "@pcse/types";

const found = new WeakMap<Exchange, string[]>();

function credentialsOf(exchange: Exchange): string[] {
  const values = found.get(exchange) ?? credentialsIn(exchange.user);
  found.set(exchange, values);
  return values;
}

/**
 * Whether some words from a message show one of its credentials. They may look harmless alone, as where `Password:`
 * stood on the line before them.
 */
export function showsCredential(words: string, exchange: Exchange | undefined): boolean {
  return (
    exchange !== undefined &&
    credentialsOf(exchange).some((value) => words.toLowerCase().includes(value.toLowerCase()))
  );
}

/** A part of a message or of its reply, with the message's credentials redacted. */
export const withoutCredentials = (words: string, exchange: Exchange): string =>
  credentialsOf(exchange).reduce((rest, value) => rest.replaceAll(value, "[redacted]"), words);
