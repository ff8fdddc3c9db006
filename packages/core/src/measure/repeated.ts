import { buildProfile, type Config } from "@pcse/profile";
import type { Decision, ProfileItem, SessionRecord } from "@pcse/types";

/** What the person has said in two sessions or more, best first. Nothing rejected is shown. */
export function repeatedItems(
  records: readonly SessionRecord[],
  context: { decisions: readonly Decision[]; config: Config; now: string },
): ProfileItem[] {
  const { items } = buildProfile({ sessions: records, ...context });
  return items.filter(({ status, sessions }) => status !== "rejected" && sessions >= 2);
}
