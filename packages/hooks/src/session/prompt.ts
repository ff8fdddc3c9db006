import { findBriefing, findRules, preparedAt } from "../briefings.ts";
import type { PreparedRule } from "../prepared-rules.ts";
import { findCompaction } from "./compaction.ts";
import { afterSearch, firstLine, holdsBriefing, newInBriefing, underHeading } from "./context.ts";
import { checksumsOf, type Given, holds, NOTHING_GIVEN, readGiven, recordGiven } from "./given.ts";
import { attempting, logHook } from "./log.ts";
import { hookOutput, withinLimit } from "./protocol.ts";
import { recordReminder } from "./reminders.ts";
import { writeStamp } from "./stamps.ts";
import type { HookOptions } from "./start.ts";
import { readRecentStarts, wasWithheld } from "./starts.ts";
import { isWithheld, readWithholding } from "./withholding.ts";

export interface PromptOptions extends HookOptions {
  /** The few rules to give with a prompt. One that the session has is chosen only where it was broken. */
  choose(
    prompt: string,
    rules: readonly PreparedRule[],
    isKnown: (rule: PreparedRule) => boolean,
  ): PreparedRule[];
}

/** Answers a prompt hook from the prepared files alone: the tool's one JSON object, or most often an empty string. */
export function answerPrompt({ home, tool, input, projectOf, heading, choose, now }: PromptOptions): string {
  const attempt = attempting(home, `prompt ${tool}`);
  const { cwd, session_id, transcript_path, prompt } = input;
  attempt(() => writeStamp(home, `${tool}.prompt`, now));
  if (input.isSubagent || tool === "cursor") return "";

  const before = session_id === undefined ? undefined : attempt(() => readGiven(home, tool, session_id));
  if (before?.withheld ?? attempt(() => fallsOnWithheldSide(home, session_id))) return "";

  const project = cwd === undefined ? undefined : attempt(() => projectOf(cwd));
  const briefing = withinLimit(findBriefing(home, project, tool).text);
  const { rules, written } = findRules(home, project, tool);
  const search = attempt(() => findCompaction(tool, transcript_path, before?.searched_bytes));
  let given = afterSearch(before ?? NOTHING_GIVEN, search ?? { bytes: before?.searched_bytes }, briefing);
  // Without its interface, Gemini CLI puts the start hook's text before the prompt, and forgets both at a resume.
  const list = tool === "gemini" && prompt.startsWith("<hook_context>") ? "at_start" : "with_prompts";
  const note = (text: string): void => {
    given = { ...given, [list]: [...new Set([...given[list], ...checksumsOf(text)])] };
  };

  if (briefing !== "" && prompt.startsWith(`<hook_context>${firstLine(briefing)}`)) note(briefing);
  const owed = given.owed && !holdsBriefing(given, briefing) ? briefing : "";
  const had = given;
  note(owed);
  const hasNews = preparedAt(home) > (given.awaits_news_since ?? Infinity);
  const news = hasNews ? newInBriefing(given, briefing, rules) : [];
  note(news.join("\n"));

  const isKnownTo = (state: Given) => (rule: PreparedRule) =>
    holds(state, rule.line) || written.includes(rule.id);
  const isOnItsWay = (rule: PreparedRule): boolean => isKnownTo(given)(rule) && !isKnownTo(had)(rule);
  const chosen = choose(prompt, rules, isKnownTo(given)).filter((rule) => !isOnItsWay(rule));
  const lines = chosen.map(({ line }) => line);
  note(lines.join("\n"));
  const text = [owed, underHeading(heading, [...news, ...lines])].filter(Boolean).join("\n\n");

  attempt(() => {
    if (session_id === undefined) return;
    const { owed: _, awaits_news_since, withheld, ...rest } = given;
    const after = {
      ...rest,
      awaits_news_since: hasNews ? undefined : awaits_news_since,
      withheld: text === "" ? withheld : false,
    };
    if (!isSame(after, before ?? NOTHING_GIVEN)) recordGiven(home, tool, session_id, after);
    const at = new Date(now).toISOString();
    for (const rule of chosen)
      recordReminder(home, { at, tool, session_id, id: rule.id, broken: isKnownTo(had)(rule) });
  });
  if (owed) logHook(home, `prompt ${tool}: briefing given`);
  if (chosen.length > 0) logHook(home, `prompt ${tool}: gave ${chosen.map(({ id }) => id).join(", ")}`);
  return hookOutput(tool, "prompt", text);
}

/** For a session whose notes do not say: it began under an older version, or with nothing to be told. */
function fallsOnWithheldSide(home: string, sessionId: string | undefined): boolean {
  if (sessionId === undefined) return false;
  const starts = readRecentStarts(home, sessionId).filter(({ session_id }) => session_id === sessionId);
  return wasWithheld(starts) ?? isWithheld(readWithholding(home), sessionId);
}

function isSame(a: Given, b: Given): boolean {
  const keys = Object.keys({ ...a, ...b }).sort();
  return JSON.stringify(a, keys) === JSON.stringify(b, keys);
}
