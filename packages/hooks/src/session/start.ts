import { findBriefing, findRules } from "../briefings.ts";
import { fs } from "../files.ts";
import type { PreparedRule } from "../prepared-rules.ts";
import type { Tool } from "../tool.ts";
import { contextAtStart, deliver } from "./delivery.ts";
import { recordFolder } from "./folders.ts";
import { checksumsOf, NOTHING_GIVEN, readGiven, recordGiven } from "./given.ts";
import { attempting, logHook } from "./log.ts";
import { canShowNotice, type HookInput, hookOutput, withinLimit } from "./protocol.ts";
import { readPastStamp, readStamp, writeStamp } from "./stamps.ts";
import { readRecentStarts, recordStart, type SessionStart, wasWithheld } from "./starts.ts";
import { checksum, isWithheld, readWithholding, type Withholding } from "./withholding.ts";

const HOUR = 3_600_000;
const REMINDER_INTERVAL = 72 * HOUR;
/** For what no start has told us of: other tools' sessions, edited instruction files, and rules that fade. */
const REFRESH_INTERVAL = 24 * HOUR;

/** The tools that give their start hook no transcript's path. */
const NAME_NO_TRANSCRIPT: readonly Tool[] = ["cursor", "opencode"];

export interface HookOptions {
  home: string;
  tool: Tool;
  input: HookInput;
  /** Names the project of a folder, as it is named in the prepared briefings. */
  projectOf(cwd: string): string;
  /** The line above rules that come on their own, outside a briefing. */
  heading: string;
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
export function startSession({ home, tool, input, projectOf, heading, now }: HookOptions): StartResult {
  const attempt = attempting(home, `start ${tool}`);
  const { cwd, session_id, transcript_path, source } = input;
  const project = cwd === undefined ? undefined : attempt(() => projectOf(cwd));
  const { text = "", proposals = 0 } = attempt(() => findBriefing(home, project, tool)) ?? {};
  const briefing = withinLimit(text);

  const recent = attempt(() => readRecentStarts(home, session_id)) ?? [];
  const earlier = recent.filter((start) => start.session_id === session_id);
  const before = session_id === undefined ? undefined : attempt(() => readGiven(home, tool, session_id));
  const side = before?.withheld ?? wasWithheld(earlier);
  const outcome = assign(
    text,
    session_id,
    side,
    attempt(() => readWithholding(home)),
  );

  // A session that began under a version that kept no notes has only its last start to go by.
  const known = before ?? {
    ...NOTHING_GIVEN,
    at_start: earlier.at(-1)?.checksum === checksum(text) ? checksumsOf(briefing) : [],
  };
  const held = attempt(() => contextAtStart(tool, input, known, briefing)) ?? NOTHING_GIVEN;
  const hasPromptHook = attempt(() => readStamp(home, `${tool}.prompt`)) !== undefined;
  const rules = (): PreparedRule[] => attempt(() => findRules(home, project, tool).rules) ?? [];
  const {
    text: context,
    given,
    fate,
  } = outcome.briefing === "given"
    ? deliver({ tool, source, given: held, briefing, heading, hasPromptHook, rules })
    : { text: "", given: held, fate: outcome.briefing };

  const isNew = source === "startup" || source === "clear";
  const others = recent.filter((start) => start.session_id !== session_id);
  const needsRefresh = attempt(() => claimRefresh(home, others, now)) ?? false;
  attempt(() => {
    writeStamp(home, `${tool}.start`, now);
    recordFolder(home, tool, input);
    if (session_id === undefined) return;
    const fresh = isNew && !fate.startsWith("lost");
    recordStart(home, {
      at: new Date(now).toISOString(),
      tool,
      session_id,
      fresh,
      ...outcome,
      transcript_path,
    });
    recordGiven(home, tool, session_id, {
      ...given,
      // Codex ends a session a minute late, so the next one may start before it has been learned from.
      ...(tool === "codex" && needsRefresh && { awaits_news_since: now }),
      withheld: outcome.briefing === "empty" ? side : outcome.briefing === "withheld",
    });
  });
  logHook(home, `start ${tool} ${source}: briefing ${fate}`);

  const notice = isNew && canShowNotice(tool) ? attempt(() => takeReminder(home, proposals, now)) : undefined;
  return { output: hookOutput(tool, "start", context, notice), needsRefresh };
}

/** A session stays on the side that it first fell on, even if the setting has changed since. */
function assign(
  text: string,
  sessionId: string | undefined,
  isOnWithheldSide: boolean | undefined,
  withholding: Withholding | undefined,
): Pick<SessionStart, "briefing" | "share" | "checksum"> {
  if (text === "") return { briefing: "empty" };
  const given = { briefing: "given", checksum: checksum(text) } as const;
  if (isOnWithheldSide !== undefined) return isOnWithheldSide ? { briefing: "withheld" } : given;
  if (!withholding?.share || sessionId === undefined) return given;
  const { share } = withholding;
  return isWithheld(withholding, sessionId) ? { briefing: "withheld", share } : { ...given, share };
}

function takeReminder(home: string, proposals: number, now: number): string | undefined {
  if (proposals === 0 || now - (readPastStamp(home, "reminder", now) ?? 0) < REMINDER_INTERVAL)
    return undefined;
  writeStamp(home, "reminder", now);
  const waiting = proposals === 1 ? "1 proposal is" : `${proposals} proposals are`;
  return `PCSE: ${waiting} waiting. Run "pcse review" in a terminal.`;
}

/** Whether another session has gone on since the last scan began. If so, the next scan counts as begun now. */
function claimRefresh(home: string, others: readonly SessionStart[], now: number): boolean {
  const last = readPastStamp(home, "refresh", now);
  // With no transcript to look at, any new session counts.
  const hasGoneOn = ({ tool, transcript_path, at }: SessionStart): boolean =>
    transcript_path === undefined
      ? NAME_NO_TRANSCRIPT.includes(tool) && Date.parse(at) > (last ?? 0)
      : (fs.statSync(transcript_path, { throwIfNoEntry: false })?.mtimeMs ?? 0) > (last ?? 0);
  const isDue = (last !== undefined && now - last > REFRESH_INTERVAL) || others.some(hasGoneOn);
  if (isDue) writeStamp(home, "refresh", now);
  return isDue;
}
