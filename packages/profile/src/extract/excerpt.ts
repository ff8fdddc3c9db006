import type { ItemKind } from "@pcse/types";

export const MAX_QUOTE_LENGTH = 320;

export interface Span {
  start: number;
  end: number;
}

export const overlap = (a: Span, b: Span): boolean => a.start < b.end && b.start < a.end;

/** Something in a message that might be worth learning. The gate has not seen it yet. */
export interface Excerpt extends Span {
  kind: ItemKind;
  code?: string;
  confidence: number;
  scope: "standing" | "plain" | "once";
  /** The words around it, in which the gate looks for what must not be kept. */
  context: string;
  /** Hashing waits until the gate has passed it. */
  topics?: () => string[];
}
