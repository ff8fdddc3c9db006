import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repoPath } from "../../test/support/cli.ts";
import { readSignatures } from "../../test/support/signatures.ts";

/** Notes what a release promises to keep, for test/surface.test.ts. */
export function recordSurface(folder: string): void {
  const { exports, shapes } = readSignatures(repoPath(""));
  const rows = shapes.map((shape) => JSON.stringify(shape)).join(",\n");
  cpSync(repoPath("test/surface"), folder, { recursive: true });
  writeFileSync(
    join(folder, "signatures.json"),
    `{"exports":${JSON.stringify(exports)},\n"shapes":[\n${rows}\n]}\n`,
  );
}
