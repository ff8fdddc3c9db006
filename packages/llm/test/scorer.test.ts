import { readFileSync } from "node:fs";
import { join } from "node:path";
import { checkScorer } from "@pcse/types/testing";
import { expect, it } from "vitest";
import { startModelServer } from "../../../test/support/model-server.ts";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { createLlmScorer, createModel, openVerdictFile } from "../src/index.ts";

const session = {
  exchanges: [
    { user: "Rename the cart", assistant: "Done." },
    { user: "No, the module", assistant: "Renamed." },
    { via: "machine" as const, user: "", assistant: "Built." },
  ],
};
const reply = (body) =>
  body.input[0].content.includes("No, the") ? "<think>none or failure?</think> **Misread**" : "Label: none.";

it("keeps the scorer contract", async () => {
  const { settings } = await startModelServer({ reply });
  await expect(checkScorer(createLlmScorer(createModel(settings)))).resolves.toBeUndefined();
});

it("asks once for each exchange, across runs, and stores no text", async () => {
  const { settings, requests } = await startModelServer({ reply });
  const path = join(scratchFolder(), "cache", "verdicts");
  for (let run = 0; run < 2; run++) {
    const verdicts = await createLlmScorer(createModel(settings), { cache: openVerdictFile(path) }).score(
      session,
    );
    expect(verdicts.map(({ score }) => score)).toEqual([0, 1, 0]);
  }
  expect(requests).toHaveLength(2);
  expect(readFileSync(path, "utf8")).toMatch(/^(v1 [0-9a-f]{64} (none|misread)\n){2}$/);
});

it("fails, and stops asking, when the model gives no label", async () => {
  const { settings, requests } = await startModelServer({ reply: () => "Either failure or none." });
  const exchanges = Array.from({ length: 50 }, (_, index) => ({ user: `Step ${index}`, assistant: "" }));
  await expect(createLlmScorer(createModel(settings)).score({ exchanges })).rejects.toThrow("labels");
  expect(requests.length).toBeLessThanOrEqual(8);
});
