import { rmSync } from "node:fs";
import { eraseSessionNotes } from "@pcse/hooks/internal";
import { LOCAL_USER, verdictCachePath } from "./location.ts";
import type { Memory } from "./memory.ts";

/** The local user also has files beside the store, which name their sessions, transcripts and folders. */
export async function eraseUser({ store, briefingsHome }: Memory, userId: string): Promise<boolean> {
  if (userId === LOCAL_USER && briefingsHome !== undefined) {
    eraseSessionNotes(briefingsHome);
    rmSync(verdictCachePath(briefingsHome), { force: true });
  }
  return store.erase(userId);
}
