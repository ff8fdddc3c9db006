import { createHash } from "node:crypto";
import { readdirSync, realpathSync, type Stats, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { PcseError } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import { problemOf } from "./file-outcome.ts";
import { FORMATS } from "./formats/index.ts";
import type { HistoryFile, Problem } from "./reading.ts";
import { isWorthOpening } from "./selection.ts";

const WITH_COMPANIONS = FORMATS.filter(({ store }) => store?.companions);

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

type How = "named" | "found" | "incidental";

class Walk {
  readonly listing: Listing = { files: [], problems: [] };
  /** Real paths of folders, so that a loop of links ends and none is listed twice. */
  readonly #visited = new Set<string>();

  /** It gives a promise only where there is something to wait for, since there are tens of thousands of files. */
  visit(path: string, how: How, portablePath = portable(path)): Promise<void> | undefined {
    try {
      const stats = statSync(path);
      // A pipe that nobody named might never end.
      const pending = stats.isDirectory()
        ? this.#visitFolder(path, how === "incidental")
        : stats.isFile() || how === "named"
          ? this.#addFile(path, portablePath, stats, how === "incidental")
          : undefined;
      return pending?.catch((error: unknown) => this.#fail(path, how, error));
    } catch (error) {
      this.#fail(path, how, error);
      return undefined;
    }
  }

  #fail(path: string, how: How, error: unknown): void {
    const { code } = error as NodeJS.ErrnoException;
    if (how === "named" && (code === "ENOENT" || code === "ENOTDIR")) {
      throw new PcseError(
        "not_found",
        `${path} does not exist. Give a file, a folder, or - for standard input`,
      );
    }
    this.listing.problems.push(problemOf(path, error));
  }

  async #visitFolder(folder: string, isInProject: boolean): Promise<void> {
    const realFolder = realpathSync.native(folder);
    if (this.#visited.has(realFolder)) return;
    this.#visited.add(realFolder);
    const entries = readdirSync(folder, { withFileTypes: true }).sort((a, b) => byCodePoint(a.name, b.name));
    const siblings = new Set(entries.map(({ name }) => name));
    const isProject = isInProject || keepsHistory(folder, siblings);
    const prefix = portable(folder).replace(/\/?$/, "/");
    // `join` and `resolve` cost more than the look at the file, so they run once for the folder.
    const start = join(folder, "_").slice(0, -1);
    const how = isProject ? "incidental" : "found";
    for (const entry of entries) {
      const path = start + entry.name;
      const isFolder = entry.isDirectory() || (entry.isSymbolicLink() && statsOf(path)?.isDirectory());
      const portablePath = prefix + entry.name.replaceAll("\\", "/");
      if (!isWorthOpening(isFolder ? `${portablePath}/` : portablePath, siblings)) continue;
      const pending = this.visit(path, how, portablePath);
      if (pending) await pending;
    }
  }

  #addFile(
    path: string,
    portablePath: string,
    stats: Stats,
    isIncidental: boolean,
  ): Promise<void> | undefined {
    const add = (stamp: string): undefined => {
      const file: HistoryFile = { path, bytes: stats.size, stamp };
      this.listing.files.push(isIncidental ? { ...file, is_incidental: true } : file);
    };
    const found = WITH_COMPANIONS.map(({ store }) => store?.companions?.(portablePath) ?? []);
    if (found.every((paths) => Array.isArray(paths) && paths.length === 0)) return add(stampOf(stats));
    return Promise.all(found).then((companions) => {
      const stamps = [stats, ...companions.flat().map(statsOf)].map(stampOf);
      add(stamps.length === 1 ? stamps.join() : createHash("sha256").update(stamps.join()).digest("hex"));
    });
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
