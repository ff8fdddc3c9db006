import { existsSync } from "node:fs";
import { resolve } from "node:path";
import type { StoredSession } from "@pcse/store";
import { findHistories, listFiles, type Problem, readMessages } from "@pcse/transcripts";
import type { Session, SessionRecord } from "@pcse/types";
import { expectList } from "@pcse/types/internal";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";
import { projectNamesOf, withPresentName } from "../intake/project-names.ts";
import { nothingFound, type Progress } from "../intake/read-paths.ts";
import { readRecords } from "../intake/read-records.ts";
import { recordSession } from "../intake/record.ts";
import { settleRecords, supersedes } from "../intake/settle.ts";
import { type Facts, inStableOrder } from "../memory/history.ts";
import { createLocator } from "../memory/locate.ts";
import { ReadAhead } from "../memory/read-ahead.ts";
import { createRecorder } from "../memory/recorder.ts";
import { withoutTemplateText } from "./templates.ts";
import { quotedTexts, textsOf, type WordedSession } from "./worded-session.ts";

export interface HistorySource {
  /** Files and folders to read. By default, for the local user, the tools' histories and all that was ever scanned. */
  paths?: readonly string[] | undefined;
  /** Conversations, each as `ingestSession` takes it. With these, no file is read. */
  sessions?: readonly unknown[] | undefined;
  onProgress?: ((progress: Progress) => void) | undefined;
}

/** Oldest first, with each exchange once. A stored session that was not read again has its quotes for words. */
export async function readHistory(
  context: Context,
  userId: string,
  facts: Facts,
  { paths = [], sessions, onProgress }: HistorySource,
): Promise<{ sessions: WordedSession[]; problems: Problem[]; readAhead?: ReadAhead }> {
  const { recording } = await createRecorder(context);
  const byKey = new Map<string, WordedSession>();
  const keep = (session: Session, record: SessionRecord): void => {
    const held = byKey.get(record.key);
    if (held && !supersedes(record, held.record)) return;
    const texts = session.exchanges.map((exchange) => textsOf(exchange, session.source));
    byKey.set(record.key, {
      record,
      texts,
      customInstructions: session.custom_instructions,
    });
  };

  let problems: Problem[] = [];
  let readAhead: ReadAhead | undefined;
  if (sessions) {
    for (const session of expectList(sessions, "sessions", (given) => readMessages(given)).flat()) {
      keep(session, await recordSession(session, recording));
    }
  } else {
    const locate = createLocator(context, userId);
    let latest: Session = { exchanges: [] };
    // As a scan names them.
    const named = paths.map((path) => (path === "-" ? path : resolve(path)));
    const listing = await listFiles(paths.length > 0 ? named : await usualPaths(context, userId));
    readAhead = new ReadAhead(listing.files, context);
    const amend = (session: Session, file: string): Session => {
      latest = locate(session, file);
      if (latest !== session) readAhead?.exclude(file);
      return latest;
    };
    const intake = await readRecords(listing, { ...recording, amend, onProgress }, (reading) => {
      readAhead?.add(reading);
      if (reading.kind === "session") keep(latest, reading.record);
    });
    problems = intake.problems;
    if (paths.length > 0 && byKey.size === 0 && !facts.sessions.some(cameFrom(paths)))
      throw nothingFound(paths, intake);
  }

  for (const record of inStableOrder(
    paths.length > 0 ? facts.sessions.filter(cameFrom(paths)) : facts.sessions,
  )) {
    if (!byKey.has(record.key)) byKey.set(record.key, { record, texts: quotedTexts(record) });
  }
  const records = [...byKey.values()].map(({ record }) => record);
  const names = projectNamesOf(records, facts.decisions);
  const settled = settleRecords(records).map((record) => withPresentName(record, names));
  return {
    sessions: withoutTemplateText(
      settled.map((record) => ({ ...(byKey.get(record.key) as WordedSession), record })),
    ),
    problems,
    readAhead,
  };
}

async function usualPaths({ store }: Context, userId: string): Promise<string[]> {
  if (userId !== LOCAL_USER) return [];
  const found = await findHistories();
  const scanned = (await store.files(userId)).map(({ path }) => path);
  return [...found, ...scanned.filter((path) => !isWithin(path, found) && existsSync(path))];
}

const isWithin = (file: string, paths: readonly string[]): boolean =>
  paths.some((path) => file.startsWith(path) && /^(?:[\\/]|$)/.test(file.slice(path.length)));

function cameFrom(paths: readonly string[]): (session: StoredSession) => boolean {
  const resolved = paths.map((path) => resolve(path));
  return ({ file }) => file !== undefined && isWithin(file, resolved);
}
