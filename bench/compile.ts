// npm run bench -- compile [USERS]: compilePrompt with 1,000 stored items, then over many users.
// It uses PostgreSQL where PCSE_TEST_POSTGRES_URL is set, as under .ci/with-postgres, and else SQLite.
import { openPcse, type Pcse } from "@pcse/core";
import { buildProfile, decide, defaultConfig } from "@pcse/profile";
import { buildState } from "@pcse/state";
import { inScratchFolder } from "./read/measure.ts";

const ITEMS = 1000;
const RUNS = 5000;
const [users = 2000] = process.argv.slice(2).map(Number);

const VERBS = "review document validate benchmark profile version sign cache lint isolate".split(" ");
const QUALITIES = "public staging legacy nightly shared billing mobile search payment admin".split(" ");
const THINGS =
  "schemas endpoints fixtures queues dashboards migrations bundles templates workers exports".split(" ");

const QUERIES = [
  "Why do the billing migrations fail on staging?",
  "Explain how attention works, step by step.",
  "解释 attention。",
  "Refactor the payment workers so that they share one queue, and keep it short.",
  "Draft an email to the team about the nightly exports.",
];
const MESSAGES = [
  "From now on, keep your answers short.",
  "我喜欢用例子来解释。",
  "Never touch the migrations.",
  "What is the difference between a mutex and a semaphore?",
  "Always explain step by step.",
];

async function time(label: string, runs: number, work: (run: number) => Promise<unknown>): Promise<void> {
  const times: number[] = [];
  const before = process.cpuUsage();
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work(run);
    times.push(performance.now() - start);
  }
  const { user, system } = process.cpuUsage(before);
  times.sort((a, b) => a - b);
  const at = (share: number): string | undefined => times[Math.floor(runs * share)]?.toFixed(2);
  console.log(
    `${label.padEnd(40)} p50 ${at(0.5)} ms, p99 ${at(0.99)} ms, CPU ${((user + system) / runs / 1000).toFixed(2)} ms`,
  );
}

async function manyItems(pcse: Pcse): Promise<void> {
  const at = new Date().toISOString();
  const empty = buildProfile({ sessions: [], decisions: [], now: at, config: defaultConfig });
  const decisions = [];
  for (let index = 0; index < ITEMS; index++) {
    const text = `Always ${VERBS[index % 10]} the ${QUALITIES[Math.floor(index / 10) % 10]} ${THINGS[Math.floor(index / 100)]} first`;
    decisions.push(await decide(empty, { action: "add", text, at }));
  }
  await pcse.importState("heavy", buildState([], { decisions }), { trust: true });
  const active = (await pcse.rules("heavy")).filter(({ status }) => status === "active").length;
  const compile = (user: string) => (run: number) =>
    pcse.compilePrompt(user, QUERIES[run % QUERIES.length] ?? "");
  await time("no items (the baseline)", RUNS, compile("nobody"));
  await time(`${active} active items, first call`, 1, compile("heavy"));
  await time(`${active} active items (target: p99 < 5)`, RUNS, compile("heavy"));
}

async function manyUsers(pcse: Pcse): Promise<void> {
  await time("ingestMessage", users * MESSAGES.length, (run) =>
    pcse.ingestMessage({
      user_id: `user${run % users}`,
      message_id: `m${run}`,
      content: MESSAGES[Math.floor(run / users)] ?? "",
    }),
  );
  for (const label of ["each a cache miss", "each a cache hit"]) {
    await time(`${users} users, ${label}`, users, (run) =>
      pcse.compilePrompt(`user${run}`, QUERIES[run % QUERIES.length] ?? ""),
    );
  }
}

await inScratchFolder(async (home) => {
  const databaseUrl = process.env.PCSE_TEST_POSTGRES_URL ?? `sqlite:///${home}/pcse.db`;
  console.log(databaseUrl.startsWith("sqlite") ? "SQLite" : "PostgreSQL");
  const pcse = await openPcse({ home, databaseUrl });
  try {
    await manyItems(pcse);
    await manyUsers(pcse);
  } finally {
    await pcse.close();
  }
});
