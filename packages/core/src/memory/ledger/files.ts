// Two files beside the store that only save time. Either may be missing, and nothing fails if they cannot be written.
import { hash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pcseHome } from "@pcse/hooks";
import type { FoldMemo } from "@pcse/profile/internal";
import { replaceFile } from "@pcse/util/replace-file";
import type { Ledger } from "./ledger.ts";

/** Raise it when the shape changes, or when the same records come to be settled otherwise. */
const LEDGER_VERSION = 1;
const LEDGER = "ledger.json";
const MEMO = "memo.json";

const digestOf = (content: string | Buffer): string => hash("sha256", content, "base64url");

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** With any draft of it that a killed scan left. */
function remove(home: string, file: string): void {
  for (const name of existsSync(home) ? readdirSync(home) : []) {
    if (name === file || (name.startsWith(`${file}.`) && name.endsWith(".draft")))
      rmSync(join(home, name), { force: true });
  }
}

export const removeLedger = (home: string): void => remove(home, LEDGER);
export const removeMemo = (home: string): void => remove(home, MEMO);

/** Gives the digest by which to ask for it. */
export const writeLedger = (home: string, ledger: Ledger): string | undefined =>
  attempt(() => {
    // One character beyond ASCII would double the size of the whole text in memory.
    const json = JSON.stringify({ version: LEDGER_VERSION, ...ledger }).replace(
      /[\u0080-\uffff]/g,
      (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
    );
    replaceFile(join(home, LEDGER), json, { isPrivate: true });
    return digestOf(json);
  });

/** Nothing where it is missing, damaged, replaced or of another version. */
export const readLedger = (home: string, digest: string): Ledger | undefined =>
  attempt(() => {
    const bytes = readFileSync(join(home, LEDGER));
    const json = digestOf(bytes) === digest ? bytes.toString("latin1") : "";
    return json.startsWith(`{"version":${LEDGER_VERSION},`) ? JSON.parse(json) : undefined;
  });

const MEMO_FRAME = /^\{"digest":"([\w-]+)","memo":/;

export function writeMemo(home: string, memo: FoldMemo): void {
  const json = JSON.stringify(memo);
  attempt(() =>
    replaceFile(join(home, MEMO), `{"digest":"${digestOf(json)}","memo":${json}}`, { isPrivate: true }),
  );
}

/** What the models answered when the last scan worked out the rules. With it, `repeatedItems` and `reportContents` need not ask again. */
export const storedMemo = (home: string = pcseHome()): FoldMemo | undefined =>
  attempt(() => {
    const text = readFileSync(join(home, MEMO), "utf8");
    const [frame = "", digest] = MEMO_FRAME.exec(text) ?? [];
    const json = text.slice(frame.length, -1);
    return digestOf(json) === digest ? JSON.parse(json) : undefined;
  });
