// Usage: npm run bench -- rules [--list] [PERSON…]
// How many of the top five proposed rules are labelled ones, and how many recurring labelled rules are found.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { buildProfile, defaultConfig as config, extractEvidence } from "@pcse/profile";
import type { SessionRecord } from "@pcse/types";
import { type LabelledSession, mark } from "./rules/labels.ts";

const CORPUS = new URL("../../shared/corpus/sessions/", import.meta.url);

const { values, positionals } = parseArgs({ options: { list: { type: "boolean" } }, allowPositionals: true });
const people = positionals.length > 0 ? positionals : ["a2", "b1", "e1", "g1"];

function sessionsOf(person: string): LabelledSession[] {
  const lines = readFileSync(new URL(`${person}.jsonl`, CORPUS), "utf8")
    .trim()
    .split("\n");
  return lines.map((line) => JSON.parse(line));
}

async function recordOf(session: LabelledSession): Promise<SessionRecord> {
  const evidence = await extractEvidence(session, config);
  return { ...session, key: session.session_id, size: 0, observations: {}, evidence };
}

/** Every other copy says the same as the original; the rest say things of their own. */
function copyOf(record: SessionRecord, copy: number): SessionRecord {
  const salt = copy % 2 === 0 ? "" : String(copy);
  const evidence = record.evidence.map((one) => ({
    ...one,
    wording: salt + one.wording,
    topics: one.topics?.map((topic) => topic.charAt(0) + salt + topic.slice(1)),
  }));
  return { ...record, key: `${record.key} ${copy}`, evidence };
}

async function cpuSeconds(work: () => unknown): Promise<number> {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const total = { hits: 0, shown: 0, found: 0, recurring: 0 };
const everyone: SessionRecord[] = [];
for (const person of people) {
  const sessions = sessionsOf(person);
  const records = await Promise.all(sessions.map(recordOf));
  everyone.push(...records);
  const now = sessions.at(-1)?.started_at ?? "2026-01-01";
  const { items } = buildProfile({ sessions: records, decisions: [], now, config });
  const proposals = items.filter(({ kind }) => kind === "rule");
  const { top, recurring, found } = mark(proposals, sessions);
  const hits = top.filter(Boolean).length;
  total.hits += hits;
  total.shown += top.length;
  total.found += found.length;
  total.recurring += recurring.length;
  console.log(
    `${person}: ${hits} of the top ${top.length} are hits, ${found.length} of ${recurring.length} recurring rules found, ${proposals.length} proposed`,
  );
  if (!values.list) continue;
  for (const item of items) {
    const sign = top[proposals.indexOf(item)] ? "✓" : " ";
    console.log(
      `  ${sign} ${item.strength.toFixed(2)} ${item.kind} ${item.times}/${item.sessions}: ${item.text}`,
    );
    const others = new Set(item.evidence.map(({ quote }) => quote));
    if (others.size > 1) console.log(`           ${[...others].slice(0, 6).join(" | ").slice(0, 300)}`);
  }
  for (const label of recurring) if (!found.includes(label)) console.log(`  missed: ${label}`);
}
console.log(
  `all: ${total.hits} of ${total.shown} hits (target 70%), ${total.found} of ${total.recurring} found (target 60%)`,
);

if (!values.list) {
  const sessions = Array.from({ length: 10 }, () => people.flatMap(sessionsOf)).flat();
  const turns = sessions.reduce((sum, { exchanges }) => sum + exchanges.length, 0);
  const mining = await cpuSeconds(async () => {
    for (const session of sessions) await extractEvidence(session, config);
  });
  console.log(`extractEvidence: ${Math.round(turns / mining)} turns a CPU second`);

  const pieces = everyone.reduce((sum, { evidence }) => sum + evidence.length, 0);
  for (const size of [2000, 20_000]) {
    const copies = Array.from({ length: Math.ceil(size / Math.max(1, pieces)) }, (_, copy) =>
      everyone.map((record) => copyOf(record, copy)),
    ).flat();
    const folding = await cpuSeconds(() =>
      buildProfile({ sessions: copies, decisions: [], now: "2027-01-01", config }),
    );
    console.log(`buildProfile: ${Math.round(folding * 1000)} ms for ${size} pieces of evidence`);
  }
}
