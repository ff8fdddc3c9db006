// What pcse's own hook commands run. Not public: it may change in any release.
// Nothing here imports another package, since a start hook has no time to load one.
export { findBriefing } from "./briefings.ts";
export { parseObject } from "./files.ts";
export { pcseHome } from "./home.ts";
export { readFolders, recordFolder } from "./session/folders.ts";
export { hookLogPath, logHook, standingError } from "./session/log.ts";
export { type HookInput, readHookInput } from "./session/protocol.ts";
export { readStamp, writeStamp } from "./session/stamps.ts";
export { startSession } from "./session/start.ts";
export { readRecentStarts, readStarts, type SessionStart } from "./session/starts.ts";
export { readWithholding, writeWithholding } from "./session/withholding.ts";
export { isTool, type Tool } from "./tool.ts";
