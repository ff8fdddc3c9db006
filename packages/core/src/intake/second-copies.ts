// SpecStory saves chats that their own tool has saved too. Such a chat counts once.
import type { Session, SessionRecord } from "@pcse/types";
import { parseTime } from "./order.ts";

const COPIER = "specstory";
/** SpecStory's early files, which name no session, are of these editors' chats. */
const EDITORS: unknown[] = ["cursor", "vscode-copilot-chat"];
/** The id that a session is given when its file has none. */
const MADE_ID = /^[\da-f]{16}$/;

const MINUTE = 60_000;
const ZONE_STEP = 15 * MINUTE;
const FARTHEST_ZONE = 14 * 60 * MINUTE;

/** The words by which a chat is matched to a copy that has no id. Undefined for other tools' sessions. */
export function openingOf({ source, exchanges }: Session): string | undefined {
  if (source !== COPIER && !EDITORS.includes(source)) return undefined;
  return exchanges.find(({ via }) => via !== "machine")?.user.replace(/\s+/g, "");
}

/** Those early files give local time, and often no seconds. */
function startTogether(a: SessionRecord, b: SessionRecord): boolean {
  const gap = Math.abs((parseTime(a.started_at) ?? Number.NaN) - (parseTime(b.started_at) ?? Number.NaN));
  return gap < FARTHEST_ZONE + MINUTE && Math.abs(gap - Math.round(gap / ZONE_STEP) * ZONE_STEP) < MINUTE;
}

const typedIn = ({ exchanges }: SessionRecord): number =>
  exchanges.filter(({ via }) => via !== "machine").length;

const endOf = ({ exchanges }: SessionRecord): number =>
  parseTime(exchanges.findLast(({ at }) => at)?.at) ?? Number.NaN;

/** The tool's own record is the more exact, unless the chat went on after it was last read. */
function isBetter(copy: SessionRecord, rival: SessionRecord): boolean {
  if (rival.source !== COPIER) return typedIn(copy) > typedIn(rival) && endOf(copy) > endOf(rival) + MINUTE;
  return (typedIn(copy) - typedIn(rival) || copy.size - rival.size || Number(copy.key < rival.key)) > 0;
}

/** Of a chat and SpecStory's copies of it, one stays. */
export function withoutSecondCopies(records: SessionRecord[]): SessionRecord[] {
  const copies = records.filter(({ source }) => source === COPIER);
  if (copies.length === 0) return records;
  const alike = new Map<string | undefined, SessionRecord[]>();
  for (const record of records) {
    for (const mark of [record.session_id, record.opening].filter(Boolean)) {
      if (alike.has(mark)) alike.get(mark)?.push(record);
      else alike.set(mark, [record]);
    }
  }

  const dropped = new Set<SessionRecord>();
  for (const copy of copies) {
    const unnamed = MADE_ID.test(copy.session_id) ? (alike.get(copy.opening) ?? []) : [];
    const rivals = [
      ...(alike.get(copy.session_id) ?? []),
      ...unnamed.filter((other) => startTogether(copy, other)),
    ];
    const others = rivals.filter((rival) => rival !== copy && !dropped.has(rival));
    for (const loser of others.every((rival) => isBetter(copy, rival)) ? others : [copy]) dropped.add(loser);
  }
  return records.filter((record) => !dropped.has(record));
}
