import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sharedPath } from "../../../test/support/cli.ts";
import { readMessages } from "../src/index.ts";
import { parseJson } from "../src/json.ts";
import { read } from "./support.ts";

const folder = sharedPath("transcripts/claude-code/entireio__cli");

test.each([
  ["37-995ebed6e4", [5, 0, 0], [0, 1, 0]],
  ["43-2b48f6b6e6", [36, 0, 4], [0, 5, 0]],
  ["67-ea786b178e", [7, 0, 0], [0, 1, 0]],
  ["72-0c20f08988", [34, 1, 7], [0, 8, 2]],
  ["b7-bf94398dc9", [10, 0, 0], [0, 0, 0]],
  ["bc-cb77bb88fa", [22, 0, 1], [1, 2, 0]],
  ["d0-161e0df1cb", [34, 0, 4], [0, 4, 0]],
  ["ec-38b74f08e3", [8, 0, 0], [0, 1, 2]],
])("%s has the published counts", async (name, vias, events) => {
  const { sessions, skipped } = await read(join(folder, `${name}.jsonl`));
  const exchanges = sessions.flatMap((session) => session.exchanges);
  expect(
    ["prompt", "command", "rejection"].map((via) => exchanges.filter((it) => it.via === via).length),
  ).toEqual(vias);
  expect(
    (["asked", "rejected", "interrupted"] as const).map(
      (event) => exchanges.filter((it) => it.events?.includes(event)).length,
    ),
  ).toEqual(events);
  expect(skipped.filter(({ reason }) => !reason.endsWith(" turn"))).toEqual(
    name.startsWith("37") ? [{ reason: "damaged line", count: 1 }] : [],
  );
});

test("every real transcript reads as it does with every line parsed", async () => {
  const root = sharedPath("transcripts/claude-code");
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((path) =>
    path.endsWith(".jsonl"),
  );
  expect(paths.length).toBeGreaterThan(50);
  for (const path of paths.map((name) => join(root, name))) {
    const records = readFileSync(path, "utf8").split("\n").map(parseJson).filter(Boolean);
    expect((await read(path)).sessions, path).toEqual(readMessages(records));
  }
});

test("a real rewind keeps only the later branch", async () => {
  const { sessions } = await read(sharedPath("transcripts/claude-code"));
  const rewound = sessions.find(({ session_id }) => session_id?.startsWith("03eb5929"));
  expect(rewound?.exchanges.map(({ id }) => id?.slice(0, 6))).toEqual([
    "13f973",
    "9edc38",
    "ad1515",
    "d36583",
  ]);
});
