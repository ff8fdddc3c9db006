import { dirname, join } from "node:path";
import { fs, makePrivateFolder, OWNER_ONLY } from "../files.ts";
import type { HookEvent, Tool } from "../tool.ts";

/** Something whose last time is kept, as the modification time of an empty file: that needs no lock. */
export type StampName = `${Tool}.${HookEvent}` | "refresh" | "reminder";

/** Another hook may have begun a little later than this one. */
const CLOCK_SLACK_MS = 60_000;

export const stampsFolder = (home: string): string => join(home, "stamps");

const pathOf = (home: string, name: StampName): string => join(stampsFolder(home), name);

/** Milliseconds since 1970, or undefined where it never happened. */
export function readStamp(home: string, name: StampName): number | undefined {
  return fs.statSync(pathOf(home, name), { throwIfNoEntry: false })?.mtimeMs;
}

/** The same, but a time that has not come yet counts as long ago: it was written while the clock was wrong. */
export function readPastStamp(home: string, name: StampName, now: number): number | undefined {
  const time = readStamp(home, name);
  return time !== undefined && time > now + CLOCK_SLACK_MS ? 0 : time;
}

export function writeStamp(home: string, name: StampName, now: number): void {
  const path = pathOf(home, name);
  makePrivateFolder(dirname(path));
  fs.closeSync(fs.openSync(path, "a", OWNER_ONLY));
  fs.utimesSync(path, now / 1000, now / 1000);
}
