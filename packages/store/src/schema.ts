/** A JSON value under a key of one user's. */
interface Row {
  user_id: string;
  key: string;
  value: string;
}

/** The names have a prefix because a server's database may be shared with an application. */
export interface Tables {
  pcse_migrations: { version: number };
  pcse_users: { user_id: string; revision: string };
  pcse_sessions: Row;
  pcse_decisions: Row;
  pcse_files: Row;
  pcse_receipts: Omit<Row, "value">;
}

/** Migration n takes a store from version n − 1 to n, on both databases. Never change a released one. */
export const MIGRATIONS: readonly (readonly string[])[] = [
  [
    "create table pcse_users (user_id text primary key, revision text not null)",
    `create table pcse_sessions (
      user_id text not null, key text not null, value text not null, primary key (user_id, key))`,
    `create table pcse_decisions (
      user_id text not null, key text not null, value text not null, primary key (user_id, key))`,
    `create table pcse_files (
      user_id text not null, key text not null, value text not null, primary key (user_id, key))`,
    "create table pcse_receipts (user_id text not null, key text not null, primary key (user_id, key))",
  ],
];
