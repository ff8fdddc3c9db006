// What the start hook would give in this folder, for `install` to show.
import { LOCAL_USER, openPcse } from "@pcse/core";
import { catchUp, diagnose } from "@pcse/core/internal";
import { pcseHome, type Tool } from "@pcse/hooks";
import { findBriefing } from "@pcse/hooks/internal";
import { projectOf } from "@pcse/transcripts/project";
import { warnOfProblems, withProgress } from "../../reading.ts";
import { withPcse } from "../memory/with-pcse.ts";

interface FirstBriefing {
  text: string;
  proposals: number;
}

/** Scans the history into the store. */
export async function storeBriefing(tool: Tool): Promise<FirstBriefing> {
  const { problems } = await withPcse({}, (pcse) =>
    withProgress((onProgress) => catchUp(pcse, undefined, { onProgress })),
  );
  warnOfProblems({ problems: problems.filter(({ known }) => !known) });
  return findBriefing(pcseHome(), projectOf(process.cwd()), tool);
}

/** Scans in memory, for a person who has not agreed to store their history. Nothing, if they have. */
export async function draftBriefing(tool: Tool): Promise<FirstBriefing | undefined> {
  const { store } = await diagnose();
  if (store && store.sessions > 0) return undefined;
  const draft = await openPcse({ databaseUrl: "sqlite:///:memory:" });
  try {
    if (store) {
      const added = await withPcse({}, (pcse) => pcse.exportState(LOCAL_USER, { quotes: true }));
      await draft.importState(LOCAL_USER, added, { trust: true });
    }
    await withProgress((onProgress) => draft.scan(LOCAL_USER, [], { onProgress }));
    return await draft.brief(LOCAL_USER, { project: process.cwd(), tool });
  } finally {
    await draft.close();
  }
}
