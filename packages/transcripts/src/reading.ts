import type { PcseErrorCode, Session } from "@pcse/types";

/** Rises when a reader gives other sessions for the same file, so that stores read their files again. */
export const READER_VERSION = 2;

export interface HistoryFile {
  /** `-` is standard input. */
  path: string;
  bytes: number;
  /** Changes when the content may have. */
  stamp: string;
  /** It was met among the files of a project that keeps a history. If it is none itself, that is no problem. */
  is_incidental?: true;
}

/** Why a file, or a part of it, could not be read. The message names the file, the place and the cause. */
export interface Problem {
  file: string;
  code: PcseErrorCode | "no_exchanges";
  message: string;
}

export type Series = "series_a" | "series_b";

/** A session's score that was worked out earlier. It keeps any other keys that it came with. */
export interface ReadyScore {
  ratio: number;
  session_score: number;
  total_exchanges?: number;
  session_id?: string;
  [key: string]: unknown;
}

/** Closes each file. */
export interface FileReading {
  kind: "file";
  file: string;
  format?: string;
  bytes: number;
  sessions: number;
  /** A reason is a singular noun phrase, such as `damaged line` or `subagent run`. */
  skipped: { reason: string; count: number }[];
  /** The file is a log, and some of its lines were skipped as damaged, invalid or over a limit. */
  has_bad_lines?: true;
  /** The ids of the sessions in it that turned out to hold nothing that the person typed. */
  left_out?: string[];
  /** It is a log, of which some lines could not be read. */
  has_broken_lines?: true;
  problem?: Problem;
}

export type Finding =
  | { kind: "session"; session: Session; series?: Series }
  | { kind: "score"; score: ReadyScore; series?: Series }
  /** The JSON of a later layer: a vector, an embedding, a hash record or a state file. */
  | { kind: "record"; value: unknown };

export type Reading = (Finding & { file: string }) | FileReading;
