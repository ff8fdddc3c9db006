import { type Decision, type SessionRecord, tallyVerdicts } from "@pcse/types";
import { toJsonSchema } from "@valibot/to-json-schema";
import { Ajv } from "ajv";
import * as fc from "fast-check";
import { expect, it } from "vitest";
import { digestOf } from "../src/digest.ts";
import { buildState, verifyState } from "../src/index.ts";
import { recordsOf } from "../src/records.ts";
import { stateSchema } from "../src/schema.ts";

const verdicts = [1, 0].map((score) => ({ score: score as 0 | 1, reason: "test" }));
const exchanges = [{ id: "e1" }, { id: "e2" }];
const dimension = (name: string) => ({
  scorer: { name, version: "1" },
  sessions: [
    { session_id: "s1", ...tallyVerdicts(exchanges, verdicts) },
    { ratio: 0.25, session_score: 0.75 },
  ],
});

// Required, so that a field added to either type must be added here, and so to the schema.
const decision: Required<Decision> = {
  action: "accept",
  at: "2026-03-01T09:00:00.000Z",
  item_id: "0a1b2c3d",
  kind: "rule",
  wordings: ["0a1b2c3d4e5f6071"],
  exchanges: ["8091a2b3@4"],
  topics: ["c4d5"],
  except: ["e6f7"],
  code: "STYLE.CONCISE.HIGH",
  text: "Use tabs",
  project: "shop",
};
const evidence: Required<SessionRecord["evidence"][0]> = {
  kind: "rule",
  exchange: 1,
  span: [0, 8],
  quote: "Use tabs",
  wording: "0a1b2c3d4e5f6071",
  topics: ["c4d5"],
  confidence: 0.9,
  standing: true,
  code: "STYLE.CONCISE.HIGH",
};
const record = {
  key: "k",
  session_id: "s1",
  size: 9,
  exchanges,
  observations: { a: { version: "1", verdicts } },
  evidence: [evidence],
};

const exported = () =>
  JSON.parse(
    JSON.stringify(
      buildState([dimension("b"), dimension("a")], {
        decisions: [decision],
        records: [{ ...record, cwd: "/srv" }],
      }),
    ),
  );

const resealed = ({ digest: _digest, ...content }: Record<string, unknown>) => ({
  ...content,
  digest: digestOf(content),
});

it("carries every field of decisions and records, but no path", () => {
  expect(verifyState(exported())).toMatchObject({ decisions: [decision], records: [record] });
  expect(JSON.stringify(exported())).not.toContain("/srv");
});

it("gives the same bytes whatever the order of dimensions and fields", () => {
  const reversed = Object.fromEntries(Object.entries(decision).reverse()) as unknown as Decision;
  const state = buildState([dimension("a"), dimension("b")], { records: [record], decisions: [reversed] });
  expect(JSON.stringify(state)).toBe(JSON.stringify(exported()));
});

it("refuses a change to any one value", () => {
  const pathsIn = (value: unknown): string[][] =>
    typeof value === "object" && value
      ? Object.entries(value).flatMap(([key, child]) => pathsIn(child).map((path) => [key, ...path]))
      : [[]];
  for (const path of pathsIn(exported())) {
    const state = exported();
    const parent = path.slice(0, -1).reduce((value, key) => value[key], state);
    parent[path.at(-1) as string] += 1;
    expect(() => verifyState(state), path.join(".")).toThrow(expect.objectContaining({ name: "PcseError" }));
  }
});

it("refuses what does not follow, even under a fresh digest", () => {
  const [scores, records] = [exported(), exported()];
  scores.dimensions.a.sessions[1].ratio = 0.5;
  expect(() => verifyState(resealed(scores))).toThrow(/dimensions\.a\.vector does not follow/);
  records.records[0].exchanges.pop();
  expect(() => verifyState(resealed(records))).toThrow(/records\.0/);
});

it("tells a later version from another kind of file, and passes over fields that it does not know", () => {
  expect(() => verifyState({ ...exported(), version: 2 })).toThrow(/Upgrade/);
  expect(() => verifyState([])).toThrow(/Not a PCSE state file/);
  expect(verifyState(resealed({ ...exported(), later: 1 }))).not.toHaveProperty("later");
});

it("ends in a typed error whatever stands in a field", () => {
  fc.assert(
    fc.property(
      fc.constantFrom("dimensions", "decisions", "records", "rules", "digest"),
      fc.jsonValue(),
      (key, value) => {
        expect(() => verifyState({ ...exported(), [key]: value })).toThrow(
          expect.objectContaining({ code: "altered" }),
        );
      },
    ),
  );
  const deep = JSON.parse(`${"[".repeat(50_000)}${"]".repeat(50_000)}`);
  expect(() => verifyState({ ...exported(), deep })).toThrow(expect.objectContaining({ code: "altered" }));
});

it("makes records from a plain state's verdicts, and counts the scores that have none", () => {
  const observation = { version: "1", verdicts };
  expect(recordsOf(buildState([dimension("a"), dimension("b")]))).toMatchObject({
    records: [{ session_id: "s1", size: 0, exchanges, observations: { a: observation, b: observation } }],
    skipped: 1,
  });
});

it("publishes the schema that it checks, and another validator agrees", async () => {
  const schema = { title: "PCSE state file", ...toJsonSchema(stateSchema) };
  // Run vitest with --update to write it again.
  await expect(`${JSON.stringify(schema, null, 2)}\n`).toMatchFileSnapshot("../schema.json");
  const isValid = new Ajv().compile(schema);
  expect([isValid(exported()), isValid({ ...exported(), decisions: [{}] })]).toEqual([true, false]);
});
