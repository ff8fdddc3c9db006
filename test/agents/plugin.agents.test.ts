import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cliPath, repoPath } from "../support/cli.ts";
import { addRules, briefingsIn, timesIn } from "./support/rules.ts";
import { type Sandbox, startSandbox, writeFiles } from "./support/sandbox.ts";

const TIMEOUT = 300_000;

/** Installs the plugin from this clone, with no pcse on the PATH. */
async function withPlugin() {
  const box = await startSandbox("claude-code");
  rmSync(join(box.env.PATH, "pcse"));
  const succeeds = async (program: string, ...args: string[]) => {
    const { status, stdout, stderr } = await box.run(program, args);
    expect(status, stdout + stderr).toBe(0);
    return stdout;
  };
  const claude = (...args: string[]) => succeeds("claude", ...args);
  await claude("plugin", "marketplace", "add", repoPath(""));
  await claude("plugin", "install", "pcse@pcse");
  return { box, claude, pcse: (...args: string[]) => succeeds("node", cliPath, ...args) };
}

const lastTurn = (box: Sandbox) => box.requests.findLast(({ tools }) => tools.length > 0);

test(
  "the plugin is valid, runs each hook, is seen by doctor, and stands down beside pcse install",
  async () => {
    const { box, claude, pcse } = await withPlugin();
    for (const folder of ["", "plugins/pcse"]) {
      expect(await claude("plugin", "validate", repoPath(folder))).toMatch(/Validation passed\s*$/);
    }
    const { rule, subject } = addRules(box);
    const fired = (event: string) =>
      readFileSync(join(box.env.PCSE_HOME, "hooks.log"), "utf8").split(`Z ${event} claude-code`).length - 1;
    const installedBy = async () => JSON.parse(await pcse("doctor", "--json")).tools[0].installed_by;

    await claude("-p", `Make a ${subject} for the shop`);
    expect([briefingsIn(lastTurn(box)), timesIn(lastTurn(box), rule)]).toEqual([1, 1]);
    expect(await installedBy()).toEqual(["plugin"]);

    await pcse("install", "claude-code", "--yes");
    await claude("-p", `Make a ${subject} for the shop`);
    expect([briefingsIn(lastTurn(box)), timesIn(lastTurn(box), rule)]).toEqual([1, 1]);
    expect([fired("start"), fired("prompt")]).toEqual([2, 2]);
    expect(await installedBy()).toEqual(["settings", "plugin"]);

    await box.run("claude", ["-p", `Make a ${subject} for the shop`], { env: { PCSE_REFLECTING: "1" } });
    expect([briefingsIn(lastTurn(box)), timesIn(lastTurn(box), rule), fired("start")]).toEqual([0, 0, 2]);
  },
  TIMEOUT,
);

test(
  "the plugin's skill drafts a rule inside the session, through the MCP server",
  async () => {
    const { box, claude, pcse } = await withPlugin();
    const said = ["why is the lock file in this diff?", "please revert the lock file, nothing changed there"];
    const sessions = said.map((user, index) => ({
      session_id: `s${index}`,
      started_at: `2026-03-0${index + 1}T09:00:00Z`,
      exchanges: [
        { user: "Add a discount field", assistant: "Done." },
        { user, assistant: "Sorry." },
      ],
    }));
    // Enough other talk to pass the size at which Claude Code would show its model only a preview of the packet.
    const word = (seed: number) =>
      ((seed * 2654435761) % 2 ** 31).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
    const talk = (turn: number) =>
      `please look at ${Array.from({ length: 24 }, (_, at) => word(turn * 24 + at + 1)).join(" ")}`;
    for (let turn = 0; turn < 240; turn++)
      sessions[turn % 2].exchanges.push({ user: talk(turn), assistant: "Done." });
    writeFiles(box.root, { "history.jsonl": sessions.map((each) => `${JSON.stringify(each)}\n`).join("") });
    await pcse("scan", join(box.root, "history.jsonl"));

    const text = "Leave the lock file alone unless a dependency changes";
    const names = ["packet", "answer"].map((step) => `mcp__plugin_pcse_pcse__reflect_${step}`);
    box.answerWith(({ tools, latest, text: all }) => {
      if (tools.length === 0 || latest.includes("proposed")) return undefined;
      if (!tools.includes(names[0])) return { tool: "ToolSearch", args: { query: `select:${names}` } };
      const packet_id = /packet_id\W+(\w{8})\b/.exec(latest)?.[1];
      if (!packet_id) return { tool: "reflect_packet", args: {} };
      const numberOf = (words: string) => Number(/(\d+)\D*$/.exec(all.slice(0, all.lastIndexOf(words)))?.[1]);
      const cites = said.map((words) => ({ n: numberOf(words), words }));
      return {
        tool: "reflect_answer",
        args: { packet_id, answer: { rules: [{ text, kind: "rule", cites }] } },
      };
    });
    await claude("-p", "--max-turns", "6", "--permission-mode", "default", "/pcse:reflect");

    expect(box.requests.find(({ latest }) => latest.includes(said[0])).latest.length).toBeGreaterThan(50_000);
    expect(lastTurn(box).text).toContain("`pcse review` in a terminal");
    expect(await pcse("rules", "--json")).toContain(text);
  },
  TIMEOUT,
);
