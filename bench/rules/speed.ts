import { buildProfile, defaultConfig as config, extractEvidence } from "@pcse/profile";
import type { SessionRecord } from "@pcse/types";
import type { Person } from "./measure.ts";
import { recordsOf } from "./mine.ts";

async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

/** Every other copy says the same as the original; the rest say it in words of their own. */
function copyOf(record: SessionRecord, copy: number): SessionRecord {
  const salt = copy % 2 === 0 ? "" : ` ${copy}`;
  const evidence = record.evidence.map((one) => ({
    ...one,
    wording: one.wording + salt,
    quote: one.quote + salt,
  }));
  return { ...record, key: `${record.key} ${copy}`, evidence };
}

export async function showSpeed(people: Person[]): Promise<void> {
  const records = (await Promise.all(people.map(recordsOf))).flat();
  const sessions = structuredClone(people.flatMap((person) => person.sessions));
  const turns = sessions.reduce((sum, { exchanges }) => sum + exchanges.length, 0);
  const mining = await cpuSeconds(async () => {
    for (const session of sessions) await extractEvidence(session, config);
  });
  console.log(`extractEvidence: ${Math.round(turns / mining)} turns a CPU second`);

  for (const size of [2000, 20_000]) {
    const copies = Array.from({ length: size }, (_, index) =>
      copyOf(records[index % records.length] as SessionRecord, Math.floor(index / records.length)),
    );
    const pieces = copies.reduce((sum, { evidence }) => sum + evidence.length, 0);
    const folding = await cpuSeconds(() =>
      buildProfile({ sessions: copies, decisions: [], now: "2027-01-01", config }),
    );
    console.log(
      `buildProfile: ${Math.round(folding * 1000)} ms of CPU for ${size} sessions, ${pieces} pieces of evidence`,
    );
  }
}
