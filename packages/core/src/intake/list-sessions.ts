import type { Reading, Series } from "@pcse/transcripts";
import type { Session, SessionRecord } from "@pcse/types";
import { countSkipped, type Intake, nothingFound, readPaths } from "./read-paths.ts";
import { recordSession } from "./record.ts";
import { settleRecords } from "./settle.ts";

/** Past this much text, the files are read a second time instead of being held. */
const MOST_HELD_CHARACTERS = 32_000_000;

type SessionReading = Extract<Reading, { kind: "session" }>;

/** Gives each session once, in input order, without the exchanges that an earlier session holds. */
export async function listSessions(
  paths: readonly string[],
  take: (session: Session & { series?: Series }) => void | Promise<void>,
): Promise<Intake> {
  const copies: SessionRecord[] = [];
  let held: SessionReading[] | undefined = [];
  let characters = 0;
  const intake = await readPaths(paths, async (reading) => {
    if (reading.kind !== "session") return;
    const record = await outline(reading);
    copies.push(record);
    characters += record.size;
    if (characters > MOST_HELD_CHARACTERS && !paths.includes("-")) held = undefined;
    held?.push(reading);
  });
  if (copies.length === 0) throw nothingFound(paths, intake);

  const kept = new Map(settleRecords(copies).map((record) => [record.key, record]));
  countSkipped(intake, "repeated session", copies.length - kept.size);
  const takeIfKept = async (reading: Reading): Promise<void> => {
    if (reading.kind !== "session") return;
    const { key, size } = await outline(reading);
    const record = kept.get(key);
    if (record?.size !== size) return;
    kept.delete(key);
    const exchanges = reading.session.exchanges.filter(
      ({ via }, index) => record.exchanges[index]?.via === via,
    );
    const { session, series } = reading;
    await take({ ...session, ...(series && { series }), exchanges });
  };
  if (held) for (const reading of held) await takeIfKept(reading);
  else await readPaths(paths, takeIfKept);
  return intake;
}

async function outline({ session, series }: SessionReading): Promise<SessionRecord> {
  const record = await recordSession(session, { scorers: [] });
  // A file's two series may use the same session ids.
  return series ? { ...record, key: `${series} ${record.key}` } : record;
}
