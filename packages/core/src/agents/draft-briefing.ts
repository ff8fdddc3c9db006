import { type BriefOptions, brief, type ProjectBriefing } from "../briefing/brief.ts";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";
import { scoredHistory } from "../memory/history.ts";
import { saveSessions } from "../memory/save.ts";
import { type ScanOptions, scan } from "../memory/scan.ts";
import { withOwnContext } from "../open.ts";

export interface Draft {
  briefing: ProjectBriefing;
  /** Stores what the scan found, so that no file is read again. */
  keep(): Promise<void>;
}

/**
 * The briefing that a first scan would give, made in memory, for a person who has not yet agreed to store their
 * history. Nothing, where the store holds sessions already.
 */
export async function draftBriefing(options: BriefOptions & ScanOptions): Promise<Draft | undefined> {
  return withOwnContext(undefined, async (own) => {
    const known = await own.store.snapshot(LOCAL_USER);
    if (scoredHistory(known).length > 0) return undefined;

    const { openStore } = await import("@pcse/store");
    const draft = { ...own, store: await openStore("sqlite:///:memory:") };
    try {
      await draft.store.write(LOCAL_USER, async (transaction) => {
        await transaction.putSessions(known.sessions);
        await transaction.putDecisions(known.decisions);
      });
      await scan(draft, LOCAL_USER, [], options);
      const { sessions } = await draft.store.snapshot(LOCAL_USER);
      const stamps = await draft.store.files(LOCAL_USER);
      const keep = ({ store }: Context): Promise<void> =>
        store.write(LOCAL_USER, async (transaction) => {
          await saveSessions(transaction, sessions);
          await transaction.putFiles(stamps);
        });
      return {
        briefing: await brief(draft, LOCAL_USER, options),
        keep: () => withOwnContext(undefined, keep),
      };
    } finally {
      await draft.store.close();
    }
  });
}
