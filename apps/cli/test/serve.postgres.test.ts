import * as fc from "fast-check";
import { expect, test } from "vitest";
import { spawnServer } from "../../../test/support/http.ts";
import { scratchPostgres } from "../../../test/support/postgres.ts";

const USERS = ["ada", "grace", "阿达/2"].map((user) => `/v1/users/${encodeURIComponent(user)}`);
const SAYINGS = [
  "From now on, keep your answers short.",
  "From now on, give long and detailed answers.",
  "Always explain step by step.",
  "我喜欢用例子来解释。",
  "From now on, never touch the migrations.",
];
const CLIENTS = 12;

const minute = (index: number) => new Date(Date.UTC(2026, 2, 1, 9, index)).toISOString();

/** Messages that each teach something, and sessions in three lengths, of which the longest must win. */
const WRITES = USERS.flatMap((user) => [
  ...Array.from({ length: 40 }, (_, index) => ({
    path: `${user}/messages`,
    body: { message_id: `m${index}`, content: SAYINGS[index % SAYINGS.length], created_at: minute(index) },
  })),
  ...Array.from({ length: 24 }, (_, index) => ({
    path: `${user}/sessions`,
    body: {
      session_id: `s${index % 8}`,
      started_at: minute(100 + (index % 8)),
      exchanges: [
        { user: "Rename the cart module", assistant: "To what: basket or bag?" },
        { user: "No, I told you already: basket.", assistant: "Renamed." },
        { user: "Always run the linter before you finish.", assistant: "Will do." },
      ].slice(0, 1 + (index % 3)),
    },
  })),
]);

type Server = Awaited<ReturnType<typeof spawnServer>>;

const exportsOf = ({ call }: Server) =>
  Promise.all(USERS.map(async (user) => (await call("GET", `${user}/export?quotes=true`)).body));

const startPair = async () => {
  const env = { DATABASE_URL: await scratchPostgres() };
  return Promise.all([spawnServer(env), spawnServer(env)]);
};

test("two servers, one killed midway, lose no acknowledged write and end as a serial run does", async () => {
  const [survivor, victim] = await startPair();
  const [queue = []] = fc.sample(fc.shuffledSubarray(WRITES, { minLength: WRITES.length }), 1);
  let acknowledgedByVictim = 0;
  let retried = 0;

  // As behind a load balancer: only a write that got no answer is sent again.
  const client = async (index: number) => {
    let server = index % 2 === 0 ? survivor : victim;
    for (let write = queue.pop(); write; write = queue.pop()) {
      const reply = await server.call("POST", write.path, write.body).catch(() => undefined);
      if (!reply && server === victim) {
        retried++;
        server = survivor;
        queue.push(write);
        continue;
      }
      expect(reply?.status).toBe(200);
      if (server === victim && ++acknowledgedByVictim === 25) victim.child.kill("SIGKILL");
    }
  };
  await Promise.all(Array.from({ length: CLIENTS }, (_, index) => client(index)));
  expect(retried).toBeGreaterThan(0);
  expect(await victim.exited).toEqual([null, "SIGKILL"]);

  const serial = await spawnServer({ DATABASE_URL: await scratchPostgres() });
  for (const { path, body } of WRITES) await serial.call("POST", path, body);
  const expected = await exportsOf(serial);
  expect(expected.map(({ records }) => records.length)).toEqual([48, 48, 48]);
  expect(await exportsOf(survivor)).toEqual(expected);
});

test("what one server writes or erases, the other's next prompt shows", async () => {
  const [first, second] = await startPair();
  const [user] = USERS;
  const codes = async () =>
    (await second.call("POST", `${user}/compile`, { query: "Explain attention." })).body.active_profile_codes;
  expect(await codes()).toEqual([]);
  const message = { message_id: "m1", content: SAYINGS[0] };
  const replies = await Promise.all(
    [first, second, first, second].map(({ call }) => call("POST", `${user}/messages`, message)),
  );
  expect(replies.filter(({ body }) => !body.duplicate)).toHaveLength(1);
  expect(await codes()).toEqual(["STYLE.CONCISE.HIGH"]);
  await first.call("DELETE", `${user}`);
  expect(await codes()).toEqual([]);
});
