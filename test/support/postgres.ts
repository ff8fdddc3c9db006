import { randomUUID } from "node:crypto";
import { createRequire } from "node:module";

const pg = createRequire(new URL("../../packages/store/package.json", import.meta.url))("pg");

export async function runSql(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** The URL of a new, empty schema in the test cluster. */
export async function scratchPostgres() {
  const cluster = process.env.PCSE_TEST_POSTGRES_URL;
  if (!cluster) throw new Error("PCSE_TEST_POSTGRES_URL is not set. Run this under .ci/with-postgres.");
  const schema = `test_${randomUUID().replaceAll("-", "")}`;
  await runSql(cluster, `create schema ${schema}`);
  const url = new URL(cluster);
  url.searchParams.set("options", `-c search_path=${schema}`);
  return url.href;
}
