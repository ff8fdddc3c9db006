// npm run bench -- serve [POSTGRES_URL] [--users N] [--seconds N]: compiles over HTTP, beside the health route.
// This process makes the load, and the built CLI serves it. It uses SQLite unless it is given a URL, or runs
// under .ci/with-postgres. It leaves its users in that database, so give it a scratch one. It gives up after ten minutes.
import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { homeVariables } from "../test/support/scratch.ts";
import { inScratchFolder, PCSE } from "./read/measure.ts";
import { httpRequest, load } from "./serve/load.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { users: { type: "string", default: "10000" }, seconds: { type: "string", default: "10" } },
});
const users = Number(values.users);
const databaseUrl = positionals[0] ?? process.env.PCSE_TEST_POSTGRES_URL;
const run = randomUUID().slice(0, 8);
/** A prime, so that steps of it visit every user, in no order that a cache could use. */
const STRIDE = 7919;
const TIME_LIMIT_MS = 600_000;

/** Each user says one from each row. */
const PREFERENCES = [
  ["From now on, keep your answers short.", "I always want long, detailed answers.", "我喜欢简短结论。"],
  ["Always explain step by step.", "以后请用图表来解释。", "I prefer bullet points.", "Always use tables."],
  [
    "I like to learn from examples.",
    "以后请用中文回答。",
    "Always write tests for your changes.",
    "From now on, ask before you change anything.",
    "I prefer a formal tone.",
  ],
];
const ASKS = [
  (topic: string, id: number) => `Explain how ${topic} works, for lesson ${id}.`,
  (topic: string, id: number) => `Since build ${id}, ${topic} fails on staging with a timeout. Why?`,
  (topic: string, id: number) => `解释 ${topic} 的底层机制（第 ${id} 题）。`,
  (topic: string, id: number) =>
    `Refactor ${topic} for ticket ${id} so that it shares one queue. Keep it brief.`,
  (topic: string, id: number) => `Draft an email to the team about ${topic} and incident ${id}.`,
  (topic: string, id: number) => `请一句话回答：${topic} 在版本 ${id} 里有什么用？`,
  (topic: string, id: number) => `What should I check before we move ${topic} to cluster ${id}?`,
];
const TOPICS = "attention caching sharding OAuth billing search logging Raft routing backup TLS".split(" ");

const pathOf = (user: number, route: string): string => `/v1/users/bench-${run}-${user}/${route}`;

function message(index: number): string {
  const [user, row] = [index % users, Math.floor(index / users)];
  const sayings = PREFERENCES[row] ?? [];
  return httpRequest(pathOf(user, "messages"), {
    message_id: `m${row}`,
    content: sayings[user % sayings.length],
  });
}

let compiles = 0;
function compile(): string {
  const index = compiles++;
  const query = ASKS[index % ASKS.length]?.(TOPICS[index % TOPICS.length] ?? "", index);
  return httpRequest(pathOf((index * STRIDE) % users, "compile"), { query });
}

type Requests = (index: number) => string | undefined;

const upTo =
  (count: number, request: Requests): Requests =>
  (index) =>
    index < count ? request(index) : undefined;

function forAWhile(request: Requests): Requests {
  const end = performance.now() + Number(values.seconds) * 1000;
  return (index) => (performance.now() < end ? request(index) : undefined);
}

/** User and system time of all its threads, where Linux tells it. */
function cpuMilliseconds(pid: number | undefined): number {
  if (!existsSync(`/proc/${pid}/stat`)) return Number.NaN;
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ").slice(11) ?? [];
  return (Number(user) + Number(system)) * 10;
}

await inScratchFolder(async (home) => {
  const server = spawn(process.execPath, [PCSE, "serve", "--port", "0"], {
    env: { ...homeVariables(home), PCSE_DATABASE_URL: databaseUrl, LOG_LEVEL: "warn" },
    stdio: ["ignore", "pipe", "inherit"],
    timeout: TIME_LIMIT_MS,
  });
  const closed = once(server, "close");
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), closed]);
    const port = Number(/:(\d+)\n/.exec(String(line))?.[1]);
    if (!port) throw new Error('The server did not start. Has "npm run setup" built it?');

    const phase = async (label: string, requests: Requests): Promise<void> => {
      const before = cpuMilliseconds(server.pid);
      let lines = 0;
      const { perSecond, times } = await load(port, requests, (reply) => {
        lines += reply.split('"taken":true').length - 1;
      });
      const at = (share: number): string | undefined => times[Math.floor(times.length * share)]?.toFixed(1);
      const cpu = ((cpuMilliseconds(server.pid) - before) / times.length).toFixed(2);
      const briefed = lines > 0 ? `, ${(lines / times.length).toFixed(1)} lines a briefing` : "";
      const rate = perSecond.toFixed(0).padStart(6);
      console.log(
        `${label.padEnd(28)}${rate}/s, p50 ${at(0.5)} ms, p99 ${at(0.99)} ms, CPU ${cpu} ms${briefed}`,
      );
    };
    console.log(
      `${databaseUrl ? "PostgreSQL" : "SQLite"}, ${users} users. Target: 1000 compiles/s, p99 < 50 ms.`,
    );
    await phase("messages", upTo(users * PREFERENCES.length, message));
    await phase(
      "health (the baseline)",
      forAWhile(() => httpRequest("/health")),
    );
    await phase("compile, each user's first", upTo(users, compile));
    await phase("compile", forAWhile(compile));
  } finally {
    server.kill("SIGKILL");
    await closed;
  }
});
