import { rmSync } from "node:fs";
import { eraseSessionNotes, removeBriefings } from "@pcse/hooks/internal";
import type { Context } from "../context/context.ts";
import { LOCAL_USER, verdictCachePath } from "../context/location.ts";
import { removeLedger, removeMemo } from "./ledger/files.ts";

/**
 * Deletes the briefings that the hooks read and the ledger behind them, which works even on a full disk. A forgetting does so before its commit:
 * whatever then fails, a session starts with no briefing, and never with a forgotten rule.
 */
export function withdrawBriefings({ briefingsHome }: Context, userId: string): void {
  if (userId !== LOCAL_USER || briefingsHome === undefined) return;
  removeLedger(briefingsHome);
  removeBriefings(briefingsHome);
}

/** The local user also has files beside the store, which name their sessions, transcripts and folders. */
export async function eraseUser(context: Context, userId: string): Promise<boolean> {
  const { store, briefingsHome } = context;
  withdrawBriefings(context, userId);
  if (userId === LOCAL_USER && briefingsHome !== undefined) {
    removeMemo(briefingsHome);
    eraseSessionNotes(briefingsHome);
    rmSync(verdictCachePath(briefingsHome), { force: true });
  }
  return store.erase(userId);
}
