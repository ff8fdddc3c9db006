import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { PcseError } from "@pcse/types";
import type { VerdictCache } from "./scorer.ts";

const ENTRY = /v1 ([0-9a-f]{64}) ([a-z]+)$/gm;

/** A cache in an owner-only file of hashes and labels. Each verdict is appended at once, so a stopped run loses none. */
export function openVerdictFile(path: string): VerdictCache {
  const entries = (existsSync(path) ? readFileSync(path, "utf8") : "").matchAll(ENTRY);
  const labels = new Map(Array.from(entries, ([, hash, label]) => [hash, label]));
  return {
    get: (hash) => labels.get(hash),
    set(hash, label) {
      labels.set(hash, label);
      try {
        mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
        appendFileSync(path, `v1 ${hash} ${label}\n`, { mode: 0o600 });
      } catch (cause) {
        throw new PcseError("unavailable", `Could not write ${path}: ${(cause as Error).message}`, { cause });
      }
    },
  };
}
