import { credentialsIn } from "@pcse/text/redact";
import type { Exchange } from "@pcse/types";

const found = new WeakMap<Exchange, string[]>();

/**
 * Whether some words from a message show one of its credentials. They may look harmless alone, as where `Password:`
 * stood on the line before them.
 */
export function showsCredential(words: string, exchange: Exchange | undefined): boolean {
  if (!exchange) return false;
  const values = found.get(exchange) ?? credentialsIn(exchange.user).map((value) => value.toLowerCase());
  found.set(exchange, values);
  return values.some((value) => words.toLowerCase().includes(value));
}
