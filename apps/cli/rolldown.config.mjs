import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";
import { codeCache } from "./build/code-cache.mjs";
import { licenceNotices } from "./build/licence-notices.mjs";

const { version, dependencies } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

const shared = {
  platform: "node",
  resolve: {
    // With "import" in this list, pg would get an ES module where it requires a class.
    conditionNames: ["pcse-source", "node", "default"],
    // Its main entry is a UMD file, whose requires a bundler cannot follow.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  },
};

/** Tells Node how to read the .js files of the output folder. */
const commonJs = {
  name: "common-js",
  generateBundle() {
    this.emitFile({ type: "asset", fileName: "package.json", source: '{"type":"commonjs"}\n' });
  },
};

const exampleHistory = {
  name: "example-history",
  generateBundle() {
    const source = readFileSync(new URL("example/history.jsonl", import.meta.url));
    this.emitFile({ type: "asset", fileName: "example-history.jsonl", source });
  },
};

/** @pcse/encoder reads this file from beside its own code, which the bundle moves. */
const encoderWeights = {
  name: "encoder-weights",
  generateBundle() {
    const read = (path) => readFileSync(new URL(`../../packages/encoder/${path}`, import.meta.url));
    this.emitFile({ type: "asset", fileName: "encoder.bin", source: read("weights/encoder.bin") });
    this.emitFile({ type: "asset", fileName: "ENCODER-NOTICE.txt", source: read("NOTICE") });
  },
};

// All of it is CommonJS: a start hook has no time to start the ES module loader, and a module cannot be given bytecode.
export default defineConfig([
  {
    ...shared,
    input: { "chunk-loader": "src/chunk-loader.ts" },
    plugins: [commonJs],
    output: { dir: "dist/lib", format: "cjs", cleanDir: true },
  },
  {
    ...shared,
    input: {
      main: "src/main.ts",
      "read-worker": "../../packages/transcripts/src/workers/read-worker.ts",
      "evidence-worker": "../../packages/core/src/intake/evidence-worker.ts",
    },
    // Only native and WASM packages are installed beside the bundle.
    external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
    transform: { define: { PCSE_VERSION: JSON.stringify(version) } },
    checks: { ineffectiveChunkOptimization: false },
    plugins: [exampleHistory, encoderWeights, licenceNotices, codeCache],
    output: {
      dir: "dist/lib",
      format: "cjs",
      strict: true,
      entryFileNames: "[name]-[hash].js",
      comments: false,
      // Weights are ASCII. Beside code that is not, the engine would hold them at two bytes a character.
      codeSplitting: {
        groups: [
          {
            debugName: "weights",
            test: /\.generated\.ts$/,
            name: (id) => id.split(/[\\/]/).slice(-2).join("-"),
          },
        ],
      },
    },
  },
  // The entry holds all that a start hook needs, which has no time for shared chunks.
  {
    ...shared,
    input: { pcse: "src/pcse.ts" },
    external: ["./main.ts"],
    makeAbsoluteExternalsRelative: false,
    plugins: [commonJs],
    output: {
      dir: "dist",
      format: "cjs",
      dynamicImportInCjs: false,
      paths: { "./main.ts": "./lib/main.js" },
    },
  },
]);
