import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";

const { home, pcse } = scratchCli();
const twoSeries = repoPath("fixtures/two-series.json");
const given = (value, ...args) => pcse([...args, "-", "--json"], { input: JSON.stringify(value) });
const score = (ratio) => ({ ratio, session_score: 0.5 });
const session = (clarification) => ({ exchanges: [{ user: "a", assistant: "b", clarification }] });
const refused = (words) => ({ status: 1, stdout: "", stderr: expect.stringContaining(words) });

test("no sessions give eight zeros, with a warning", () => {
  for (const empty of [[], { sessions: [] }]) {
    const result = given(empty, "vector");
    expect(result.json().vector).toEqual(Array(8).fill(0));
    expect(result.stderr).toContain("standard input is an empty list");
  }
  expect(pcse(["hash", "-"], { input: "" }).status).toBe(1);
});

test("a list with a bad element gives no hash", () => {
  const scores = [score(0.5), score(1.5), score(0.5)];
  expect(given(scores, "hash")).toMatchObject(refused("record 2: ratio"));
  expect(given(scores, "run")).toMatchObject(refused("record 2: ratio"));
  expect(given([session(true), session("false"), session(false)], "hash")).toMatchObject(
    refused("clarification"),
  );
});

test("a file that mixes sessions with ready scores gives no hash", () => {
  expect(given([score(0.5), session(true)], "hash")).toMatchObject(refused("mixes sessions"));
});

test("run takes from a state file only the scorers that are asked for", () => {
  const state = given(session(true), "run").json();
  expect(Object.keys(given(state, "run", "--scorer", "friction").json().dimensions)).toEqual(["friction"]);
  expect(given(state, "run", "--scorer", "rules")).toMatchObject(refused("no scores by rules"));
});

test("two series of sessions stay apart through pcse sessions", () => {
  const file = { series_a: { sessions: [session(true)] }, series_b: { sessions: [session(false)] } };
  const input = given(file, "sessions").stdout;
  expect(pcse(["vector", "-", "--json", "--series", "series_b"], { input }).json().labels.mean_score).toBe(1);
});

test("a bad line of a log, or a bad file among good ones, costs only itself", () => {
  const input = [session(true), session("false"), session(false)]
    .map((line) => JSON.stringify(line))
    .join("\n");
  expect(pcse(["hash", "-"], { input })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("line 2"),
  });
  writeFileSync(join(home, "good.json"), JSON.stringify([score(0.5)]));
  expect(given([score(1.5)], "hash", "good.json").status).toBe(0);
});

test("an exchange may have an extra key named like a score's", () => {
  expect(given([{ ...session(true).exchanges[0], ratio: 3 }], "score").json().ratio).toBe(1);
});

test("two series stay apart through a pipe", () => {
  const input = pcse(["score", twoSeries, "--json"]).stdout;
  expect(pcse(["compare", "-", "--json"], { input }).json().cosine).toBeCloseTo(0.166618, 6);
  expect(pcse(["hash", "-"], { input })).toMatchObject(refused("standard input holds two series"));
  expect(pcse(["score", twoSeries]).stdout).toMatch(/^series_a .*^series_b /ms);
});

test("standardising a bare vector says whose baseline it takes", () => {
  const vector = [0, 0, 0, 0, 0.9, 0.9, 0.9, 1];
  expect(given(vector, "embed", "--standardize").stderr).toContain("--scorer");
  const named = given(vector, "embed", "--standardize", "--scorer", "friction");
  expect([named.stderr, named.json().baseline]).toEqual(["", "corpus-friction"]);
});

test("a filter that leaves nothing of a state file is an error", () => {
  expect(given(given(session(true), "run").json(), "run", "--source", "codex")).toMatchObject(
    refused("filters"),
  );
});

test.each([
  [["compare", "-", "-"], 1, "only once"],
  [["verify", "."], 1, "it is a folder"],
  [["verify", "-"], 1, "is empty"],
  [["run", "--example", "--since", "2026-02-31"], 2, "Give a date"],
])("%j says what is wrong", (args, status, words) => {
  expect(pcse(args)).toMatchObject({ status, stderr: expect.stringContaining(words) });
});
