import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { HISTORY, writeSession } from "../../../packages/core/test/memory/history.ts";
import { scratchCli } from "../../../test/support/cli.ts";

it("shows the briefing, and stores no history until the person agrees", () => {
  const { pcse, env } = scratchCli();
  for (const session of HISTORY)
    writeSession(join(env.CLAUDE_CONFIG_DIR, "projects/shop"), session, `${session.session_id}.jsonl`);
  const install = (input: string) => pcse(["install", "claude-code", "--json"], { input }).json();

  expect(install("n\n")).toMatchObject({ changed: false, briefing: expect.stringContaining("short") });
  expect(existsSync(env.PCSE_HOME)).toBe(false);

  pcse(["rules", "add", "Ask before adding a dependency"]);
  const declined = install("n\n");
  expect(declined.briefing).toContain("dependency");
  expect(pcse(["doctor", "--json"]).json().store.sessions).toBe(0);

  expect(install("y\n")).toMatchObject({ changed: true, briefing: declined.briefing });
  expect(pcse(["doctor", "--json"]).json()).toMatchObject({ store: { sessions: 4 }, problems: [] });
});

it("changes no settings beside a damaged store", () => {
  const { pcse, env } = scratchCli();
  mkdirSync(env.PCSE_HOME, { recursive: true });
  writeFileSync(join(env.PCSE_HOME, "pcse.db"), "junk");
  expect(pcse(["install", "claude-code"], { input: "y\n" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is damaged"),
  });
  expect(existsSync(join(env.CLAUDE_CONFIG_DIR, "settings.json"))).toBe(false);
});

it("warns once of a file that the first scan could not read", () => {
  const { pcse, env } = scratchCli();
  const path = writeSession(join(env.CLAUDE_CONFIG_DIR, "projects/shop"), HISTORY[0], "good.jsonl");
  writeFileSync(path.replace("good", "notes"), '{"shopping":["eggs"]}\n');
  const { stderr } = pcse(["install", "claude-code"], { input: "y\n" });
  expect(stderr.match(/warning: .*notes\.jsonl/g)).toHaveLength(1);
});
