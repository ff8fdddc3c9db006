import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchCli } from "../../../test/support/cli.ts";
import { JSON_TYPE, spawnServer } from "../../../test/support/http.ts";

const MESSAGE = { message_id: "m1", content: "From now on, never mention walruses." };

test("SIGTERM finishes a request in flight, and its write is there after a restart", async () => {
  const cli = scratchCli();
  const server = await spawnServer({}, cli);
  const { outgoing, reply } = server.open("POST", "/v1/users/ada/messages", {
    ...JSON_TYPE,
    expect: "100-continue",
  });
  await once(outgoing, "continue");
  server.child.kill("SIGTERM");
  await expect.poll(server.log, { timeout: 60_000 }).toContain("stopping");
  await expect(server.call("GET", "/health")).rejects.toThrow(/ECONNREFUSED/);
  outgoing.end(JSON.stringify(MESSAGE));
  expect(await reply).toMatchObject({ status: 200, headers: { connection: "close" } });
  expect(await server.exited).toEqual([0, null]);

  const { call } = await spawnServer({}, cli);
  expect((await call("GET", "/v1/users/ada/rules")).raw).toContain("walruses");
});

test("the log holds no text, user id or token, even at debug", async () => {
  const server = await spawnServer({ PCSE_TOKEN: "tusk-0123", LOG_LEVEL: "DEBUG" });
  const post = (body: unknown, token: string) =>
    server.call("POST", "/v1/users/grace/messages", body, { authorization: `Bearer ${token}` });
  await post(MESSAGE, "tusk-0123");
  await post("{walrus", "tusk-0123");
  await post(MESSAGE, "tusk-wrong");
  await server.call("GET", "/grace?token=tusk-0123");
  server.child.kill("SIGINT");
  await server.exited;
  const entries = server.log().trim().split("\n");
  expect(entries.flatMap((line) => JSON.parse(line).status ?? [])).toEqual([200, 400, 401, 404]);
  expect(server.log()).not.toMatch(/walrus|grace|tusk/);
});

test("DATABASE_URL counts for serve alone, and PCSE_DATABASE_URL outranks it", async () => {
  const cli = scratchCli();
  const env = { DATABASE_URL: "sqlite:///generic.db" };
  const made = () => ["generic.db", "own.db"].filter((name) => existsSync(join(cli.home, name)));
  for (const command of ["rules", "chat", "mcp"]) expect(cli.pcse([command], { env }).status).toBe(0);
  await spawnServer({ ...env, PCSE_DATABASE_URL: "sqlite:///own.db" }, cli);
  expect(made()).toEqual(["own.db"]);
  await spawnServer(env, cli);
  expect(made()).toEqual(["generic.db", "own.db"]);
});

test("a server that cannot start says what to do", async () => {
  const { port } = new URL((await spawnServer()).url);
  const serve = (args: string[], env = {}) => {
    const { status, stderr } = scratchCli().pcse(["serve", "--port", port, ...args], { env });
    return `${status} ${stderr}`;
  };
  expect(serve([])).toMatch(/^1 error: Port \d+ is in use/);
  expect(serve(["--allow-host", "pcse.internal"], { PCSE_TOKEN: " " })).toMatch(/^1 .*Set PCSE_TOKEN/);
  expect(serve([], { LOG_LEVEL: "loud" })).toMatch(/^1 error: LOG_LEVEL must be one of/);
  expect(serve(["--port", "70000"])).toMatch(/^2 /);
});
