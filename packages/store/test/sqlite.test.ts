import {
  chmodSync,
  copyFileSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import Libsql from "libsql";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { openStore } from "../src/index.ts";
import { openStoreOnDemand, sqlitePath, sqliteUrl } from "../src/internal.ts";
import { opened, session, storeSuite } from "./store-suite.ts";

const freshPath = () => join(scratchFolder(), "my data #1?", "pcse.db");
const filesBeside = (path: string) => readdirSync(dirname(path)).map((name) => join(dirname(path), name));

storeSuite(async () => sqliteUrl(freshPath()));

it("reads URLs as SQLAlchemy does, and echoes none", () => {
  expect(sqlitePath("sqlite:///data/a.db")).toBe(resolve("data/a.db"));
  expect(sqlitePath("sqlite:////data/a.db")).toBe(resolve("/data/a.db"));
  expect(sqlitePath("postgresql://host/db")).toBeUndefined();
  expect(() => sqlitePath("mysql://me:hunter2@host/db")).toThrow(/^(?!.*hunter2).*must be sqlite/);
});

it.skipIf(process.platform === "win32")("keeps the database and its log to their owner", async () => {
  const path = freshPath();
  await opened(sqliteUrl(path));
  const modes = () => filesBeside(path).map((file) => statSync(file).mode & 0o777);
  expect(statSync(dirname(path)).mode & 0o777).toBe(0o700);
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
  for (const file of filesBeside(path)) chmodSync(file, 0o644);
  await opened(sqliteUrl(path));
  expect(modes()).toEqual([0o600, 0o600, 0o600]);
});

it("refuses a newer store untouched, even when the upgrade is still in its log", async () => {
  const original = freshPath();
  await opened(sqliteUrl(original));
  new Libsql(original).exec("insert into pcse_migrations values (99)");
  const path = join(scratchFolder(), "pcse.db");
  for (const suffix of ["", "-wal"]) copyFileSync(original + suffix, path + suffix);
  const bytes = () => ["", "-wal"].map((suffix) => readFileSync(path + suffix, "latin1"));
  const before = bytes();
  await expect(openStore(sqliteUrl(path))).rejects.toMatchObject({ code: "unsupported_version" });
  expect(bytes()).toEqual(before);
});

it("explains a damaged store, and leaves it alone", async () => {
  const path = join(scratchFolder(), "pcse.db");
  writeFileSync(path, "not a database ".repeat(500));
  await expect(openStore(sqliteUrl(path))).rejects.toThrow(/pcse\.db is damaged.*pcse scan/);
  expect(readFileSync(path, "utf8")).toBe("not a database ".repeat(500));
});

it("explains a row whose bytes are damaged", async () => {
  const path = freshPath();
  const store = await opened(sqliteUrl(path));
  await store.write("ann", (transaction) => transaction.putSessions([session("s1")]));
  new Libsql(path).exec("update pcse_sessions set value = cast(x'7bfffe' as text)");
  await expect(store.snapshot("ann")).rejects.toThrow(/row of the store is damaged/);
});

it("explains a folder that cannot be made", async () => {
  const path = freshPath();
  writeFileSync(dirname(path), "");
  await expect(openStore(sqliteUrl(path))).rejects.toThrow(/cannot be used.*PCSE_HOME/s);
});

it("leaves no byte of replaced text in any file after a scrub, while another connection is open", async () => {
  const path = freshPath();
  const [store] = [await opened(sqliteUrl(path)), await opened(sqliteUrl(path))];
  const put = (quote: (index: number) => string | undefined) =>
    store.write("ann", (transaction) =>
      transaction.putSessions(Array.from({ length: 300 }, (_, index) => session(`s${index}`, quote(index)))),
    );
  const holds = () => filesBeside(path).some((file) => readFileSync(file).includes("quillfeather"));
  await put((index) => "quillfeather ".repeat(1 + index));
  await put(() => undefined);
  expect(holds()).toBe(true);
  await store.scrub();
  expect(holds()).toBe(false);
});

it("opened on demand, reads as empty until it or another writes", async () => {
  const path = freshPath();
  const [reader, writer] = [
    await openStoreOnDemand(sqliteUrl(path)),
    await openStoreOnDemand(sqliteUrl(path)),
  ];
  expect(await reader.snapshot("ann")).toEqual({ revision: "", sessions: [], decisions: [] });
  expect([await reader.revision("ann"), await reader.files("ann"), await reader.erase("ann")]).toEqual([
    "",
    [],
    false,
  ]);
  expect(existsSync(dirname(path))).toBe(false);

  await writer.write("ann", (transaction) => transaction.putSessions([session("s1")]));
  expect((await reader.snapshot("ann")).sessions).toEqual([session("s1")]);
  await Promise.all([reader.close(), writer.close()]);
});
