import { lineOfFinding } from "@pcse/compiler/internal";
import { type Advice, adviceFor, foldStyle } from "@pcse/style/internal";
import type { SessionRecord } from "@pcse/types";
import { hasColdStart, measuredRates } from "./measured-rates.ts";

const MOST_LINES = 3;
/** Only recent sessions count, so that the advice fits how the work goes now. */
export const RECENT_SESSIONS = 100;
const CHAT_SERVICES = new Set<string | undefined>(["chatgpt", "claude-ai", "sharegpt"]);

export const isChat = ({ source }: Pick<SessionRecord, "source">): boolean => CHAT_SERVICES.has(source);

/** What a briefing may say from measurement alone. It is advice to an agent, so chats have no part in it. */
export function measuredLines(history: readonly SessionRecord[]): Advice[] {
  const recent = history.filter((record) => !isChat(record)).slice(-RECENT_SESSIONS);
  const findings = measuredRates(recent)
    .filter(({ kind }) => kind !== "cold_start" || hasColdStart(recent))
    .sort((a, b) => b.rate - a.rate)
    .map(lineOfFinding)
    .flatMap(({ id, text, support, barred }) => (barred ? [] : [{ name: id, text, support }]));
  const [first, ...others] = adviceFor(foldStyle(recent));
  // Findings are less particular to a person than their style is, so only the largest gets a line.
  return [...(first ? [first] : []), ...findings.slice(0, 1), ...others].slice(0, MOST_LINES);
}
