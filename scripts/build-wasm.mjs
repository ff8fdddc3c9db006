// Compiles each package's assembly/index.ts into its src/wasm.generated.ts. With --check, fails if one is out of date.
// The compiler takes 100 MB, so it is fetched here and not installed with the project.
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const COMPILER = ["--yes", "--package=assemblyscript@0.28.20", "asc"];
const OPTIONS = [
  "-O3",
  "--enable=simd",
  "--runtime=stub",
  "--importMemory",
  "--noExportMemory",
  "--noAssert",
];

function compile(source) {
  const folder = mkdtempSync(join(tmpdir(), "pcse-wasm-"));
  try {
    const output = join(folder, "index.wasm");
    execFileSync("npx", [...COMPILER, source, ...OPTIONS, `--outFile=${output}`], { stdio: "inherit" });
    return readFileSync(output);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

for (const name of readdirSync("packages")) {
  const [source, target] = [`packages/${name}/assembly/index.ts`, `packages/${name}/src/wasm.generated.ts`];
  if (!existsSync(source)) continue;
  const text = `// Made from ../assembly by \`npm run wasm\`.\nexport const WASM: string =\n  "${compile(source).toString("base64")}";\n`;
  if (!process.argv.includes("--check")) writeFileSync(target, text);
  else if (readFileSync(target, "utf8") !== text)
    throw new Error(`${target} is out of date. Run npm run wasm.`);
}
