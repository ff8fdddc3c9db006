import { pcseHome } from "@pcse/hooks";
import { readBriefings } from "@pcse/hooks/internal";
import type { FoldMemo } from "@pcse/profile/internal";

/** What the models answered when the last scan worked out the rules. It spares `repeatedItems` and `reportContents` asking again. */
export function storedMemo(): FoldMemo | undefined {
  try {
    return (readBriefings(pcseHome())?.outline as { memo?: FoldMemo } | undefined)?.memo;
  } catch {
    return undefined;
  }
}
