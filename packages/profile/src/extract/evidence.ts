import { readTurn } from "@pcse/text";
import { quote } from "@pcse/text/redact";
import type { Evidence, ItemKind, Session } from "@pcse/types";
import type { Config } from "../config/config.ts";
import { wordingOf } from "../identity/signature.ts";
import { type Excerpt, MAX_QUOTE_LENGTH } from "./excerpt.ts";
import { gate, type Ruling, weigh } from "./gate.ts";
import { mine } from "./mine.ts";

/** It changes when the same session would give other evidence, so that a store knows to read it again. */
export const EXTRACTOR_VERSION: string = "6";

const MAX_PER_MESSAGE = 12;

/** A candidate in a message, and what the gate made of it. */
export interface Examined extends Ruling {
  kind: ItemKind;
  code?: string;
  /** Redacted. Empty where the gate rejected it. */
  quote: string;
  confidence: number;
}

/** Every candidate in one message, with the gate's outcome and reason. */
export async function examineMessage(message: string, config: Config): Promise<Examined[]> {
  const examined: Examined[] = [];
  for (const excerpt of await mine(readTurn({ user: message }), config)) {
    const { kind, code, confidence } = excerpt;
    const ruling = await gate(excerpt, config);
    const said = ruling.outcome === "rejected" ? "" : await quoteOf(message, excerpt);
    examined.push({ kind, ...(code && { code }), quote: said, confidence, ...ruling });
  }
  return examined;
}

/** What the person said in a session that the gate keeps for the long term. */
export async function extractEvidence(session: Session, config: Config): Promise<Evidence[]> {
  const evidence: Evidence[] = [];
  for (const [exchange, source] of session.exchanges.entries()) {
    const { user, via } = source;
    if (via === "machine") continue;
    const seen = new Set<string>();
    for (const excerpt of await mine(readTurn(source), config)) {
      if (seen.size === MAX_PER_MESSAGE) break;
      if (weigh(excerpt, config).outcome !== "long_term") continue;
      if ((await gate(excerpt, config)).outcome !== "long_term") continue;
      const { kind, code, confidence, start, end } = excerpt;
      const said = await quoteOf(user, excerpt);
      const wording = wordingOf(said);
      if (seen.has(code ?? wording)) continue;
      seen.add(code ?? wording);
      evidence.push({
        kind,
        exchange,
        span: [start, end],
        quote: said,
        wording,
        ...(excerpt.topics && { topics: excerpt.topics() }),
        confidence,
        ...(excerpt.scope === "standing" && { standing: true }),
        ...(code && { code }),
      });
    }
  }
  return evidence;
}

const quoteOf = (message: string, { start, end }: Excerpt): Promise<string> =>
  quote(message.slice(start, end), MAX_QUOTE_LENGTH);
