import { removeBriefings } from "@pcse/hooks/internal";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";

/**
 * Deletes the briefings that the hooks read, which works even on a full disk. A forgetting does so before its commit:
 * whatever then fails, a session starts with no briefing, and never with a forgotten rule.
 */
export function withdrawBriefings({ briefingsHome }: Context, userId: string): void {
  if (userId === LOCAL_USER && briefingsHome !== undefined) removeBriefings(briefingsHome);
}
