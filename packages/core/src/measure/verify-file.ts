import { verify } from "@pcse/hash";
import { type State, verifyState } from "@pcse/state";
import { PcseError } from "@pcse/types";
import { isObject } from "@pcse/util";
import { readJsonFile } from "../intake/json-file.ts";
import { inFile, isState } from "./ready.ts";

export type Verified =
  | { kind: "state"; digest: string; hashes: Record<string, string>; style?: string }
  | { kind: "hash"; hash: string };

/** A state file, verified. Any error names the file. `-` is standard input. */
export async function readStateFile(path: string): Promise<State> {
  const value = await readJsonFile(path);
  // The digest covers every key, so the file goes on as it is, with any keys that this release does not know.
  inFile(path, () => verifyState(value));
  return value as State;
}

/** Checks a state file or a hash record, and throws a PcseError if it was altered. */
export async function verifyFile(path: string): Promise<Verified> {
  const value = await readJsonFile(path);
  return inFile(path, () => {
    if (isObject(value) && "hash" in value) return { kind: "hash", hash: verify(value).hash };
    if (!isState(value)) {
      const message =
        "not a state file or a hash record. Write one with pcse run --out FILE or pcse hash --json.";
      throw new PcseError("unknown_format", message);
    }
    const { digest, dimensions, style } = verifyState(value);
    const hashes = Object.entries(dimensions).map(([name, { hash }]) => [name, hash]);
    return { kind: "state", digest, hashes: Object.fromEntries(hashes), ...(style && { style: style.hash }) };
  });
}
