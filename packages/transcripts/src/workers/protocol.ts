import type { HistoryFile, Reading } from "../reading.ts";

export interface Assignment {
  files: HistoryFile[];
  /** One shared counter: the weight of the batches that were sent and not yet taken. */
  backlog: Int32Array;
}

export interface Batch {
  readings: Reading[];
  weight: number;
}
