import { readTurn } from "@pcse/text";
import { expect, test } from "vitest";
import { spokenPart } from "../src/internal.ts";

const OUTPUT = "Fetching shop/pages/v2 from origin\nNothing new upstream\nWrote dist/shop.js";

test.each([
  ["rename it to basket_total", "rename it to basket_total"],
  ["wrong colour\nmake it blue\nand bigger", "wrong colour\nmake it blue\nand bigger"],
  [`still the old page\n${OUTPUT}`, "still the old page"],
  [`${OUTPUT}\nwhy is it still the old page?`, "why is it still the old page?"],
  [OUTPUT, ""],
  ["lint....Passed\ntypes....Passed\ntests....Failed", ""],
])("of %j, the person said %j", (user, spoken) => {
  expect(spokenPart(readTurn({ user }))).toBe(spoken);
});
