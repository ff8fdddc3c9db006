import { join } from "node:path";
import type { Session } from "@pcse/types";
import Database from "libsql";
import { readMessages } from "../../src/index.ts";
import { folderOf } from "../support.ts";

/** Each exchange on one line: `via: prompt > reply [events]`, with no `via` for a plain prompt. */
export const outline = (session: Session | undefined) =>
  session?.exchanges.map(({ via, user, assistant, events }) =>
    [via === "prompt" ? "" : `${via}:`, user, ">", assistant, events ? `[${events}]` : ""]
      .filter(Boolean)
      .join(" "),
  );

export const outlines = (data: unknown) => readMessages(data).map(outline);

export const idsOf = (session: Session | undefined) => session?.exchanges.map(({ id }) => id) ?? [];

/** A new database file. Each table is its column list and then its rows, in which objects become JSON. */
export function databaseOf(
  tables: Record<string, [columns: string, ...rows: unknown[][]]>,
  name = "history.db",
) {
  const path = join(folderOf({ [name]: "" }), name);
  const database = new Database(path);
  database.exec("PRAGMA page_size = 512; PRAGMA synchronous = OFF");
  const stored = (value: unknown) =>
    value && typeof value === "object" && !Buffer.isBuffer(value) ? JSON.stringify(value) : value;
  for (const [table, [columns, ...rows]] of Object.entries(tables)) {
    database.exec(`CREATE TABLE ${table} (${columns})`);
    for (const row of rows)
      database.prepare(`INSERT INTO ${table} VALUES (${row.map(() => "?")})`).run(row.map(stored));
  }
  database.close();
  return path;
}
