import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";

const { home, pcse } = scratchCli();
const fixture = (name: string) => repoPath(`fixtures/${name}.json`);
const save = (name: string, content: string | Buffer) => {
  writeFileSync(join(home, name), content);
  return name;
};
const HASH_A = "02ac79195f1011a298db9e64ad47bc721e7461aaa14f09bb916b5f7a1672a18e";
const HASH_CHANGED = "695ff0dea6b663574a1974d6e268b237aca1936b60258ea05f580d9744ccb2f3";

test("the published vector", () => {
  expect(pcse(["vector", fixture("four-sessions")]).stdout.match(/-?\d\.\d{6}/g)).toEqual(
    "-0.159520 1.000000 0.178534 0.472200 0.725154 0.656750 0.888900 1.609438".split(" "),
  );
});

test("the published hashes, and their six changes", () => {
  expect(pcse(["hash", fixture("series-a")]).stdout).toBe(`${HASH_A}\n`);
  const result = pcse(["diff", fixture("series-a"), fixture("series-a-changed"), "--json"]);
  expect(result.status).toBe(0);
  expect(result.json()).toMatchObject({ match: false, hash_a: HASH_A, hash_b: HASH_CHANGED });
  expect(result.json().changed_dims).toHaveLength(6);
});

test("the published cosine, of one file's two series", () => {
  expect(pcse(["compare", fixture("two-series"), "--json"]).json().cosine).toBeCloseTo(0.166618, 6);
});

test("one of two series must be picked", () => {
  expect(pcse(["hash", fixture("two-series")])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--series"),
  });
  expect(pcse(["hash", fixture("two-series"), "--series", "series_a"]).stdout).toContain(HASH_A);
});

test("each layer takes the JSON of the one before", () => {
  let input = pcse(["sessions", fixture("series-a")]).stdout;
  for (const layer of ["score", "vector", "embed", "hash"])
    input = pcse([layer, "-", "--json"], { input }).stdout;
  expect(pcse(["verify", "-", "--json"], { input }).json()).toEqual({
    valid: true,
    kind: "hash",
    hash: HASH_A,
  });
});

test("score keeps the input's order, and the vector follows time", () => {
  const session = (session_id, started_at, clarification) => ({
    session_id,
    started_at,
    exchanges: [{ user: "a", assistant: "b", clarification }],
  });
  const input = JSON.stringify({
    sessions: [
      session("late", "2026-03-02T00:00:00Z", true),
      session("early", "2026-03-01T00:00:00Z", false),
    ],
  });
  const scores = pcse(["score", "-", "--json"], { input }).stdout;
  expect(
    scores
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { session_id: "late", total_clarifications: 1, total_flagged: 1 },
    { session_id: "early", total_clarifications: 0 },
  ]);
  for (const from of [input, scores])
    expect(pcse(["vector", "-", "--json"], { input: from }).json().labels.latest_score).toBe(0);
});

test("an altered hash record is refused by verify and by diff", () => {
  const record = pcse(["hash", fixture("series-a"), "--json"]).json();
  const altered = save("altered.json", JSON.stringify({ ...record, vector: record.vector.with(5, 0.9) }));
  for (const args of [
    ["verify", altered],
    ["diff", altered, fixture("series-a")],
  ]) {
    expect(pcse(args)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/altered\.json.*was altered/),
    });
  }
});

test("a state file verifies as Windows saves it, and not once edited or cut", () => {
  const state = pcse(["run", fixture("series-a"), "--json"]).stdout;
  expect(JSON.parse(state).dimensions.clarification.hash).toBe(HASH_A);
  expect(
    pcse(["verify", save("wide.json", Buffer.from(`\ufeff${state.replaceAll("\n", "\r\n")}`, "utf16le"))])
      .status,
  ).toBe(0);
  expect(pcse(["verify", save("edited.json", state.replace('"a2"', '"a9"'))]).stderr).toMatch(
    /edited\.json.*digest/,
  );
  expect(pcse(["verify", save("cut.json", state.slice(0, 900))])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("cut.json"),
  });
});

test("diff of state files covers every dimension, and says when scorer versions differ", () => {
  const stateBy = (version: string) => {
    const scorer = save(
      `v${version}.mjs`,
      `export default { name: "mine", version: "${version}", score: (s) => s.exchanges.map(() => ({ score: ${version} - 1, reason: "" })) };`,
    );
    return save(
      `v${version}.pcse.json`,
      pcse(["run", fixture("series-a"), "--scorer", "rules", "--scorer", scorer, "--json"]).stdout,
    );
  };
  const result = pcse(["diff", stateBy("1"), stateBy("2"), "--json"]);
  expect(result.json()).toMatchObject({
    match: false,
    dimensions: { rules: { match: true }, mine: { match: false } },
  });
  expect(result.stderr).toContain("scorer versions differ");
});

test("standardising tells levels apart, against the corpus or a baseline of one's own", () => {
  const scores = (name, ratios) =>
    save(name, JSON.stringify(ratios.map((ratio) => ({ ratio, session_score: 1 - ratio }))));
  const pair = [scores("low.json", Array(10).fill(0.05)), scores("high.json", Array(10).fill(0.9))];
  const cosine = (...flags) => pcse(["compare", ...pair, "--json", ...flags]).json().cosine;
  expect(cosine()).toBeCloseTo(1, 6);
  expect(cosine("--standardize")).toBeLessThan(0.3);
  const fitted = pcse([
    "baseline",
    scores(
      "all.json",
      Array.from({ length: 30 }, (_, index) => ((index * index) % 31) / 31),
    ),
  ]);
  expect(cosine("--baseline", save("baseline.json", fitted.stdout))).toBeLessThan(0.9);
  expect(pcse(["embed", pair[0], "--baseline", pair[1]]).stderr).toMatch(
    /high\.json: baseline must be an object/,
  );
});
