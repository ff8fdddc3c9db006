import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { Mark, observeStyle, type StyleRecord } from "@pcse/style/internal";
import type { Exchange, Session } from "@pcse/types";

export type LabelledSession = Omit<Session, "exchanges"> & {
  exchanges: (Exchange & { labels?: string[] })[];
};

export interface Person {
  name: string;
  project: string;
  isHeldOut: boolean;
  /** Only people/ has the label `explores`. */
  hasExploresLabel: boolean;
  sessions: LabelledSession[];
  records: StyleRecord[];
  turns: number;
}

/** No trait, cue or bar was chosen with these in view. */
const HELD_OUT = new Set("r01 r03 r05 r07 r09 r10 r11 r41 r12 r13 r15 r16 r18".split(" "));
/** Each of these files holds many people. */
const CROWDS = new Set(["chat-en", "chat-zh", "q1"]);

/**
 * The people in the shared folder. `--development` leaves out those who are held out. `--unseen FILE` takes the
 * verdicts on `explores` from models that never saw the turn's project, in place of the shipped model's.
 */
export function peopleFromArguments(): {
  people: Person[];
  flags: { development?: boolean; fit?: boolean; unseen?: string };
} {
  const { values: flags, positionals } = parseArgs({
    options: { development: { type: "boolean" }, fit: { type: "boolean" }, unseen: { type: "string" } },
    allowPositionals: true,
  });
  const people = readPeople(positionals[0] ?? "../shared").filter(
    ({ isHeldOut }) => !(flags.development && isHeldOut),
  );
  if (flags.unseen) takeVerdicts(people, JSON.parse(readFileSync(flags.unseen, "utf8")));
  return { people, flags };
}

function takeVerdicts(people: Person[], verdicts: Record<string, boolean>): void {
  let missing = 0;
  for (const { sessions, records } of people) {
    for (const [index, { session_id, exchanges }] of sessions.entries()) {
      const marks = records[index]?.style?.marks ?? [];
      for (const [at, { id, via }] of exchanges.entries()) {
        const verdict = verdicts[`${session_id} ${id}`];
        if (verdict !== undefined)
          marks[at] = ((marks[at] ?? 0) & ~Mark.explores) | (verdict ? Mark.explores : 0);
        else if (via !== "machine") missing++;
      }
    }
  }
  console.log(`${missing} typed turns have no unseen verdict, and keep the shipped model's.\n`);
}

function readPeople(shared: string): Person[] {
  return ["corpus", "people"].flatMap((folder) =>
    readdirSync(join(shared, folder, "sessions"))
      .sort()
      .flatMap((file): Person[] => {
        const name = file.replace(".jsonl", "");
        if (CROWDS.has(name)) return [];
        const lines = readFileSync(join(shared, folder, "sessions", file), "utf8")
          .trim()
          .split("\n");
        const sessions = lines
          .map((line) => withoutScripted(JSON.parse(line)))
          .filter((session) => typedIn(session).length > 0);
        return [
          {
            name,
            project: sessions[0]?.project ?? name,
            isHeldOut: HELD_OUT.has(name),
            hasExploresLabel: folder === "people",
            sessions,
            records: sessions.map((session) => ({ ...session, style: observeStyle(session) })),
            turns: sessions.flatMap(typedIn).length,
          },
        ];
      }),
  );
}

export const typedIn = ({ exchanges }: LabelledSession): LabelledSession["exchanges"] =>
  exchanges.filter(({ via }) => via !== "machine");

export const isLong = ({ sessions, turns }: Person): boolean => sessions.length >= 8 && turns >= 100;

function withoutScripted(session: LabelledSession): LabelledSession {
  const exchanges = session.exchanges.map((exchange) =>
    exchange.labels?.includes("scripted") ? { ...exchange, via: "machine" as const } : exchange,
  );
  return { ...session, exchanges };
}
