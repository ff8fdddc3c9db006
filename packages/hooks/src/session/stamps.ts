import { dirname, join } from "node:path";
import { fs, makePrivateFolder, OWNER_ONLY } from "../files.ts";
import type { Tool } from "../tool.ts";

/** Something whose last time is kept, as the modification time of an empty file: that needs no lock. */
export type StampName = `${Tool}.${"start" | "end"}` | "refresh" | "reminder";

export const stampsFolder = (home: string): string => join(home, "stamps");

const pathOf = (home: string, name: StampName): string => join(stampsFolder(home), name);

/** Milliseconds since 1970, or undefined where it never happened. */
export function readStamp(home: string, name: StampName): number | undefined {
  return fs.statSync(pathOf(home, name), { throwIfNoEntry: false })?.mtimeMs;
}

export function writeStamp(home: string, name: StampName, now: number): void {
  const path = pathOf(home, name);
  makePrivateFolder(dirname(path));
  fs.closeSync(fs.openSync(path, "a", OWNER_ONLY));
  fs.utimesSync(path, now / 1000, now / 1000);
}
