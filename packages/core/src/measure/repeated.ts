import { buildProfile, type Config, type Profile } from "@pcse/profile";
import { type FoldMemo, withMemo } from "@pcse/profile/internal";
import type { Decision, ProfileItem, SessionRecord } from "@pcse/types";

/** What the person has said in two sessions or more, best first. Nothing rejected is shown. */
export function repeatedItems(
  records: readonly SessionRecord[],
  context: { decisions: readonly Decision[]; config: Config; now: string; memo?: FoldMemo | undefined },
): ProfileItem[] {
  const fold = (): Profile => buildProfile({ sessions: records, ...context });
  const { items } = context.memo ? withMemo(context.memo, fold)[0] : fold();
  return items.filter(({ status, sessions }) => status !== "rejected" && sessions >= 2);
}
