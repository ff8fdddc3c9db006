import { statSync } from "node:fs";
import { isAbsolute } from "node:path";
import { pcseHome } from "@pcse/hooks";
import { pruneGiven, readRecentStarts, writeStamp } from "@pcse/hooks/internal";
import { findHistories } from "@pcse/transcripts";
import { LOCAL_USER } from "../context/location.ts";
import type { ScanOptions, ScanResult } from "../memory/scan.ts";
import type { Pcse } from "../pcse.ts";

/**
 * The scan behind the hooks: the session that has just closed, the recent ones whose end may have been missed,
 * wherever their tool keeps them, and then the usual places.
 */
export async function catchUp(
  pcse: Pcse,
  closed: string | undefined,
  options?: ScanOptions,
): Promise<ScanResult> {
  const home = pcseHome();
  writeStamp(home, "refresh", Date.now());
  pruneGiven(home, Date.now());
  const recent = readRecentStarts(home, undefined).map(({ transcript_path }) => transcript_path);
  const transcripts = [...new Set([closed, ...recent])].filter(isTranscript);
  return pcse.scan(LOCAL_USER, [...transcripts, ...(await findHistories())], options);
}

// A session in which nothing was typed leaves no file.
function isTranscript(path: string | undefined): path is string {
  try {
    return path !== undefined && isAbsolute(path) && statSync(path).isFile();
  } catch {
    return false;
  }
}
