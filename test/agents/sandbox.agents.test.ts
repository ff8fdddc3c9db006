import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { repoPath } from "../support/cli.ts";
import { startSandbox } from "./support/sandbox.ts";

test("the sandbox has only loopback, none of our variables, and only the agent asked for", async () => {
  process.env.SET_OUTSIDE = "1";
  const { run } = await startSandbox("codex");
  expect((await run("ip", ["-brief", "address", "show", "up"])).stdout).toMatch(/^lo .*\n$/);
  expect((await run("env")).stdout).not.toContain("SET_OUTSIDE");
  const { stdout } = await run("which", ["claude", "codex", "gemini", "opencode", "copilot"]);
  expect(stdout).toMatch(/^\S+\/codex\n$/);
});

test("the hooks page names the versions that are tried", () => {
  const read = (path: string) => readFileSync(repoPath(path), "utf8");
  for (const version of Object.values(JSON.parse(read("test/agents/versions.json"))))
    expect(read("docs/guide/hooks.md")).toContain(` ${version} `);
});
