import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { replaceFile } from "@pcse/util/replace-file";
import type { Ledger } from "./ledger.ts";

/** Raise it when the shape changes, or when the same records come to be settled otherwise. */
const LEDGER_VERSION = 1;
const HEAD = `{"version":${LEDGER_VERSION},`;

const NAME = "ledger.json";
const pathIn = (home: string): string => join(home, NAME);
const digestOf = (content: string | Buffer): string => hash("sha256", content, "base64url");

/** It holds quotes, so it goes whenever the briefings do, with any draft of it that a killed scan left. */
export function removeLedger(home: string): void {
  for (const name of existsSync(home) ? readdirSync(home) : []) {
    if (name === NAME || (name.startsWith(`${NAME}.`) && name.endsWith(".draft")))
      rmSync(join(home, name), { force: true });
  }
}

/** Gives the digest by which to ask for it, or nothing if it could not be written. */
export function writeLedger(home: string, ledger: Ledger): string | undefined {
  try {
    // One character beyond ASCII would double the size of the whole text in memory.
    const json = JSON.stringify({ version: LEDGER_VERSION, ...ledger }).replace(
      /[\u0080-\uffff]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    replaceFile(pathIn(home), json, { isPrivate: true });
    return digestOf(json);
  } catch {
    // Without it, the next scan reads the whole store again.
    return undefined;
  }
}

/** Nothing where it is missing, damaged, replaced or of another version. */
export function readLedger(home: string, digest: string): Ledger | undefined {
  try {
    const bytes = readFileSync(pathIn(home));
    const json = digestOf(bytes) === digest ? bytes.toString("latin1") : "";
    return json.startsWith(HEAD) ? JSON.parse(json) : undefined;
  } catch {
    return undefined;
  }
}
