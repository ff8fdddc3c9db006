// These cases are held out, so the test shows only totals. docs/reference/accuracy.md gives the current figures.
import { expect, test } from "vitest";
import { repoPath } from "../../../test/support/cli.ts";
import { evaluateCases, readCases } from "../src/index.ts";

const cases = await readCases(repoPath("fixtures/catalogue-held-out.jsonl"));

// Each floor is about two cases under what was measured. Raise it when the extractor improves.
test.each([
  { language: "en", precision: 0.93, recall: 0.91 },
  { language: "zh", precision: 0.91, recall: 0.97 },
])("the catalogue's cases in $language keep their floor", async ({ language, precision, recall }) => {
  const measured = await evaluateCases(cases.filter(({ name }) => name.startsWith(language)));
  expect(measured.total).toBe(160);
  expect(measured.precision).toBeGreaterThanOrEqual(precision);
  expect(measured.recall).toBeGreaterThanOrEqual(recall);
});

test("the catalogue's cases in indirect wording keep their floor", async () => {
  const measured = await evaluateCases(await readCases(repoPath("fixtures/catalogue-indirect.jsonl")));
  expect(measured.total).toBe(300);
  expect(measured.precision).toBeGreaterThanOrEqual(0.85);
  expect(measured.recall).toBeGreaterThanOrEqual(0.75);
});
