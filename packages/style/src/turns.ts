import type { SessionRecord } from "@pcse/types";

/** As much of a record as a style rests on. */
export type StyleRecord = Pick<SessionRecord, "source" | "exchanges" | "style">;

/** One message that the person typed. */
export interface Turn {
  words: number;
  marks: number;
  /** It was typed while the assistant was still at work. */
  isQueued: boolean;
  /** Since the person's message before it, where both have a time. */
  minutes: number | undefined;
}

export interface TypedSession {
  source: string | undefined;
  turns: Turn[];
}

/** The sessions that have style facts, without machine turns, and so without what a fork repeats. */
export function typedSessions(records: readonly StyleRecord[]): TypedSession[] {
  return records.map(typedSession).filter((session) => session !== undefined);
}

export function typedSession({ source, exchanges, style }: StyleRecord): TypedSession | undefined {
  if (!style) return undefined;
  const turns: Turn[] = [];
  let before = Number.NaN;
  exchanges.forEach(({ via, at }, index) => {
    if (via === "machine") return;
    const time = Date.parse(at ?? "");
    turns.push({
      words: style.words[index] ?? 0,
      marks: style.marks[index] ?? 0,
      isQueued: via === "queue",
      minutes: time > before ? (time - before) / 60_000 : undefined,
    });
    before = time;
  });
  return turns.length > 0 ? { source, turns } : undefined;
}
