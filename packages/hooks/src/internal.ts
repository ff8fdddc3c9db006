// What pcse's own hook commands run. Not public: it may change in any release.
// The start hook has no time to load other packages, so what it takes from here imports only errors and file writing.
export {
  hasBriefings,
  type PreparedBriefing,
  type PreparedBriefings,
  readBriefings,
  removeBriefings,
  writeBriefings,
} from "./briefings.ts";
export { pcseHome } from "./home.ts";
export type { PreparedRule, RuleGroup } from "./prepared-rules.ts";
export { preparedName, writeProjectNames } from "./project-names.ts";
export { eraseSessionNotes } from "./session/erase.ts";
export { readFolders, recordFolder } from "./session/folders.ts";
export { pruneGiven } from "./session/given.ts";
export { hookLogPath, logHook, standingError } from "./session/log.ts";
export { answerPrompt } from "./session/prompt.ts";
export { type HookInput, isWholeInput, readHookInput } from "./session/protocol.ts";
export { type Reminder, readReminders } from "./session/reminders.ts";
export { readStamp, writeStamp } from "./session/stamps.ts";
export { startSession } from "./session/start.ts";
export { readRecentStarts, readStarts, type SessionStart } from "./session/starts.ts";
export { readWithholding } from "./session/withholding.ts";
export { isHookEvent, isTool, TOOLS, type Tool } from "./tool.ts";
