// npm run record-release: adds the built release's folder to fixtures/releases.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { repoPath } from "../test/support/cli.ts";
import { recordStoredFiles } from "./release/stored-files.ts";
import { recordSurface } from "./release/surface.ts";

const { version } = JSON.parse(readFileSync(repoPath("apps/cli/package.json"), "utf8"));
const folder = repoPath(`fixtures/releases/${version}`);
if (existsSync(folder)) {
  console.error(`${folder} exists, and a release's record is never rewritten. Raise the version first.`);
  process.exit(1);
}

recordStoredFiles(folder);
recordSurface(join(folder, "surface"));
