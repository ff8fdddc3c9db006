import { statSync } from "node:fs";
import { createRequire } from "node:module";
import { join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { expectScorer, PcseError, type Scorer } from "@pcse/types";
import { isObject, messageOf } from "@pcse/util";
import { moduleResolve } from "import-meta-resolve";
import { guarded } from "./guarded.ts";

/** Loads a third party's scorer: a module, a package, or a model that `pcse train` wrote. */
export async function loadPlugin(spec: string, cwd: string, builtInNames: string[]): Promise<Scorer> {
  const url = locate(spec, cwd);
  if (!url) {
    const message =
      `No scorer "${spec}": it is no file, no package installed for ${cwd}, ` +
      `and none of the built-in ${builtInNames.join(", ")}.`;
    throw new PcseError("not_found", message);
  }
  if (url.pathname.toLowerCase().endsWith(".json")) {
    return (await import("./model-file.ts")).readModelFile(fileURLToPath(url));
  }
  let exported: unknown;
  try {
    exported = defaultExport(await import(url.href));
  } catch (cause) {
    const needsCompiling =
      (cause as NodeJS.ErrnoException | undefined)?.code === "ERR_UNKNOWN_FILE_EXTENSION";
    const hint = needsCompiling ? ". Compile it to JavaScript first." : "";
    throw new PcseError("scorer_failed", `Scorer ${spec} could not be loaded: ${messageOf(cause)}${hint}`, {
      cause,
    });
  }
  return guarded(expectScorer(exported, spec));
}

/** Resolves from the user's folder, not from ours, so that a global pcse finds a project's packages. */
function locate(spec: string, cwd: string): URL | undefined {
  const path = resolve(cwd, spec);
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return pathToFileURL(path);

  const from = pathToFileURL(join(cwd, "package.json"));
  const attempts = [
    (): URL => moduleResolve(spec, from, new Set(["node", "import"])),
    (): URL => pathToFileURL(createRequire(from).resolve(spec)),
    (): URL => packageInFolder(path),
  ];
  for (const attempt of attempts) {
    try {
      const url = attempt();
      if (url.protocol === "file:") return url;
    } catch {
      // Not found this way.
    }
  }
  return undefined;
}

/** A package that is not installed can still be imported from within, by its own name. */
function packageInFolder(folder: string): URL {
  const manifest = pathToFileURL(join(folder, "package.json"));
  const { name, exports }: { name: string; exports?: unknown } = createRequire(manifest)("./package.json");
  return exports
    ? moduleResolve(name, manifest, new Set(["node", "import"]))
    : pathToFileURL(createRequire(manifest).resolve("./"));
}

function defaultExport(module: { default?: unknown }): unknown {
  // TypeScript compiled to CommonJS nests it once more.
  return isObject(module.default) && module.default.__esModule ? module.default.default : module.default;
}
