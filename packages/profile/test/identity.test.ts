import { hash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Decision } from "@pcse/types";
import { describe, expect, test } from "vitest";
import * as lists from "../src/identity/lexicon.ts";
import { signatureOf } from "../src/identity/signature.ts";
import { decide, eraseForgotten } from "../src/index.ts";
import { day, itemsOf, profileOf, session } from "./support/history.ts";

// Release 0.1.0 wrote this file: its decisions on each rule, and the paraphrases that it saw them cover.
const released: {
  rules: { said: string; paraphrases: string[]; forget: Decision; reject: Decision }[];
  hashes: Record<string, unknown>;
} = JSON.parse(
  readFileSync(new URL("../../../fixtures/releases/0.1.0/decisions.json", import.meta.url), "utf8"),
);

const saidLater = (message: string) => Promise.all([22, 24, 26].map((days) => session(days, message)));

test("a sentence has the hashes that it had in 0.1.0", () => {
  for (const [text, hashes] of Object.entries(released.hashes)) expect(signatureOf(text)).toEqual(hashes);
});

test("the word lists are those of 0.1.0", () => {
  const { FUNCTION_WORDS, NEGATIONS, GENERIC_WORDS, PRACTICE_WORDS, SYNONYMS, RIVALS } = lists;
  const all = [FUNCTION_WORDS, NEGATIONS, GENERIC_WORDS, PRACTICE_WORDS, SYNONYMS, RIVALS];
  expect(hash("sha256", JSON.stringify(all))).toBe(
    "48d7b5a72983aee316efab5a84704d88e183b22715ec6d9b5419c46d64d4e79a",
  );
});

describe.each(released.rules)("a decision of 0.1.0 on $said", ({ said, paraphrases, forget, reject }) => {
  test.each([said, ...paraphrases])("keeps %j forgotten", async (message) => {
    const sessions = await saidLater(message);
    expect(itemsOf(sessions, [forget])).toEqual([]);
    expect(sessions.flatMap((record) => eraseForgotten(record, [forget]).evidence)).toEqual([]);
  });

  test.each([said, ...paraphrases])("keeps %j rejected", async (message) => {
    const items = itemsOf(await saidLater(message), [reject]);
    expect(items).toMatchObject([{ id: reject.item_id, status: "rejected", times: 3 }]);
  });
});

test.each(["reject", "forget"])(
  "a %s spares the preference that was listed beside the rule",
  async (action) => {
    const sessions = await saidLater("Always write failing tests before the fix");
    const [preference, rule] = ["preference", "rule"].map((wanted) =>
      itemsOf(sessions).find(({ kind }) => kind === wanted),
    );
    const decision = await decide(profileOf(sessions), { action, id: rule.id, at: day(30) });
    expect(itemsOf(sessions, [decision]).filter(({ status }) => status !== "rejected")).toMatchObject([
      { id: preference.id, status: "active" },
    ]);
  },
);
