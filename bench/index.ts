import { readdirSync } from "node:fs";

const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(".ts") && file !== "index.ts")
  .map((file) => file.slice(0, -3));

// Taking the name out leaves each benchmark its own arguments from index 2.
const [name] = process.argv.splice(2, 1);
if (name && names.includes(name)) {
  await import(`./${name}.ts`);
} else {
  console.error(`Usage: npm run bench -- NAME [ARGUMENT…]\nNAME is one of: ${names.join(", ")}`);
  process.exitCode = 2;
}
