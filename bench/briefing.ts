// How long a briefing takes to compile from 1,000 items, beside a sort of the same items as the baseline.
import { createCompiler } from "@pcse/compiler";
import { defaultConfig, extractPreferences } from "@pcse/profile";
import type { ProfileItem } from "@pcse/types";

const ITEMS = 1000;
const RUNS = 5000;
const VERBS = ["Never edit", "Always check", "Back up", "Document", "Lint", "Review", "Ask before removing"];
const THINGS = [
  "migrations",
  "payment code",
  "public routes",
  "fixtures",
  "styles",
  "queue workers",
  "数据库配置",
];
const TASKS = [
  "Fix the flaky payment test",
  "Explain the queue workers briefly",
  "修改数据库配置",
  "Review service 12",
];

const items = Array.from(
  { length: ITEMS },
  (_, index): ProfileItem => ({
    id: `rule-${index}`,
    kind: "rule",
    text: `${VERBS[index % 7]} the ${THINGS[Math.floor(index / 7) % 7]} of service ${Math.floor(index / 49)}`,
    status: "active",
    strength: ((index * 37) % 100) / 100,
    times: 3,
    sessions: 2,
    evidence: [],
  }),
);

function report(name: string, work: (run: number) => unknown): void {
  const times = Array.from({ length: RUNS }, (_, run) => {
    const start = performance.now();
    work(run);
    return performance.now() - start;
  }).sort((a, b) => a - b);
  const at = (share: number): string => (times[Math.floor(share * RUNS)] ?? 0).toFixed(2);
  console.log(`${name}: median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`);
}

const compiler = createCompiler(items, defaultConfig);
const requests = await Promise.all(
  TASKS.map(async (task) => ({ task, current: await extractPreferences(task, defaultConfig) })),
);
report("Sorting the items (baseline)", () => items.toSorted((a, b) => b.strength - a.strength));
report("Compiling for a task", (run) => compiler.compile(requests[run % requests.length]));
report("Compiling for a session's start", () => compiler.compile());
