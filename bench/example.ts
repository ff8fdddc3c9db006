// npm run bench -- example [OTHER_PCSE_JS]: the cold start, on the bundled example, beside Node's own and another build's.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { compare, inScratchFolder, measure, PCSE } from "./read/measure.ts";

const ROUNDS = 7;
const [other] = process.argv.slice(2);

await inScratchFolder((home) => {
  const empty = join(home, "empty.js");
  writeFileSync(empty, "");
  compare<string>(ROUNDS, {
    "an empty script": () => measure(home, empty),
    "pcse run --example": () => measure(home, PCSE, "run", "--example"),
    ...(other && { "the other build": () => measure(home, other, "run", "--example") }),
  });
});
