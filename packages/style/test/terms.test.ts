import { expect, test } from "vitest";
import { foldTerms, observeTerms } from "../src/internal.ts";
import { recordsOf, repeat, TERSE } from "./histories.ts";

const echoed = (user: string) => ({ user, assistant: `Right: ${user}` });
const textsIn = (...exchanges) => observeTerms({ exchanges }).map(({ text }) => text);

test("a term is an uncommon name that both sides used", () => {
  expect(textsIn(echoed("fix the test for the zorble in the file"))).toEqual(["zorble"]);
  expect(textsIn({ user: "fix the zorble", assistant: "Done." })).toEqual([]);
  expect(textsIn(echoed("see src/zorble/index.ts, the zorble.json and --zorble-mode"))).toEqual([]);
  expect(textsIn(echoed("look:\n```\nthe zorble failed\n```"))).toEqual([]);
  expect(textsIn({ ...echoed("fix the zorble"), via: "machine" })).toEqual([]);
});

test("in another language, only the spelling marks a term", () => {
  expect(textsIn(echoed("il y a beaucoup de lignes dans le QZL et la grille"))).toEqual(["QZL"]);
  expect(textsIn(echoed("把 QZL 的日志清理一下"))).toEqual(["QZL"]);
});

test("a session keeps few terms, however many it has", () => {
  const exchanges = Array.from({ length: 200 }, (_, index) => echoed(`fix the zorble${index}`));
  expect(observeTerms({ exchanges })).toHaveLength(16);
});

test("shorthand recurs across sessions, is counted once for a word within a pair, and shows its growth", () => {
  const using = [echoed("empty the zorble ledger"), echoed("then print the Zorble ledgers"), echoed("ok")];
  const { terms, earlier, later } = foldTerms(
    recordsOf([...repeat(3, TERSE, { project: "shop" }), ...repeat(3, using, { project: "shop" })]),
  );
  expect(terms).toEqual([{ text: "zorble ledger", uses: 6, sessions: 3, project: "shop" }]);
  expect([earlier.flagged, earlier.total, later.flagged, later.total]).toEqual([0, 12, 6, 9]);
  expect(foldTerms(recordsOf([{ exchanges: Array(9).fill(using).flat() }])).terms).toEqual([]);
});
