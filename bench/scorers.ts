// npm run bench -- scorers [FOLDER]: exchanges a second on one core, beside the original's rules, and huge turns.
import { loadScorers } from "@pcse/core";
import { listFiles, readFiles } from "@pcse/transcripts";
import type { Scorer, Session } from "@pcse/types";
import { foldSessions, reduceSession } from "@pcse/types";

const FOUR = ["friction", "clarification", "recovery", "vocabulary"];
const ROUNDS = 5;
const HUGE = 10_000_000;

/** Seconds of processor time, over a fresh copy, since scorers remember the objects that they have read. */
async function time(scorers: Scorer[], sessions: Session[]): Promise<number> {
  const copies = structuredClone(sessions);
  const histories = scorers.map((): { facts: unknown; length: number }[] => []);
  const before = process.cpuUsage();
  for (let session = copies.shift(); session; session = copies.shift()) {
    for (const [index, scorer] of scorers.entries()) {
      histories[index]?.push({
        facts: await reduceSession(scorer, session),
        length: session.exchanges.length,
      });
    }
  }
  for (const [index, scorer] of scorers.entries()) foldSessions(scorer, histories[index] ?? []);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6;
}

const sessions: Session[] = [];
const { files } = await listFiles([process.argv[2] ?? "../shared/corpus/sessions"]);
for await (const reading of readFiles(files)) if (reading.kind === "session") sessions.push(reading.session);
const exchanges = sessions.reduce((sum, session) => sum + session.exchanges.length, 0);

console.log(`Exchanges a second over ${exchanges}, median of ${ROUNDS} rounds (target: 5,000 for all four)`);
for (const names of [["rules"], ["friction"], ["clarification"], ["vocabulary"], FOUR.slice(0, 3), FOUR]) {
  const scorers = await loadScorers(names);
  const seconds: number[] = [];
  for (let round = 0; round < ROUNDS; round++) seconds.push(await time(scorers, sessions));
  const median = seconds.sort((a, b) => a - b)[ROUNDS >> 1] ?? 0;
  console.log(`${String(Math.round(exchanges / median)).padStart(9)}  ${names.join(" + ")}`);
}

console.log("\nMilliseconds for all four, where both turns are 10 million characters of");
const four = await loadScorers(FOUR);
for (const piece of ["no, it is still wrong. ", "a", "?", " ", "\n", "`", "还是不对"]) {
  const text = piece.repeat(HUGE / piece.length);
  const seconds = await time(four, [{ exchanges: [{ user: text, assistant: text }] }]);
  console.log(`${(seconds * 1000).toFixed(1).padStart(9)}  ${JSON.stringify(piece)}`);
}
