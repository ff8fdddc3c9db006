import { expect, test } from "vitest";
import { readMessages } from "../src/index.ts";
import { jsonLines, readContent } from "./support.ts";

const exchange = { user: "Sort it", assistant: "By what?" };
const session = { session_id: "s1", exchanges: [exchange] };
const score = { ratio: 0.25, session_score: 0.75, total_exchanges: 4 };

async function findings(value: unknown) {
  const [compact, indented] = await Promise.all(
    [0, 2].map((indent) => readContent(JSON.stringify(value, null, indent))),
  );
  const [first, second] = [compact, indented].map((result) =>
    result?.readings.filter(({ kind }) => kind !== "file").map(({ file, ...finding }) => finding),
  );
  expect(compact?.problems).toEqual([]);
  expect(second).toEqual(first);
  return first;
}

test.each([
  ["a list of exchanges", [exchange, exchange], [{ session: { exchanges: [exchange, exchange] } }]],
  ["a session", session, [{ session }]],
  ["a session with no exchanges", { exchanges: [] }, [{ session: { exchanges: [] } }]],
  ["a list of sessions", [session], [{ session }]],
  ["a list of scores", [score, score], [{ score }, { score }]],
  ["scores under a key", { note: "x", sessions: [score] }, [{ score }]],
  ["sessions under a key", { sessions: [session] }, [{ session }]],
  [
    "two series",
    { series_b: { name: "b", sessions: [score] }, series_a: { name: "a", sessions: [session] } },
    [
      { series: "series_a", session },
      { series: "series_b", score },
    ],
  ],
  ["a vector", [0.5, -1], [{ kind: "record", value: [0.5, -1] }]],
  ["a hash record", { hash: "ab", vector: [1] }, [{ kind: "record", value: { hash: "ab" } }]],
  ["a state file", { format: "pcse-state", sessions: [] }, [{ kind: "record" }]],
])("reads %s", async (_, value, expected) => {
  expect(await findings(value)).toMatchObject(expected);
});

test("keeps every extra key, and labels", async () => {
  const labelled = {
    ...session,
    person: "a1",
    exchanges: [{ ...exchange, labels: ["offer"], clarification: null, friction: true }],
  };
  expect(await findings(labelled)).toEqual([{ kind: "session", session: labelled }]);
});

test("takes numbers as ids, null as absent, and a time with no zone as UTC", () => {
  expect(
    readMessages({ session_id: 7, model: null, exchanges: [{ ...exchange, id: 1, at: "2026-03-01 09:00" }] }),
  ).toEqual([{ session_id: "7", exchanges: [{ ...exchange, id: "1", at: "2026-03-01T09:00:00.000Z" }] }]);
});

test("a made id depends on the content alone, and tells equal sessions of one file apart", async () => {
  const content = jsonLines([
    { exchanges: [exchange] },
    { exchanges: [exchange] },
    { exchanges: [exchange, exchange] },
  ]);
  const idsIn = async (name: string) =>
    (await readContent(content, name)).sessions.map(({ session_id }) => session_id);
  expect(new Set(await idsIn("a.jsonl")).size).toBe(3);
  expect(await idsIn("b.jsonl")).toEqual(await idsIn("a.jsonl"));
});

test.each([
  [
    [exchange, { ...exchange, clarification: "false" }],
    'record 2: clarification must be true, false, 1, 0 or null, but is "false"',
  ],
  [[exchange, { user: "Hi" }], "record 2: assistant is missing"],
  [{ exchanges: [{ user: 3, assistant: "" }] }, "exchanges[0].user must be a string, but is 3"],
  [{ exchanges: [{ ...exchange, via: "typed" }] }, "exchanges[0].via must be one of prompt,"],
  [{ ...session, started_at: "03/01/2026" }, "started_at must be an ISO 8601 time"],
  [{ exchanges: "none" }, "exchanges must be a list"],
  [
    { sessions: [score, { ...score, ratio: 1.5 }] },
    "sessions[1].ratio must be a number from 0 to 1, but is 1.5",
  ],
  [[{ ratio: 0.5 }], "record 1: session_score is missing"],
  [{ series_a: { name: "a" } }, "series_a.sessions is missing"],
  [[0.5, "1"], "record 2: a vector's element must be a number"],
])("names the file, the place and the cause in %j", async (value, message) => {
  const { problems, readings } = await readContent(JSON.stringify(value), "bad.json");
  expect(readings).toHaveLength(1);
  expect(problems).toMatchObject([{ code: "invalid_input", message: expect.stringContaining(message) }]);
  expect(problems[0]?.message).toContain("bad.json: ");
});

test("an invalid line costs only its own session", async () => {
  const { sessions, problems } = await readContent(
    jsonLines([session, { exchanges: [{}] }, { ...session, session_id: "s3" }]),
  );
  expect(sessions.map(({ session_id }) => session_id)).toEqual(["s1", "s3"]);
  expect(problems[0]?.message).toContain("line 2: exchanges[0].user is missing");
});

test.each([["text"], [null], [{ weather: "fine" }], [[{ user: 1, assistant: 2 }]]])(
  "readMessages refuses %j",
  (value) => {
    expect(() => readMessages(value)).toThrow(expect.objectContaining({ name: "PcseError" }));
  },
);
