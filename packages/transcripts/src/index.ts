export { findHistories, findToolHistories, type ToolHistory } from "./find-histories.ts";
export { listFiles } from "./list-files.ts";
export {
  createLiveSession,
  type LiveMessage,
  type LiveSession,
  type LiveSessionOptions,
} from "./live-session.ts";
export { isWorktree, projectOf } from "./project/name.ts";
export { readFiles } from "./read-files.ts";
export { readMessages } from "./read-messages.ts";
export {
  type FileReading,
  type HistoryFile,
  type Problem,
  READER_VERSION,
  type Reading,
  type ReadyScore,
  type Series,
} from "./reading.ts";
