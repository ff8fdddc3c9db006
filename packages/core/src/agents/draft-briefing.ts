import { pcseHome } from "@pcse/hooks";
import type { State } from "@pcse/state";
import type { BriefOptions, ProjectBriefing } from "../memory/brief.ts";
import { hasOwnStore, LOCAL_USER } from "../memory/location.ts";
import { openPcse } from "../memory/pcse.ts";
import type { ScanOptions } from "../memory/scan.ts";

/**
 * The briefing that a first scan would give, made in memory, for a person who has not yet agreed to store their
 * history. Nothing, where the store holds sessions already.
 */
export async function draftBriefing(
  options: BriefOptions & ScanOptions,
): Promise<ProjectBriefing | undefined> {
  let added: State | undefined;
  if (hasOwnStore(pcseHome())) {
    const own = await openPcse();
    try {
      if ((await own.records(LOCAL_USER)).length > 0) return undefined;
      added = await own.exportState(LOCAL_USER, { quotes: true });
    } finally {
      await own.close();
    }
  }
  const draft = await openPcse({ databaseUrl: "sqlite:///:memory:" });
  try {
    if (added) await draft.importState(LOCAL_USER, added, { trust: true });
    await draft.scan(LOCAL_USER, [], options);
    return await draft.brief(LOCAL_USER, options);
  } finally {
    await draft.close();
  }
}
