import { expect, test } from "vitest";
import { startSandbox } from "./support/sandbox.ts";

test("the sandbox has only loopback, none of our variables, and only the agent asked for", async () => {
  process.env.SET_OUTSIDE = "1";
  const { run } = await startSandbox("codex");
  expect((await run("ip", ["-brief", "address", "show", "up"])).stdout).toMatch(/^lo .*\n$/);
  expect((await run("env")).stdout).not.toContain("SET_OUTSIDE");
  const { stdout } = await run("which", ["claude", "codex", "gemini", "opencode", "copilot"]);
  expect(stdout).toMatch(/^\S+\/codex\n$/);
});
