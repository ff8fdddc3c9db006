import { expect, test } from "vitest";
import { clauses, readTurn, stem } from "../src/index.ts";

test("a turn is read once for all who hold the exchange, and again if its text changes", () => {
  const exchange = { user: "Fixed it.\n```\nnever mind\n```\nRun the tests" };
  const turn = readTurn(exchange);
  expect(turn.sentences.map(({ text }) => text)).toEqual(["Fixed it.", "Run the tests"]);
  expect(turn.stems).toEqual(["fix", "it", "run", "the", "test"]);
  expect(readTurn(exchange).sentences).toBe(turn.sentences);
  expect(turn.head(4000)).toBe(turn);
  expect(turn.head(5).words).toEqual(["fixed"]);

  exchange.user = "Stop";
  expect(readTurn(exchange).words).toEqual(["stop"]);
});

test.each([
  ["fix", "fixed", "fixes", "fixing"],
  ["commit", "commits", "committing", "commit's"],
  ["dependency", "dependencies"],
])("the forms of %s have one stem", (...forms) => {
  expect(new Set(forms.map(stem)).size).toBe(1);
});

test("a word that is not English is its own stem", () => {
  for (const word of ["测", "éléments", "i18ns"]) expect(stem(word)).toBe(word);
});

test("clauses keep their places, and what joins them", () => {
  const sentence = "Pull, and then build 1,000 pages but don't push… 先测试，再提交";
  const found = clauses(sentence);
  expect(found.map(({ joint, text }) => [joint, text])).toEqual([
    ["", "Pull"],
    [", and then ", "build 1,000 pages"],
    [" but ", "don't push"],
    ["… ", "先测试"],
    ["，", "再提交"],
  ]);
  for (const { text, start, end } of found) expect(sentence.slice(start, end)).toBe(text);
});
