import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";

const { version, dependencies } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

const shared = {
  platform: "node",
  resolve: {
    conditionNames: ["pcse-source", "node", "import", "default"],
    // Its main entry is a UMD file, whose requires a bundler cannot follow.
    alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  },
};

export default defineConfig([
  {
    ...shared,
    input: { main: "src/main.ts" },
    // Only native and WASM packages are installed beside the bundle.
    external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
    transform: { define: { PCSE_VERSION: JSON.stringify(version) } },
    output: { dir: "dist", cleanDir: true },
  },
  // The entry is bundled by itself, so that a start hook loads one file and no shared chunk.
  {
    ...shared,
    input: { pcse: "src/pcse.ts" },
    external: ["./main.ts"],
    makeAbsoluteExternalsRelative: false,
    output: { dir: "dist", paths: { "./main.ts": "./main.js" } },
  },
]);
