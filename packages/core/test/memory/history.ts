import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Session } from "@pcse/types";
import { scratchFolder } from "../../../../test/support/scratch.ts";

export const RULE = "Never touch the quillfeather migrations.";

/** A session on the given day of March, in which the person says each of `said`. */
export function session(day: number, said: string[], more: Partial<Session> = {}): Session {
  const at = (minute: number) => new Date(Date.UTC(2026, 2, day, 9, minute)).toISOString();
  return {
    session_id: `s${day}`,
    source: "claude-code",
    project: "shop",
    started_at: at(0),
    exchanges: said.map((user, index) => ({
      id: `exchange-${day}-${index}-0000000`,
      at: at(index),
      user,
      assistant: (day + index) % 3 === 0 ? "Which one do you mean, the cart or the basket?" : "Done.",
    })),
    ...more,
  };
}

export const HISTORY = [
  session(1, ["Add a coupon field to the cart", RULE, "No, that's wrong. I asked for the cart."]),
  session(2, ["Rename the basket module", "From now on, keep your answers short."]),
  session(3, ["Fix the totals", RULE, "It still fails with the same error"]),
  session(4, ["Draft the release notes", "Always sign the zephyrine tarballs."], { project: "blog" }),
];

export function writeSession(folder: string, value: Session, name = `${value.session_id}.json`) {
  const path = join(folder, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, JSON.stringify(value));
  return path;
}

export function historyFolder(sessions = HISTORY) {
  const folder = scratchFolder();
  for (const each of sessions) writeSession(folder, each);
  return folder;
}

/** The files in a folder that hold a word anywhere in their bytes. */
export const filesHolding = (folder: string, word: string) =>
  readdirSync(folder).filter((name) => readFileSync(join(folder, name)).includes(word));
