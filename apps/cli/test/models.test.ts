import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchCli } from "../../../test/support/cli.ts";

const { home, pcse } = scratchCli();
const save = (name: string, values: unknown[]) =>
  writeFileSync(join(home, name), values.map((value) => JSON.stringify(value)).join("\n"));

// Each project has its own word for friction, so only a model that saw the project can know it.
const WORDS = ["zorble", "quindle"];
const session = (index: number, label = true) => ({
  session_id: `s${index}`,
  project: WORDS[index % 2],
  exchanges: [
    { user: `Task ${index}`, assistant: "Done." },
    {
      user: `${index % 4 < 2 ? WORDS[index % 2] : WORDS[1 - (index % 2)].concat("x")} the thing next, thanks`,
      assistant: "OK.",
      ...(label && { friction: index % 4 < 2 }),
    },
  ],
});
save(
  "labelled.jsonl",
  Array.from({ length: 120 }, (_, index) => session(index)),
);
save("new.jsonl", [session(200, false)]);
const trained = pcse(["train", "labelled.jsonl", "--out", "model.json", "--json"]);

test("--scorer takes what train wrote", () => {
  expect(trained.json()).toMatchObject({ dimension: "friction", exchanges: 120, positives: 60 });
  expect(pcse(["score", "new.jsonl", "--scorer", "model.json", "--json"]).json().per_exchange[1].score).toBe(
    1,
  );
  expect(pcse(["score", "new.jsonl", "--scorer", "friction", "--json"]).json().total_flagged).toBe(0);
});

test("eval says when the model has seen the sessions", () => {
  const { stdout } = pcse(["eval", "labelled.jsonl", "--scorer", "model.json"]);
  expect(stdout).toContain("was trained on 120 of these 120 sessions");
  expect(stdout).toMatch(/overall +120 +60 +1\.00/);
});

test("eval hides the labels from the scorer, and lists the errors", () => {
  const { stdout } = pcse(["eval", "labelled.jsonl", "--errors", "2"]);
  expect(stdout).not.toContain("was trained on");
  expect(stdout).toMatch(
    /2 of 60 errors.*\nmissed: session s0, exchange .*\n {2}reason: no correction\n {2}person: zorble the thing/,
  );
});

test("cross-validation keeps a project's own word from its model", () => {
  const [{ overall, projects, cross_validated }] = pcse([
    "eval",
    "labelled.jsonl",
    "--cross-validate",
    "--json",
  ]).json().evaluations;
  expect([cross_validated, projects.length]).toEqual([true, 2]);
  expect(overall.f1.value).toBeLessThan(0.7);
});

test("bad input says what to do", () => {
  save("bad.jsonl", [{ exchanges: [{ user: "a", assistant: "b", labels: "misread" }] }]);
  save("other.json", [{ name: "x" }]);
  for (const [args, status, message] of [
    [["eval", "new.jsonl"], 1, "has a label"],
    [["eval", "bad.jsonl"], 1, "exchange 1: labels must be a list"],
    [["eval", "labelled.jsonl", "--scorer", "clarification"], 1, "none for clarification"],
    [["score", "new.jsonl", "--scorer", "other.json"], 1, "other.json: This is not a model"],
    [["train", "labelled.jsonl", "--out", "model.txt"], 2, "must end in .json"],
  ]) {
    expect(pcse(args)).toMatchObject({ status, stderr: expect.stringContaining(message) });
  }
});
