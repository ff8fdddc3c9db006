import { rmSync } from "node:fs";
import { eraseSessionNotes } from "@pcse/hooks/internal";
import type { Context } from "../context/context.ts";
import { LOCAL_USER, verdictCachePath } from "../context/location.ts";
import { withdrawBriefings } from "./withdraw.ts";

/** The local user also has files beside the store, which name their sessions, transcripts and folders. */
export async function eraseUser(context: Context, userId: string): Promise<boolean> {
  const { store, briefingsHome } = context;
  withdrawBriefings(context, userId);
  if (userId === LOCAL_USER && briefingsHome !== undefined) {
    eraseSessionNotes(briefingsHome);
    rmSync(verdictCachePath(briefingsHome), { force: true });
  }
  return store.erase(userId);
}
