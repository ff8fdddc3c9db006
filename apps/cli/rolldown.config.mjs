import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";

const { version, dependencies } = JSON.parse(readFileSync(new URL("package.json", import.meta.url), "utf8"));

export default defineConfig({
  input: { pcse: "src/pcse.ts" },
  platform: "node",
  // Only native and WASM packages are installed beside the bundle.
  external: (id) => Object.keys(dependencies).some((name) => id === name || id.startsWith(`${name}/`)),
  resolve: { conditionNames: ["pcse-source", "node", "import", "default"] },
  transform: { define: { PCSE_VERSION: JSON.stringify(version) } },
  output: { dir: "dist", cleanDir: true },
});
