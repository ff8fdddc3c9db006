// Usage: npm run bench -- reflect [--development] [--packets DIR | --answers DIR [--list]] [PERSON…]
// Alone: how many labelled rules the packets hold two pieces of evidence for, beside taking the newest messages.
// --packets writes PERSON.packet.json and PERSON.txt. Have a model answer each text in PERSON.answer.json, and
// --answers gives the hits and the share found.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { openPcse } from "@pcse/core";
import { buildPacket, type Packet } from "@pcse/reflect";
import { type LabelledRule, mark, type Person, readPeople, summarise, type Tally } from "./rules/measure.ts";

const { values, positionals } = parseArgs({
  options: {
    development: { type: "boolean" },
    packets: { type: "string" },
    answers: { type: "string" },
    list: { type: "boolean" },
  },
  allowPositionals: true,
});
const everyone = new Map(readPeople().map((person) => [person.name, person]));
const measured = [...everyone.values()]
  .filter(({ isMeasured, isHeldOut }) => isMeasured && isHeldOut !== Boolean(values.development))
  .map(({ name }) => name)
  // This file holds the sessions of several people.
  .filter((name) => name !== "q1");
const people = positionals.length > 0 ? positionals : measured;
const historyOf = (person: string): string => personNamed(person).path;
const labelledRulesOf = (person: string): LabelledRule[] => personNamed(person).rules;
const home = mkdtempSync(join(tmpdir(), "pcse-bench-"));
const pcse = await openPcse({ home, databaseUrl: "sqlite:///:memory:" });

const packetOf = async (person: string, budget?: number): Promise<Packet> =>
  (await pcse.preparePacket(person, { paths: [historyOf(person)], budget })).packet;
const share = (part: number, whole: number): string =>
  `${part} of ${whole} (${Math.round((100 * part) / whole)}%)`;

function personNamed(name: string): Person {
  const person = everyone.get(name);
  if (!person) throw new Error(`There is no person ${name}.`);
  return person;
}

async function writePackets(folder: string): Promise<void> {
  mkdirSync(folder, { recursive: true });
  for (const person of people) {
    const packet = await packetOf(person);
    writeFileSync(join(folder, `${person}.packet.json`), JSON.stringify(packet));
    writeFileSync(join(folder, `${person}.txt`), packet.prompt);
    console.log(`${person}: ${packet.messages.length} messages, ${packet.tokens} tokens`);
  }
}

async function markAnswers(folder: string): Promise<void> {
  const tallies: Tally[] = [];
  for (const person of people.filter((name) => existsSync(join(folder, `${name}.answer.json`)))) {
    const read = (name: string): string => readFileSync(join(folder, `${person}.${name}.json`), "utf8");
    await pcse.scan(person, [historyOf(person)]);
    const { dropped, false_citations } = await pcse.recordAnswer(
      person,
      JSON.parse(read("packet")),
      read("answer"),
    );
    const proposals = (await pcse.rules(person)).filter(({ kind }) => kind !== "preference");
    const labelled = labelledRulesOf(person);
    const own = mark(proposals, labelled);
    tallies.push(own);
    const falsely = false_citations.unknown_number + false_citations.other_words;
    console.log(
      `${person}: hits ${own.hits}/${own.shown}, found ${own.found}/${own.labelled}, ${dropped.length} dropped, ${falsely} false citations`,
    );
    if (!values.list) continue;
    for (const [index, { text, times, sessions, drafted, permits_shipping }] of proposals.entries()) {
      const taken = own.taken[index];
      const rank = (taken ? String(labelled.indexOf(taken) + 1) : "").padStart(2);
      console.log(
        `  ${rank} ${drafted ? "drafted" : "mined"} ${times}/${sessions}${permits_shipping ? " !" : ""} ${text}`,
      );
    }
    for (const { text, reason } of dropped) console.log(`     dropped: ${text} (${reason})`);
  }
  console.log(summarise(tallies));
}

/** The packet of the longest run of newest messages that fits, cut and folded like any other. */
function newestWithin(full: Packet, budget: number): Packet {
  const turns = full.messages
    .flatMap((message) => [message, ...(message.repeats ?? []).map((place) => ({ ...message, ...place }))])
    .sort((a, b) => Date.parse(a.at ?? "") - Date.parse(b.at ?? "") || a.n - b.n);
  let [fits, overflows] = [0, turns.length + 1];
  const newest = (count: number): Packet => buildPacket({ turns: turns.slice(turns.length - count), budget });
  while (overflows - fits > 1) {
    const count = (fits + overflows) >> 1;
    if (newest(count).left_out?.unread === 0) fits = count;
    else overflows = count;
  }
  return newest(fits);
}

async function measureCoverage(): Promise<void> {
  const total = { rules: 0, usual: 0, fifth: 0, newest: 0 };
  for (const person of people) {
    const rules = labelledRulesOf(person).map(({ evidence }) => new Set(evidence));
    const heldBy = ({ messages }: Packet): number =>
      rules.filter(
        (ids) => messages.filter(({ exchange_id }) => ids.has(exchange_id)).length >= Math.min(2, ids.size),
      ).length;
    const full = await packetOf(person, 1_000_000);
    const budget = Math.max(1000, Math.round((full.tokens ?? 0) / 5));
    const own = {
      rules: rules.length,
      usual: heldBy(await packetOf(person)),
      fifth: heldBy(await packetOf(person, budget)),
      newest: heldBy(newestWithin(full, budget)),
    };
    for (const key of ["rules", "usual", "fifth", "newest"] as const) total[key] += own[key];
    console.log(`${person}: ${full.tokens} tokens in full`, own);
  }
  console.log(`Two pieces of evidence at the default budget: ${share(total.usual, total.rules)}`);
  console.log(
    `At a fifth of the full size: ${share(total.fifth, total.rules)}; the newest: ${share(total.newest, total.rules)}`,
  );
}

try {
  if (values.packets) await writePackets(values.packets);
  else if (values.answers) await markAnswers(values.answers);
  else await measureCoverage();
} finally {
  await pcse.close();
  rmSync(home, { recursive: true, force: true });
}
