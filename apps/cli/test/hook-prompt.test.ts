import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { scratchCli } from "../../../test/support/cli.ts";
import { writeFile } from "./support/agents.ts";

const RULE = "Use dayjs for dates, never moment";

function withRule() {
  const cli = scratchCli();
  cli.pcse(["rules", "add", RULE]);
  const hook = (event: string, payload: object, env = {}) => {
    const input = JSON.stringify({ session_id: "s1", cwd: cli.home, ...payload });
    const { status, stdout, stderr } = cli.pcse(["hook", event, "--tool", "claude-code"], { input, env });
    expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
    return stdout;
  };
  return { ...cli, hook };
}

it("gives a rule again with a correction, counts it as broken, and never gives it once it is forgotten", () => {
  const { pcse, hook, env } = withRule();
  expect(hook("start", { source: "startup" })).toContain(RULE);
  expect(hook("prompt", { prompt: "Sort the orders by date" })).toBe("");
  expect(JSON.parse(hook("prompt", { prompt: "No, I told you to use dayjs" })).hookSpecificOutput).toEqual({
    hookEventName: "UserPromptSubmit",
    additionalContext: expect.stringContaining(RULE),
  });
  expect(pcse(["impact"]).stdout).toMatch(
    /Given, and still broken\n +Use dayjs.*\n.*corrected the agent on it once/,
  );

  const [{ id }] = pcse(["impact", "--json"]).json().reminded;
  expect(pcse(["rules", "forget", id]).status).toBe(0);
  expect(hook("prompt", { session_id: "s2", prompt: "Use dayjs here" })).toBe("");
  expect(readFileSync(join(env.PCSE_HOME, "briefings.json"), "utf8")).not.toContain("dayj");
});

it("leaves out a rule that the project's CLAUDE.md holds", () => {
  const { pcse, hook, home } = withRule();
  const cwd = join(home, "shop");
  writeFile(join(cwd, ".git/config"), "");
  writeFile(join(cwd, "CLAUDE.md"), `- ${RULE}\n`);
  const session = { session_id: "old", cwd, exchanges: [{ user: "Add a field", assistant: "Done." }] };
  writeFile(join(home, "history.jsonl"), JSON.stringify(session));
  pcse(["scan", join(home, "history.jsonl")]);
  const prompt = "Sort the orders by date";
  expect(hook("prompt", { cwd, prompt })).toBe("");
  expect(hook("prompt", { prompt })).toContain(RULE);
});

it("does nothing at all in a session that reflect started", () => {
  const { hook, env } = withRule();
  const before = readdirSync(env.PCSE_HOME);
  const outputs = ["start", "prompt", "end"].map((event) =>
    hook(event, { prompt: "Use dayjs" }, { PCSE_REFLECTING: "1" }),
  );
  expect(outputs).toEqual(["", "", ""]);
  expect(readdirSync(env.PCSE_HOME)).toEqual(before);
});
