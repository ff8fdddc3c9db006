import { expect, test } from "vitest";
import { sharedPath } from "../../../test/support/cli.ts";
import clarification from "../../scorer/src/model.generated.ts";
import friction from "../../scorer-friction/src/model.generated.ts";
import { train } from "../src/evaluate/train.ts";

test.each([friction, clarification])("training again gives the shipped $dimension model", async (shipped) => {
  const { model } = await train([sharedPath("corpus/sessions")], { dimension: shipped.dimension });
  expect(model.checksum, 'Run "npm run train", and raise the scorer\'s version').toBe(shipped.checksum);
  expect(JSON.stringify(model) === JSON.stringify(shipped)).toBe(true);
  expect(JSON.stringify(model).length).toBeLessThan(1_500_000);
});
