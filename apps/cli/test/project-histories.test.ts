import { cpSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";

const fixture = (path: string) => repoPath(`packages/transcripts/test/fixtures/${path}`);

test("a project's own histories are listed and read from within it, and not from elsewhere", () => {
  const { pcse, home } = scratchCli();
  const [project, cwd] = [join(home, "shop"), join(home, "shop", "src")];
  for (const folder of [cwd, join(project, ".git")]) mkdirSync(folder, { recursive: true });
  cpSync(fixture("specstory"), join(project, ".specstory", "history"), { recursive: true });
  cpSync(fixture("pi"), join(home, ".pi", "agent", "sessions"), { recursive: true });

  expect(pcse(["doctor"], { cwd }).stdout).toContain(
    `SpecStory: 2 files in ${join(project, ".specstory", "history")}`,
  );
  expect(pcse(["scan", "--json"], { cwd }).json()).toMatchObject({ sessions_added: 3, problems: [] });
  expect(pcse(["doctor", "--json"]).json().found).toMatchObject([{ source: "pi", files: 1 }]);
});
