import * as fc from "fast-check";
import { expect, test } from "vitest";
import { KeyTable } from "../src/v1/reading/key-table.ts";
import { Lexicon } from "../src/v1/reading/lexicon.ts";
import { readSentences } from "../src/v1/reading/sentences.ts";

const words = (text: string) => readSentences(text).map((sentence) => sentence.words);

test("case, curly quotes, line ends and traditional characters make no difference", () => {
  expect(words("DON’T stop\r\n這樣不對！")).toEqual(words("don't stop\n这样不对!"));
});

test("paths, identifiers and numbers are masked", () => {
  expect(words("Open src/a.ts, `x + y` and getUser 3 times")).toEqual(
    words("Open b_c, https://e.org/f and v2 45 times"),
  );
  expect(words("Open it")).not.toEqual(words("Open that"));
});

test("knows questions, lists, headings and pastes", () => {
  const text = '# Plan\nIs it "ok?" now. Sure?\n1. One\n> quoted\n```\nwhy?\n```\nif (a[0] == b[1]) {';
  expect(readSentences(text).map(({ kind, asks }) => kind + (asks ? "?" : ""))).toEqual([
    "heading",
    "prose",
    "prose?",
    "item",
    "pasted",
    "pasted?",
    "pasted",
  ]);
});

test.each([
  ["^no $", "ok no, thanks", "there is no"],
  ["^no $", "no", "no way"],
  ["put _ back", "put the old one back", "put it down, back off"],
  ["@not (really|) work~", "it isn't working", "it is working"],
  ["太 _ 了", "这也太复杂了", "了不起的太阳"],
])("the pattern %s finds %j, but not %j", (pattern, hit, miss) => {
  const lexicon = new Lexicon({ family: { cue: pattern } }, { filler: "ok", not: "not|isnt" });
  expect([hit, miss].map((text) => lexicon.find(words(text)[0]).length)).toEqual([1, 0]);
});

test("a key table agrees with a Map", () => {
  const key = fc.oneof(fc.nat(40), fc.nat(2 ** 30 - 1));
  fc.assert(
    fc.property(fc.array(fc.tuple(key, fc.integer()), { size: "medium" }), key, (entries, other) => {
      const table = new KeyTable(entries.length);
      for (const [name, value] of entries) table.set(name, value);
      for (const [name, value] of new Map(entries)) expect(table.get(name)).toBe(value);
      expect(table.get(other)).toBe(new Map(entries).get(other) ?? 0);
    }),
  );
});
