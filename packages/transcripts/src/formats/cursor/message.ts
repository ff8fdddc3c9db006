import { asTime } from "../../json.ts";
import { insideElement, withoutElements } from "../common/markup.ts";
import type { Role, Step } from "../common/steps.ts";

/** The rest of Cursor's elements have names that show what they are. */
const CONTEXT_TAGS = ["rules"];
const NOTICE = "<system_notification>";
const HIDDEN_REASONING = "[REDACTED]";

const MONTHS = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" ");
const DAY = String.raw`\w+, (?<month>\w{3}) (?<day>\d\d?), (?<year>\d{4})`;
const CLOCK = String.raw`(?<hour>\d\d?):(?<minute>\d\d)\s(?<half>AM|PM)`;
const ZONE = String.raw`\(UTC(?:(?<sign>[+-])(?<zoneHours>\d\d?)(?::(?<zoneMinutes>\d\d))?)?\)`;
const TIMESTAMP = new RegExp(`<timestamp>${DAY}, ${CLOCK} ${ZONE}`);

/** Newer prompts carry a time for the model to read, such as "Monday, Mar 2, 2026, 3:04 PM (UTC+1)". */
function promptTime(text: string): string | undefined {
  const found = TIMESTAMP.exec(text)?.groups;
  const month = MONTHS.indexOf(found?.month ?? "");
  if (!found || month === -1) return undefined;
  const { year, day, hour, minute, half, sign, zoneHours = 0, zoneMinutes = 0 } = found;
  const offset = (sign === "-" ? -1 : 1) * (Number(zoneHours) * 60 + Number(zoneMinutes));
  const hours = (Number(hour) % 12) + (half === "PM" ? 12 : 0);
  return asTime(Date.UTC(Number(year), month, Number(day), hours, Number(minute) - offset));
}

export function messageStep(role: Role, text: string): Step {
  if (role === "assistant")
    return { role, text: withoutElements(text, ["think"]).replaceAll(HIDDEN_REASONING, "") };
  const query = insideElement(text, "user_query");
  // When a background job ends, Cursor writes the query too, or repeats the last one.
  const isFollowUp = query !== undefined && text.slice(0, text.indexOf("<user_query>")).includes(NOTICE);
  const typed = query ?? withoutElements(text, CONTEXT_TAGS);
  return { role, text: isFollowUp ? text.replace(query, "") : typed, at: promptTime(text) };
}

export const isQuestionTool = (name: unknown): boolean => name === "AskQuestion" || name === "ask_question";
