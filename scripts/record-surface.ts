// npm run record-surface -- [CHECKOUT]: notes what a release promises to keep, for test/surface.test.ts.
import { cpSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readSignatures } from "../test/support/signatures.ts";

const checkout = resolve(process.argv[2] ?? ".");
const { version } = JSON.parse(readFileSync(join(checkout, "apps/cli/package.json"), "utf8"));
const folder = fileURLToPath(new URL(`../fixtures/releases/${version}/surface`, import.meta.url));
if (existsSync(folder)) {
  console.error(`${folder} exists, and a release's record is never rewritten. Raise the version first.`);
  process.exit(1);
}

const { exports, shapes } = readSignatures(checkout);
const rows = shapes.map((shape) => JSON.stringify(shape)).join(",\n");
cpSync(join(checkout, "test/surface"), folder, { recursive: true });
writeFileSync(
  join(folder, "signatures.json"),
  `{"exports":${JSON.stringify(exports)},\n"shapes":[\n${rows}\n]}\n`,
);
