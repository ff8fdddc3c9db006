import { createHash } from "node:crypto";
import { EXTRACTOR_VERSION } from "@pcse/profile";
import type { StoredSession } from "@pcse/store";
import { STYLE_VERSION } from "@pcse/style/internal";
import { READER_VERSION } from "@pcse/transcripts";
import type { Scorer, SessionRecord } from "@pcse/types";
import type { Context } from "../context/context.ts";
import type { Recording } from "../intake/record.ts";
import { builtInScorers } from "../scorers/load.ts";

export const shortDigest = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, 12);

export interface Recorder {
  /** Changes with the readers, the scorers, the extractor and what a style counts. */
  version: string;
  recording: Recording;
  toStored(record: SessionRecord): StoredSession;
}

export const versionWith = (scorers: readonly Scorer[]): string =>
  shortDigest([
    READER_VERSION,
    EXTRACTOR_VERSION,
    STYLE_VERSION,
    scorers.map((scorer) => [scorer.name, scorer.version]),
  ]);

/** How the store has sessions recorded, and the version that it notes with each. */
export async function createRecorder({ config, configDigest }: Context): Promise<Recorder> {
  const scorers = await builtInScorers();
  const version = versionWith(scorers);
  return {
    version,
    recording: { scorers, config, withStyle: true },
    toStored: (record) => ({ version: `${version}.${configDigest}`, record }),
  };
}

/** Gives a session that has no time a sort key, from its file and its position there. */
export function placed(session: StoredSession, file: string, index: number): StoredSession {
  if (session.record.started_at !== undefined) return session;
  return { ...session, place: `${file} ${String(index).padStart(9, "0")}` };
}
