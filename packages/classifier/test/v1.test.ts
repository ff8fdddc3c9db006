// The fixtures are the two models of release 0.1.0, and what that release made of some written sessions.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { createModelScorer, expectModelFile } from "../src/index.ts";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const sessions = fixture("verdicts-v1.jsonl")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

test.each(["friction", "clarification"] as const)(
  "a %s model of 0.1.0 gives its old verdicts",
  async (name) => {
    const model = expectModelFile(JSON.parse(fixture(`${name}-v1.json`)));
    const scorer = createModelScorer(name, model.checksum, async () => model);
    for (const session of sessions) {
      const verdicts = await scorer.score({ exchanges: session.exchanges });
      expect(verdicts.map(({ score, reason }) => [score, reason])).toEqual(session[name]);
    }
  },
);
