import { join } from "node:path";
import { fnv1a } from "@pcse/util";
import { readRecord, writeRecord } from "../files.ts";

export interface Withholding {
  /** The share of sessions that get no briefing, from 0 to 1. */
  share: number;
  /** Chosen at random once, so that nobody can tell from a session's id which way it will go. */
  seed: string;
}

const pathIn = (home: string): string => join(home, "withholding.json");

/** Off unless the person has turned it on. */
export function readWithholding(home: string): Withholding {
  const { share, seed } = readRecord<Withholding>(pathIn(home)) ?? {};
  return { share: typeof share === "number" && share > 0 && share < 1 ? share : 0, seed: String(seed ?? "") };
}

/** A share of 0 turns it off. */
export function writeWithholding(home: string, share: number): void {
  writeRecord(pathIn(home), { share, seed: readWithholding(home).seed || crypto.randomUUID() });
}

/** The draw is a function of the session's id, so a compaction or a resume draws the same again. */
export function isWithheld({ share, seed }: Withholding, sessionId: string): boolean {
  return checksum(`${seed}:${sessionId}`) / 2 ** 32 < share;
}

/** FNV-1a with MurmurHash3's final mix. Loading node:crypto would take much of a start hook's time. */
export function checksum(text: string): number {
  let hash = fnv1a(text);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
  return (hash ^ (hash >>> 16)) >>> 0;
}
