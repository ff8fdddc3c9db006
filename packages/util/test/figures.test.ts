import { expect, it } from "vitest";
import { counted, percent } from "../src/index.ts";

it("counts with separators and a plural", () => {
  expect([0, 1, 1234567].map((count) => counted(count, "file"))).toEqual([
    "0 files",
    "1 file",
    "1,234,567 files",
  ]);
});

it("rounds no rate to none or to all", () => {
  const rates = [0, 0.0001, 0.004, 0.126, 0.99, 0.996, 0.9999, 1];
  expect(rates.map(percent)).toEqual(["0%", "0.1%", "0.4%", "13%", "99%", "99.6%", "99.9%", "100%"]);
});
