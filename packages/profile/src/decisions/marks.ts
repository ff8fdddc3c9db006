// How a forgetting names a session or a text without holding it. This is a stored format: a new way needs a new prefix.
import { stripControls } from "@pcse/text";
import type { Decision } from "@pcse/types";
import { digest } from "../identity/hashes.ts";

/** A shorter text is in nearly every quote. Two Chinese characters can be a name. */
export const isLongEnough = (text: string): boolean => Buffer.byteLength(normalised(text)) >= 4;

export const normalised = (text: string): string =>
  stripControls(text.replace(/\s+/g, " ")).normalize("NFKC").toLowerCase().replaceAll("ς", "σ").trim();

export const sessionMark = (sessionId: string): string => `s1:${digest(sessionId)}`;

/** For the copies of an exchange in a fork or a resumed session. */
export const exchangeMark = (key: string): string => `e1:${key}`;

/** For a shared term that is a part of a forgotten text. */
export const termMark = (term: string): string => `w1:${digest(normalised(term))}`;

export function textMark(text: string): string {
  const plain = normalised(text);
  return `t1:${plain.length}:${windowHashes(plain, plain.length)[0]}:${digest(plain)}`;
}

const BASE = 65_599;

/** A cheap hash of each stretch of this length, so that only a likely one need be hashed in full. */
function windowHashes(text: string, length: number): Uint32Array {
  const hashes = new Uint32Array(Math.max(0, text.length - length + 1));
  let hash = 0;
  let leavingWeight = 1;
  for (let end = 0; end < text.length; end++) {
    hash = (Math.imul(hash, BASE) + text.charCodeAt(end)) | 0;
    if (end < length) leavingWeight = Math.imul(leavingWeight, BASE);
    else hash = (hash - Math.imul(leavingWeight, text.charCodeAt(end - length))) | 0;
    if (end >= length - 1) hashes[end - length + 1] = hash;
  }
  return hashes;
}

export interface Marks {
  isEmpty: boolean;
  hasSession(sessionId: string): boolean;
  hasExchange(key: string | undefined): boolean;
  hasTerm(term: string): boolean;
  /** Whether the text holds a forgotten one, in any case and with any spacing. */
  holdsText(text: string): boolean;
}

export function marksOf(decisions: readonly Decision[]): Marks {
  const marks = new Set(decisions.flatMap(({ action, erases = [] }) => (action === "forget" ? erases : [])));
  const texts = [...marks].flatMap((mark) => {
    const [kind, length, quick, full] = mark.split(":");
    return kind === "t1" ? [{ length: Number(length), quick: Number(quick), full }] : [];
  });
  return {
    isEmpty: marks.size === 0,
    hasSession: (sessionId) => marks.size > 0 && marks.has(sessionMark(sessionId)),
    hasExchange: (key) => key !== undefined && marks.has(exchangeMark(key)),
    hasTerm: (term) => marks.has(termMark(term)),
    holdsText(text) {
      const plain = texts.length > 0 ? normalised(text) : "";
      return texts.some(
        ({ length, quick, full }) =>
          length > 0 &&
          windowHashes(plain, length).some(
            (hash, at) => hash === quick && digest(plain.slice(at, at + length)) === full,
          ),
      );
    },
  };
}
