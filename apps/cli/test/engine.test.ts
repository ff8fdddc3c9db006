import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, jsonLines } from "../../../packages/transcripts/test/support.ts";
import { scratchCli } from "../../../test/support/cli.ts";

test("this Node knows the flags that a long history sets", () => {
  const session = { exchanges: [{ user: "Tidy the parser", assistant: "Done." }] };
  const folder = folderOf({ "history.jsonl": jsonLines([session, session]) + " ".repeat(33 * 2 ** 20) });
  const { stdout, stderr } = scratchCli().pcse(["run", join(folder, "history.jsonl")]);
  expect(stderr).toBe("");
  expect(stdout).toContain("2 sessions");
});
