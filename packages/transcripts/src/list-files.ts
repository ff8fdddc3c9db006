import { createHash } from "node:crypto";
import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { PcseError } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { problemOf } from "./file-outcome.ts";
import { FORMATS } from "./formats/index.ts";
import type { HistoryFile, Problem } from "./reading.ts";
import { isWorthOpening } from "./selection.ts";

interface Listing {
  files: HistoryFile[];
  problems: Problem[];
}

/** The files at these paths, in the order given, with each folder's content in code point order. */
export async function listFiles(paths: readonly string[]): Promise<Listing> {
  const walk = new Walk();
  for (const path of paths) {
    if (path === "-") walk.listing.files.push({ path, bytes: 0, stamp: `${process.pid}:${Date.now()}` });
    else await walk.visit(path, "named");
  }
  return walk.listing;
}

class Walk {
  readonly listing: Listing = { files: [], problems: [] };
  /** Real paths of folders, so that a loop of links ends and none is listed twice. */
  readonly #visited = new Set<string>();

  async visit(path: string, how: "named" | "found" | "incidental"): Promise<void> {
    try {
      const stats = statSync(path);
      if (stats.isDirectory()) await this.#visitFolder(path, how === "incidental");
      // A pipe that nobody named might never end.
      else if (stats.isFile() || how === "named") await this.#addFile(path, stats, how === "incidental");
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (how === "named" && (code === "ENOENT" || code === "ENOTDIR")) {
        throw new PcseError(
          "not_found",
          `${path} does not exist. Give a file, a folder, or - for standard input`,
        );
      }
      this.listing.problems.push(problemOf(path, error));
    }
  }

  async #visitFolder(folder: string, isInProject: boolean): Promise<void> {
    const realFolder = realpathSync.native(folder);
    if (this.#visited.has(realFolder)) return;
    this.#visited.add(realFolder);
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => byCodePoint(a.name, b.name));
    const siblings = new Set(entries.map(({ name }) => name));
    const isProject = isInProject || keepsHistory(folder, siblings);
    const prefix = portable(folder).replace(/\/?$/, "/");
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const isFolder = entry.isDirectory() || (entry.isSymbolicLink() && statsOf(path)?.isDirectory());
      if (isWorthOpening(prefix + entry.name.replaceAll("\\", "/") + (isFolder ? "/" : ""), siblings))
        await this.visit(path, isProject ? "incidental" : "found");
    }
  }

  async #addFile(path: string, stats: Stats, isIncidental: boolean): Promise<void> {
    const stamps = [stampOf(stats)];
    const portablePath = portable(path);
    for (const { store } of FORMATS) {
      const found = store?.companions?.(portablePath) ?? [];
      // There are tens of thousands of files, and few formats need to be waited for.
      for (const companion of Array.isArray(found) ? found : await found)
        stamps.push(stampOf(statsOf(companion)));
    }
    const stamp =
      stamps.length === 1 ? stamps.join() : createHash("sha256").update(stamps.join()).digest("hex");
    this.listing.files.push({ path, bytes: stats.size, stamp, ...(isIncidental && { is_incidental: true }) });
  }
}

const keepsHistory = (folder: string, names: ReadonlySet<string>): boolean =>
  FORMATS.some(
    ({ inProject }) =>
      inProject && names.has(inProject.split("/")[0] ?? "") && statsOf(join(folder, inProject)),
  );

const portable = (path: string): string => resolve(path).replaceAll("\\", "/");

const stampOf = (stats: Stats | undefined): string =>
  stats ? `${stats.size}:${stats.mtimeMs}:${stats.ctimeMs}` : "";

function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}
