import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, symlinkSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { playAgent, writeFile } from "./support/agents.ts";

const RULE = "Never touch the migrations folder.";
const chat = (cwd: string, ...prompts: string[]) => ({ id: randomUUID(), cwd, prompts });

function repository(folder: string, remote: string) {
  writeFile(join(folder, ".git/config"), `[remote "origin"]\n\turl = ${remote}\n`);
  return folder;
}

/** Installs from a copy of the CLI, in a folder whose name a shell would take apart. */
function installed(tool) {
  const { home, env, pcse } = scratchCli();
  const copy = join(scratchFolder(), `my "tools" & it's $HOME`);
  cpSync(repoPath("apps/cli/dist"), join(copy, "dist"), { recursive: true });
  symlinkSync(repoPath("apps/cli/node_modules"), join(copy, "node_modules"));
  const args = [join(copy, "dist/pcse.js"), "install", tool, "--yes"];
  const { status, stderr } = spawnSync(process.execPath, args, { env, cwd: home, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  const shop = repository(join(home, "my-work/shop"), "git@example.com:acme/shop.git");
  return { home, pcse, shop, agent: playAgent(tool, home) };
}

describe.each(["claude-code", "codex", "gemini", "cursor"])("%s", (tool) => {
  it("learns a rule over several sessions, and briefs the next one in that project only", async () => {
    const { home, pcse, shop, agent } = installed(tool);
    expect(await agent.session(chat(shop, "Add a price column.", RULE))).toBe("");
    expect(await agent.session(chat(shop, `Rename the cart table. ${RULE}`))).toBe("");
    const [proposal] = pcse(["rules", "--json"]).json();
    expect(proposal).toMatchObject({
      status: "proposed",
      sessions: 2,
      text: expect.stringContaining("migrations"),
    });
    expect(pcse(["rules", "accept", proposal.id]).status).toBe(0);

    const briefed = chat(shop, "Sort the imports.");
    const briefing = await agent.session(briefed);
    expect(briefing).toContain("migrations");
    expect(agent.start(briefed, "compact")).toBe(briefing);

    // It was in that session's transcript as the tool saves it, and here the person pastes it.
    await agent.session(chat(shop, `${briefing}\n\nSort the routes.`));
    expect(pcse(["rules", "--json"]).json()).toMatchObject([{ id: proposal.id, times: 2, sessions: 2 }]);

    const subfolder = join(shop, "src/cart");
    mkdirSync(subfolder, { recursive: true });
    const worktree = join(home, "new-branch");
    writeFile(join(worktree, ".git"), `gitdir: ${shop}/.git/worktrees/new-branch\n`);
    writeFile(join(shop, ".git/worktrees/new-branch/commondir"), "../..\n");
    const clone = repository(join(home, "second-clone"), "https://example.com/acme/shop");
    const namesake = repository(join(home, "theirs/shop"), "git@example.com:rival/shop.git");
    const briefingIn = (cwd: string) => agent.start({ ...briefed, cwd }, "compact");
    expect([subfolder, worktree, clone, namesake, home].map(briefingIn)).toEqual([
      briefing,
      briefing,
      briefing,
      "",
      "",
    ]);

    expect(pcse(["impact", "--json"]).json()).toMatchObject({
      rules: [{ before: { times: 2, sessions: 2 }, after: { times: 0, sessions: 2 } }],
      observed: { verdict: "too little data", sessions: { a: 2, b: 2 } },
    });
    const doctor = pcse(["doctor", "--json"]).json();
    expect(doctor).toMatchObject({ problems: [], store: { sessions: 4, active: 1 } });
    expect(doctor.tools.filter((each) => each.installed)).toMatchObject([
      { tool, last_start: expect.any(String), last_end: expect.any(String) },
    ]);

    expect(pcse(["uninstall", tool, "--yes"]).status).toBe(0);
    expect(existsSync(agent.settingsPath)).toBe(false);
  });

  it("catches up on a session even if no end ever fires", async () => {
    const { pcse, shop, agent } = installed(tool);
    const killed = chat(shop, RULE);
    agent.start(killed);
    agent.write(killed);
    await agent.untilScanned(() => agent.start(chat(shop)));
    expect(pcse(["rules", "--json"]).json()).toMatchObject([{ evidence: [{ session_id: killed.id }] }]);
  });
});

it("takes the project from the hook where the transcript's path cannot tell it", async () => {
  const { home, pcse, agent } = installed("cursor");
  await agent.session(chat(repository(join(home, "商店"), "git@example.com:acme/tea.git"), RULE));
  expect(pcse(["rules", "--json"]).json()).toMatchObject([{ project: "example.com/acme/tea" }]);
});

it("tells the person of proposals, and points out rules that are written down and still repeated", async () => {
  const { pcse, shop, agent } = installed("claude-code");
  await agent.session(chat(shop, RULE));
  const second = chat(shop, "Always run the linter before you commit.");
  expect(agent.fire("start", second)).toEqual({ systemMessage: expect.stringContaining("pcse review") });
  pcse(["rules", "accept", pcse(["rules", "--json"]).json()[0].id]);

  writeFile(join(shop, "CLAUDE.md"), "- Always run the linter before you commit.\n");
  utimesSync(join(shop, "CLAUDE.md"), 0, 0);
  await agent.session(second);
  await agent.session(chat(shop, RULE));
  const { still_repeated } = pcse(["impact", "--json"]).json();
  expect(still_repeated).toMatchObject([
    { text: expect.stringContaining("migrations"), written_in: "briefing", times_since: 1 },
    { text: expect.stringContaining("linter"), written_in: join(shop, "CLAUDE.md"), times_since: 1 },
  ]);
  expect(pcse(["impact"]).stdout).toContain("In the briefing, and said once in sessions that had it.");
});

it("shows the change and a first briefing from the history, and asks", () => {
  const { home, pcse } = scratchCli();
  const agent = playAgent("claude-code", home);
  const original = `{\n  "env": { "TOKEN": "ghp_${"a1B2".repeat(9)}" }\n}\n`;
  const settings = () => readFileSync(agent.settingsPath, "utf8");
  writeFile(agent.settingsPath, original);
  agent.write(chat(home, "我喜欢简短结论。"));

  const declined = pcse(["install", "claude-code"], { input: "n\n" });
  expect(declined.stdout).toMatch(/^\+ .*hook start --tool claude-code[\s\S]*Notes from PCSE/m);
  expect(declined.stdout).not.toContain("a1B2");
  expect(pcse(["install", "claude-code"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("--yes"),
  });
  expect(settings()).toBe(original);

  expect(pcse(["install", "claude-code", "--json"], { input: "y\n" }).json().changed).toBe(true);
  expect(agent.start(chat(home))).toContain("Notes from PCSE");
  expect(pcse(["install", "claude-code", "--json"]).json()).toMatchObject({
    installed: true,
    changed: false,
  });
  pcse(["uninstall", "claude-code"], { input: "y\n" });
  expect(settings()).toBe(original);
});
