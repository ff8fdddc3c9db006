import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { sharedPath } from "../../../test/support/cli.ts";
import { createModelScorer, expectModelFile } from "../src/index.ts";

// Each digest is of the verdicts and reasons that release 0.1.0 gave.
test.each([
  ["friction", "8aafcca0dfd0afeb"],
  ["clarification", "de81df46915f7a09"],
] as const)("a %s model of 0.1.0 gives its old verdicts on the whole corpus", async (name, digest) => {
  const file = readFileSync(new URL(`fixtures/${name}-v1.json`, import.meta.url), "utf8");
  const scorer = createModelScorer(name, "1", async () => expectModelFile(JSON.parse(file)));
  const hash = createHash("sha256");
  for (const person of readdirSync(sharedPath("corpus/sessions")).sort()) {
    for (const line of readFileSync(sharedPath(`corpus/sessions/${person}`), "utf8")
      .trim()
      .split("\n")) {
      for (const { score, reason } of await scorer.score(JSON.parse(line))) hash.update(score + reason);
    }
  }
  expect(hash.digest("hex").slice(0, 16)).toBe(digest);
});
