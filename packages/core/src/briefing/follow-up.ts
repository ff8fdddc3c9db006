// What follows a change to the store. The change is saved by then, so a failure here is a warning and no error.
import { hasBriefings } from "@pcse/hooks/internal";
import { PcseError } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";
import { prepareBriefings } from "./prepare.ts";

/** Prepares the briefings, and clears erased text out of the store's files. Gives the number of waiting proposals. */
export async function followUp(
  context: Context,
  userId: string,
  ifUnprepared?: () => void,
): Promise<number | undefined> {
  const { store } = context;
  const proposals = await prepareBriefings(context, userId).catch((error: unknown) => {
    warn("The briefings for your agents could not be brought up to date.", error);
    ifUnprepared?.();
    return undefined;
  });
  try {
    if (await store.isScrubDue()) await store.scrub();
  } catch (error) {
    warn(
      "Erased text is no longer used, but its bytes may still be in the store's files. The next command tries again.",
      error,
    );
  }
  return proposals;
}

/** Finishes what a full disk or a kill kept an earlier process from. */
export async function finishEarlierWork(context: Context): Promise<void> {
  const { store, briefingsHome } = context;
  const lacksBriefings = briefingsHome !== undefined && !hasBriefings(briefingsHome);
  if ((await store.isScrubDue()) || (lacksBriefings && (await store.revision(LOCAL_USER)) !== ""))
    await followUp(context, LOCAL_USER);
}

function warn(consequence: string, error: unknown): void {
  if (!(PcseError.is(error) || (error instanceof Error && "syscall" in error))) throw error;
  console.warn(`warning: ${consequence} ${error.message}`);
}
