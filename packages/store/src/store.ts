import type { Decision, SessionRecord } from "@pcse/types";

export interface StoredSession {
  record: SessionRecord;
  /** Names the scorers and the extractor that made the record. Absent where it was imported. */
  version?: string;
  /** Orders the sessions that have no time. */
  place?: string;
  /** The history file that it was read from. */
  file?: string;
}

/** A history file as it was when its sessions were stored. */
export interface FileStamp {
  path: string;
  stamp: string;
  version: string;
  /** The record keys of the sessions in it. Release 0.1.0 noted none. */
  keys?: string[];
  /** Why it could not be read in full. */
  problem?: { code: string; message: string };
  /** What lets its stored records stand in for reading it again. */
  recap?: FileRecap;
}

export interface FileRecap {
  /** The version of this shape. A recap of another version is passed over. */
  version: number;
  /** Of each record as it was read, in the order of `keys`. */
  checksums: string[];
  /** Likewise: enough to tell that another file's copy of the session outdoes this one. It holds no words. */
  extents?: string[];
  format?: string;
  skipped: { reason: string; count: number }[];
  has_bad_lines?: true;
  is_incidental?: true;
}

/** One user's rows at one moment, in no particular order. */
export interface Snapshot {
  /** Changes with every change to the sessions or decisions, and never repeats. Empty for an unknown user. */
  revision: string;
  sessions: StoredSession[];
  decisions: Decision[];
}

/** One user's rows, with every other writer for that user kept waiting. */
export interface Transaction {
  /** The revision at which the transaction began. */
  revision: string;
  /**
   * The record keys of the sessions that were put or deleted between an earlier revision and `revision`. Undefined
   * unless this process made every change since, they were few, and none was an erasure.
   */
  changedSince?(revision: string): string[] | undefined;
  /** Those with these record keys, or all of them. */
  sessions(keys?: readonly string[]): Promise<StoredSession[]>;
  decisions(): Promise<Decision[]>;
  /** Replaces any session with the same record key. */
  putSessions(sessions: readonly StoredSession[]): Promise<void>;
  /** Of the sessions whose keys start with these letters, deletes all but the last `keep` by key. */
  trimSessions(prefix: string, keep: number): Promise<void>;
  deleteSessions(keys: readonly string[]): Promise<void>;
  putDecisions(decisions: readonly Decision[]): Promise<void>;
  deleteDecisions(decisions: readonly Decision[]): Promise<void>;
  putFiles(files: readonly FileStamp[]): Promise<void>;
  /** True the first time that it is given this id, and false ever after. */
  claim(id: string): Promise<boolean>;
  /** Notes that this transaction removes text. `isScrubDue` is then true, in any process, until a scrub succeeds. */
  noteErasure(): Promise<void>;
}

export interface Store {
  revision(userId: string): Promise<string>;
  /** One query. */
  snapshot(userId: string): Promise<Snapshot>;
  files(userId: string): Promise<FileStamp[]>;
  /** The claimed ids that start with these letters. Only short ids of plain characters come back as they went in. */
  receipts(userId: string, prefix: string): Promise<string[]>;
  /** All or nothing. `work` must reach the store only through its argument. */
  write<Result>(userId: string, work: (transaction: Transaction) => Promise<Result>): Promise<Result>;
  /** Deletes every row of the user's. False if there were none. It is an erasure, as in `noteErasure`. */
  erase(userId: string): Promise<boolean>;
  /** Removes what is left of deleted and replaced rows from the database's files. */
  scrub(): Promise<void>;
  isScrubDue(): Promise<boolean>;
  close(): Promise<void>;
}
