import { inspect } from "node:util";
import { expect, it, vi } from "vitest";
import { runSql, scratchPostgres } from "../../../test/support/postgres.ts";
import { openStore } from "../src/index.ts";
import { opened, storeSuite } from "./store-suite.ts";

storeSuite(scratchPostgres);

it("refuses a newer store", async () => {
  const url = await scratchPostgres();
  await opened(url);
  await runSql(url, "insert into pcse_migrations values (99)");
  await expect(openStore(url)).rejects.toMatchObject({ code: "unsupported_version" });
});

it.each(["hunter2", "hunter2%40x", "12/hunter2", "hunter2#x", "hunter2%"])(
  "keeps the password %s out of its error",
  async (password) => {
    const { host } = new URL(await scratchPostgres());
    const error = await openStore(`postgres://pcse:${password}@${host}/postgres`).catch((thrown) => thrown);
    expect(error.message).toMatch(/database URL/);
    expect(inspect(error)).not.toContain("hunter2");
  },
);

it("carries on after the server drops its connections", async () => {
  const url = await scratchPostgres();
  const store = await opened(`${url}&application_name=dropped`);
  await runSql(
    url,
    "select pg_terminate_backend(pid) from pg_stat_activity where application_name = 'dropped'",
  );
  await vi.waitFor(async () => expect(await store.revision("ann")).toBe(""));
});
