import { join, resolve } from "node:path";
import type { Format } from "../../format.ts";
import { nameOf, namesIn } from "../common/folders.ts";
import { sqliteStore } from "../common/sqlite.ts";
import { readDatabase } from "./database.ts";
import { isAnnouncedExport, isExport, openExport } from "./export.ts";
import { isReadIndirectly, storageTree } from "./storage.ts";

const DATABASE = /^opencode(-[\w.-]+)?\.db$/;
const IN_ROOT = /(^|\/)share\/opencode\/[^/]+\/?$/;

const database = sqliteStore(readDatabase);

export const opencode: Format = {
  name: "opencode",
  title: "opencode",
  hidesHeadlessRuns: true,

  recognizes: isExport,
  recognizesText: isAnnouncedExport,
  open: openExport,

  store: {
    claims: (path, head) => database.claims(path, head) || storageTree.claims(path, head),
    read: (path, file) => (path.endsWith(".json") ? storageTree : database).read(path, file),
    companions: (path) => (path.endsWith(".json") ? storageTree : database).companions?.(path) ?? [],
  },

  locations(home, env) {
    const root =
      env.OPENCODE_DATA_DIR || join(env.XDG_DATA_HOME || join(home, ".local", "share"), "opencode");
    const databases = namesIn(root).filter((name) => DATABASE.test(name));
    const named = env.OPENCODE_DB ? [resolve(root, env.OPENCODE_DB)] : [];
    return [join(root, "storage", "message"), ...databases.map((name) => join(root, name)), ...named];
  },

  // The rest of opencode's folder is credentials, logs and snapshots of the person's code.
  ignores(path, siblings) {
    const name = nameOf(path);
    return IN_ROOT.test(path)
      ? name !== "storage" && !name.endsWith(".db")
      : isReadIndirectly(path, siblings);
  },
};
