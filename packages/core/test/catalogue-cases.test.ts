// These cases are held out, so the test shows only totals. docs/reference/accuracy.md gives the current figures.
import { expect, test } from "vitest";
import { repoPath } from "../../../test/support/cli.ts";
import { evaluateCases, readCases } from "../src/index.ts";

const cases = await readCases(repoPath("fixtures/catalogue-held-out.jsonl"));

// Each floor is about two cases under what was measured. Raise it when the extractor improves.
test.each([
  { language: "en", precision: 0.93, recall: 0.85 },
  { language: "zh", precision: 0.91, recall: 0.93 },
])("the catalogue's cases in $language keep their floor", async ({ language, precision, recall }) => {
  const measured = await evaluateCases(cases.filter(({ name }) => name.startsWith(language)));
  expect(measured.total).toBe(160);
  expect(measured.precision).toBeGreaterThanOrEqual(precision);
  expect(measured.recall).toBeGreaterThanOrEqual(recall);
});
