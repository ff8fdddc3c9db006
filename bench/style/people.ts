import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { observeStyle, type StyleRecord } from "@pcse/style/internal";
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

/** The people in the shared folder. `--development` leaves out those who are held out. */
export function peopleFromArguments(): { people: Person[]; flags: { development?: boolean; fit?: boolean } } {
  const { values: flags, positionals } = parseArgs({
    options: { development: { type: "boolean" }, fit: { type: "boolean" } },
    allowPositionals: true,
  });
  const people = readPeople(positionals[0] ?? "../shared");
  return { people: people.filter(({ isHeldOut }) => !(flags.development && isHeldOut)), flags };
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

const typedIn = ({ exchanges }: LabelledSession): LabelledSession["exchanges"] =>
  exchanges.filter(({ via }) => via !== "machine");

export const isLong = ({ sessions, turns }: Person): boolean => sessions.length >= 8 && turns >= 100;

function withoutScripted(session: LabelledSession): LabelledSession {
  const exchanges = session.exchanges.map((exchange) =>
    exchange.labels?.includes("scripted") ? { ...exchange, via: "machine" as const } : exchange,
  );
  return { ...session, exchanges };
}
