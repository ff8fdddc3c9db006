// Runs the bundle's chunks from the bytecode that the build saved beside them. Node 20 has no such cache of its own,
// and parsing and compiling are over a third of a short command.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { Script } from "node:vm";
import { isMainThread } from "node:worker_threads";
import { tuneEngine } from "./engine.ts";

// Bytecode fits only the flags that it was saved under, so they are set here, for the build and every command alike.
if (isMainThread) tuneEngine();

const FOLDER = dirname(fileURLToPath(import.meta.url));
const requireOutside = createRequire(import.meta.url);
const loaded = new Map<string, { exports: unknown }>();

/** A script that comes from a cache cannot call `import` itself. */
const importOutside = (specifier: string): Promise<unknown> => import(specifier);

/** V8 passes over bytecode from another version of itself, and compiles the source. */
export function compileChunk(filename: string, cachedData?: Buffer): Script {
  const source = readFileSync(filename, "utf8");
  const wrapped = `(function (exports, require, module, __filename, __dirname, __import) {${source}\n})`;
  return new Script(wrapped, { filename, cachedData });
}

export function loadChunk(specifier: string): unknown {
  if (!specifier.startsWith("./")) return requireOutside(specifier);
  const known = loaded.get(specifier);
  if (known) return known.exports;
  const module = { exports: {} };
  loaded.set(specifier, module);
  const filename = join(FOLDER, specifier);
  const run = compileChunk(filename, readFileSync(`${filename}.cache`)).runInThisContext();
  run(module.exports, loadChunk, module, filename, FOLDER, importOutside);
  return module.exports;
}
