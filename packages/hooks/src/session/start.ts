import { findBriefing } from "../briefings.ts";
import { fs } from "../files.ts";
import type { Tool } from "../tool.ts";
import { recordFolder } from "./folders.ts";
import { logHook } from "./log.ts";
import { canShowNotice, type HookInput, startOutput } from "./protocol.ts";
import { readStamp, writeStamp } from "./stamps.ts";
import { readRecentStarts, recordStart, type SessionStart } from "./starts.ts";
import { checksum, isWithheld, readWithholding, type Withholding } from "./withholding.ts";

const HOUR = 3_600_000;
const REMINDER_INTERVAL = 72 * HOUR;
/** For what no start has told us of: other tools' sessions, edited instruction files, and rules that fade. */
const REFRESH_INTERVAL = 24 * HOUR;

export interface StartOptions {
  home: string;
  tool: Tool;
  input: HookInput;
  /** Names the project of a folder, as it is named in the prepared briefings. */
  projectOf(cwd: string): string;
  /** Milliseconds since 1970. */
  now: number;
}

export interface StartResult {
  /** What to print: the tool's one JSON object, or an empty string. */
  output: string;
  /** A session may have gone unscored. The caller should start a scan, and not wait for it. */
  needsRefresh: boolean;
}

/** Answers a start hook from the prepared files alone, and records what the session got. */
export function startSession({ home, tool, input, projectOf, now }: StartOptions): StartResult {
  // No one step is worth the briefing: on a full disk, for one, the person should still get it.
  const attempt = <Result>(step: () => Result): Result | undefined => {
    try {
      return step();
    } catch (error) {
      logHook(home, `error: start ${tool}: ${(error as Error).message}`);
      return undefined;
    }
  };
  const { cwd, session_id, transcript_path } = input;
  const project = cwd === undefined ? undefined : attempt(() => projectOf(cwd));
  const { text = "", proposals = 0 } = attempt(() => findBriefing(home, project, tool)) ?? {};

  const recent = attempt(() => readRecentStarts(home, session_id)) ?? [];
  const earlier = recent.filter((start) => start.session_id === session_id);
  const withholding = attempt(() => readWithholding(home));
  const outcome = assign(text, session_id, earlier, withholding);
  // Claude Code keeps the earlier briefing in a resumed session's history.
  const isRepeat =
    tool === "claude-code" && input.source === "resume" && earlier.at(-1)?.checksum === checksum(text);
  const fresh = input.source === "startup" || input.source === "clear";

  attempt(() => {
    writeStamp(home, `${tool}.start`, now);
    recordFolder(home, tool, input);
    if (session_id === undefined) return;
    recordStart(home, {
      at: new Date(now).toISOString(),
      tool,
      session_id,
      fresh,
      ...outcome,
      transcript_path,
    });
  });
  logHook(home, `start ${tool} ${input.source}: briefing ${isRepeat ? "already given" : outcome.briefing}`);

  const mayRemind = fresh && canShowNotice(tool);
  const notice = mayRemind ? attempt(() => takeReminder(home, proposals, now)) : undefined;
  const others = recent.filter((start) => start.session_id !== session_id);
  return {
    output: startOutput(tool, outcome.briefing === "given" && !isRepeat ? text : "", notice),
    needsRefresh: attempt(() => claimRefresh(home, others, now)) ?? false,
  };
}

/** A session stays on the side that it first fell on, even if the setting has changed since. */
function assign(
  text: string,
  sessionId: string | undefined,
  earlier: readonly SessionStart[],
  withholding: Withholding | undefined,
): Pick<SessionStart, "briefing" | "share" | "checksum"> {
  if (text === "") return { briefing: "empty" };
  const given = { briefing: "given", checksum: checksum(text) } as const;
  const side = earlier.find((start) => start.briefing !== "empty")?.briefing;
  if (side) return side === "given" ? given : { briefing: "withheld" };
  if (!withholding?.share || sessionId === undefined) return given;
  const { share } = withholding;
  return isWithheld(withholding, sessionId) ? { briefing: "withheld", share } : { ...given, share };
}

function takeReminder(home: string, proposals: number, now: number): string | undefined {
  if (proposals === 0 || now - (readStamp(home, "reminder") ?? 0) < REMINDER_INTERVAL) return undefined;
  writeStamp(home, "reminder", now);
  const waiting = proposals === 1 ? "1 proposal is" : `${proposals} proposals are`;
  return `PCSE: ${waiting} waiting. Run "pcse review" in a terminal.`;
}

/** Whether another session has gone on since the last scan began. If so, the next scan counts as begun now. */
function claimRefresh(home: string, others: readonly SessionStart[], now: number): boolean {
  const last = readStamp(home, "refresh");
  // Cursor names no transcript at a start, so there any new session counts.
  const hasGoneOn = ({ tool, transcript_path, at }: SessionStart): boolean =>
    transcript_path === undefined
      ? tool === "cursor" && Date.parse(at) > (last ?? 0)
      : (fs.statSync(transcript_path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > (last ?? 0);
  const isDue = (last !== undefined && now - last > REFRESH_INTERVAL) || others.some(hasGoneOn);
  if (isDue) writeStamp(home, "refresh", now);
  return isDue;
}
