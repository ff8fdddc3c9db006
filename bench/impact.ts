// How often the randomized comparison finds an effect, in simulated histories: npm run bench -- impact [RUNS]
import type { SessionRecord } from "@pcse/types";
import { compareEarlyOverhead, firstStarts } from "../packages/core/src/impact/early-overhead.ts";
import { checksum } from "../packages/hooks/src/session/withholding.ts";

const RUNS = Number(process.argv[2] ?? 4000);
const SESSIONS_PER_ARM = 150;

let draws = 0;
const random = (): number => checksum(`impact ${draws++}`) / 2 ** 32;

/** Each exchange copies the session's own draw with the chance √correlation, which gives any two that correlation. */
function simulate(session_id: string, rate: number, correlation: number): SessionRecord {
  const shared = random();
  const verdicts = [0, 1, 2].map(() => {
    const draw = random() < Math.sqrt(correlation) ? shared : random();
    return { score: draw < rate ? (1 as const) : (0 as const), reason: "" };
  });
  const observations = { friction: { version: "1", verdicts } };
  return { key: session_id, session_id, size: 0, exchanges: [{}, {}, {}], observations, evidence: [] };
}

const starts = Array.from({ length: 2 * SESSIONS_PER_ARM }, (_, index) => ({
  at: "2026-03-01T09:00:00Z",
  tool: "codex" as const,
  session_id: `s${index}`,
  briefing: index % 2 ? ("given" as const) : ("withheld" as const),
  fresh: true,
  share: 0.5,
}));

function shareOfRuns(briefedRate: number, correlation: number, verdicts: string[]): string {
  let found = 0;
  for (let run = 0; run < RUNS; run++) {
    const history = starts.map(({ session_id, briefing }) =>
      simulate(session_id, briefing === "given" ? briefedRate : 0.2, correlation),
    );
    if (verdicts.includes(compareEarlyOverhead(history, firstStarts(starts)).randomized?.verdict ?? ""))
      found++;
  }
  return `${((100 * found) / RUNS).toFixed(1)}%`;
}

console.log(`${RUNS} runs of ${SESSIONS_PER_ARM} sessions an arm (targets: 80% or more, and 7% or less)`);
for (const correlation of [0, 0.1, 0.3]) {
  const [power, falseAlarms] = [
    shareOfRuns(0.1, correlation, ["lower"]),
    shareOfRuns(0.2, correlation, ["lower", "higher"]),
  ];
  console.log(
    `correlation ${correlation}: finds a fall from 20% to 10% in ${power}, and an effect where there is none in ${falseAlarms}`,
  );
}
