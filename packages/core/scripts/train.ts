// Trains the shipped models: npm run train -- FOLDER_OF_LABELLED_SESSIONS
import { writeFileSync } from "node:fs";
import { train } from "../src/evaluate/train.ts";

const paths = process.argv.slice(2);
if (paths.length === 0) {
  console.error(
    "Usage: npm run train -- PATH…\nPATH holds the labelled sessions; see docs/reference/scorers.md.",
  );
  process.exit(2);
}

for (const [dimension, folder] of [
  ["friction", "scorer-friction"],
  ["clarification", "scorer"],
] as const) {
  const { model, exchanges } = await train(paths, { dimension });
  const source = `// Written by "npm run train". docs/reference/scorers.md credits the data.
import type { ModelFile } from "@pcse/classifier";

const model: ModelFile = ${JSON.stringify(model)};

export default model;
`;
  writeFileSync(new URL(`../../${folder}/src/model.generated.ts`, import.meta.url), source);
  console.log(
    `${dimension}: ${exchanges} exchanges, ${source.length} bytes, threshold ${model.threshold}, checksum ${model.checksum}`,
  );
}
