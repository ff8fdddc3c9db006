export { findHistories } from "./find-histories.ts";
export { listFiles } from "./list-files.ts";
export {
  createLiveSession,
  type LiveMessage,
  type LiveSession,
  type LiveSessionOptions,
} from "./live-session.ts";
export { projectOf } from "./project/index.ts";
export { readFiles } from "./read-files.ts";
export { readMessages } from "./read-messages.ts";
export type { FileReading, HistoryFile, Problem, Reading, ReadyScore, Series } from "./reading.ts";
