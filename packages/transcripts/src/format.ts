import type { Session } from "@pcse/types";
import type { ProjectTrace } from "./project/name.ts";
import type { Finding } from "./reading.ts";
import type { JsonCursor } from "./records/json-cursor.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** A format's view of the file that it reads, and where it puts what it finds. */
export interface FileContext {
  /** With forward slashes. An archive's entry is `export.zip/conversations.json`; data in memory has "". */
  readonly path: string;
  /**
   * Takes wrappers, banners and notices out of each `user` text, so a reader need only know its own tool's. Empty
   * fields are dropped, and `source`, `session_id` and `project` are filled in where they are absent.
   */
  emit(session: Session, trace?: ProjectTrace): void;
  /** Passes on what is already in PCSE's own terms, with every key that it has. */
  relay(finding: Finding): void;
  /** Counts something that was left out. A reason is a singular noun phrase, such as `damaged line`. */
  skip(reason: string, count?: number): void;
  /** Counts a session that is not the person's. A file of those is no cause for a warning. */
  exclude(
    reason: "subagent run" | "scripted run" | "empty session" | "imported session",
    sessionId?: string,
  ): void;
  /** The text of a small file, by its path from this one's folder, if both are on disk. */
  sidecar(relativePath: string): string | undefined;
}

/** Takes one file's records in order. Either method may emit sessions, or throw a PcseError. */
export interface RecordReader {
  push(record: unknown): void;
  end?(): void;
  /** True once the rest of the file cannot matter. */
  readonly isDone?: boolean;
  /** A shortcut past parsing. It may say no only to a line that `push` would do nothing with. */
  needsLine?(line: JsonCursor): boolean;
}

/** For history that is no single stream of records: a database, or a tree of small files. */
export interface StoreReader {
  /** Whether to try `read`. `head` holds the file's first bytes. */
  claims(path: string, head: Buffer): boolean;
  /** Resolves to false, having emitted nothing, if the file turns out to be in another format. */
  read(path: string, file: FileContext): Promise<boolean>;
  /** Other files or folders whose change is a change of this one. Asked of every file, so it must be quick. */
  companions?(path: string): string[] | Promise<string[]>;
}

/**
 * One kind of history. A record is a line of JSON Lines (even if it is a list), an element of a file's
 * top-level list or of `{"conversations": […]}`, or a file's one object.
 */
export interface Format {
  /** Becomes each session's `source`. */
  name: string;
  /** Its name in messages. */
  title: string;
  /** The tool also answers one question from a script, and its history does not say which sessions did. */
  hidesHeadlessRuns?: boolean;
  /** Asked of a file's first records. The format that recognises most of them reads the whole file. */
  recognizes?(record: unknown): boolean;
  /** Asked of the start of a file that is not JSON. Its records are then its lines, as strings. */
  recognizesText?(head: string): boolean;
  open?(file: FileContext): RecordReader;
  store?: StoreReader;
  /** Where the tool keeps its history. These need not exist. */
  locations?(home: string, env: Environment): string[];
  /** Where the tool keeps its history inside a project, by the path from the project's folder. */
  inProject?: string;
  /** Adds to the files that are taken from a folder, which are those named like JSON, archives and databases. */
  picks?(path: string): boolean;
  /**
   * What is never opened when met in a folder or an archive. `path` has forward slashes, and a folder's
   * ends in one. `siblings` holds the names in the same folder.
   */
  ignores?(path: string, siblings: ReadonlySet<string>): boolean;
}
