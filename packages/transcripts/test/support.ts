import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { listFiles, type Reading, readFiles } from "../src/index.ts";

export async function read(...paths: string[]) {
  const listing = await listFiles(paths);
  const readings: Reading[] = [];
  for await (const reading of readFiles(listing.files)) readings.push(reading);
  const files = readings.filter((reading) => reading.kind === "file");
  return {
    readings,
    files,
    sessions: readings.flatMap((reading) => (reading.kind === "session" ? [reading.session] : [])),
    skipped: files.flatMap((file) => file.skipped),
    problems: [...listing.problems, ...files.flatMap((file) => file.problem ?? [])],
  };
}

/** Writes files, by their paths, into a new scratch folder. */
export function folderOf(files: Record<string, string | Uint8Array>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const readContent = (content: string | Uint8Array, name = "history.jsonl") =>
  read(join(folderOf({ [name]: content }), name));

export const jsonLines = (records: readonly unknown[]) =>
  records.map((record) => `${JSON.stringify(record)}\n`).join("");
