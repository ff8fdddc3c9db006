import { join } from "node:path";
import { fs, readRecord, writeRecord } from "./files.ts";

const pathIn = (home: string): string => join(home, "projects.json");

/** Notes the projects whose briefings are prepared under another name. A star stands for any host and owner. */
export function writeProjectNames(home: string, names: ReadonlyMap<string, string>): void {
  if (names.size === 0) fs.rmSync(pathIn(home), { force: true });
  else writeRecord(pathIn(home), { names: Object.fromEntries(names) });
}

/** The name under which a project's briefing is prepared. */
export function preparedName(home: string, project: string): string {
  // Most people have no such file, and an exception costs the start hook more than a look.
  if (!fs.existsSync(pathIn(home))) return project;
  const names = new Map(Object.entries(readRecord<{ names: object }>(pathIn(home))?.names ?? {}));
  const name = names.get(project) ?? names.get(project.replace(/^.*\//, "*/"));
  return typeof name === "string" ? name : project;
}
