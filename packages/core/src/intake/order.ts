import { byCodePoint } from "@pcse/util";

interface Dated {
  started_at?: string;
  source?: string;
  session_id?: string;
}

/** Milliseconds, or undefined for what is no time. A time without a zone is UTC, on every machine. */
export function parseTime(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const lacksZone = !text.endsWith("Z") && /^\d{4}-\d\d-\d\d[T ][\d:.]+$/.test(text);
  const time = Date.parse(lacksZone ? `${text.replace(" ", "T")}Z` : text);
  return Number.isNaN(time) ? undefined : time;
}

/** By time, source and id. Sessions without a time come first. Equals stay in the order given, or go by `thenBy`. */
export function oldestFirst<Session extends Dated>(
  sessions: readonly Session[],
  thenBy: (a: Session, b: Session) => number = () => 0,
): Session[] {
  return sessions
    .map((session) => ({ session, time: parseTime(session.started_at) }))
    .sort((a, b) => {
      if (a.time === undefined || b.time === undefined)
        return Number(b.time === undefined) - Number(a.time === undefined) || thenBy(a.session, b.session);
      return (
        a.time - b.time ||
        byCodePoint(a.session.source ?? "", b.session.source ?? "") ||
        byCodePoint(a.session.session_id ?? "", b.session.session_id ?? "") ||
        thenBy(a.session, b.session)
      );
    })
    .map(({ session }) => session);
}
