import { expect, it } from "vitest";
import { stateFileText } from "../src/intake/json-file.ts";

it("writes no state that is too large to import", () => {
  const state = { records: Array(20).fill({ quote: "长" }) };
  expect(stateFileText(state, 2000)).toBe(JSON.stringify(state, null, 2));
  expect(stateFileText(state, 400)).toBe(JSON.stringify(state));
  expect(() => stateFileText(state, 300)).toThrow("no import could read it");
});
