import { findToolHistories, listFiles, type ToolHistory } from "@pcse/transcripts";

export interface FoundHistory extends ToolHistory {
  /** How many files a scan would open there. */
  files: number;
}

export async function foundHistories(): Promise<FoundHistory[]> {
  const found: FoundHistory[] = [];
  for (const tool of await findToolHistories())
    found.push({ ...tool, files: (await listFiles(tool.paths)).files.length });
  return found;
}
