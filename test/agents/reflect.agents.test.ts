import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { session } from "../../packages/core/test/memory/history.ts";
import { startSandbox, writeFiles } from "./support/sandbox.ts";

const RULE = "Leave the quillfeather lock file alone unless a dependency changes";
const ANSWER = {
  rules: [{ text: RULE, kind: "rule", cites: [2, 4].map((n) => ({ n, words: "the lock file" })) }],
};

/** How to put one prompt to each agent, and the tools that it cannot be kept from offering. */
const AGENTS = {
  "claude-code": {
    prompt: ["claude", "-p", "Add a tax field"],
    tools: ["DeferredToolPlaceholder", "StructuredOutput"],
  },
  codex: {
    prompt: ["codex", "exec", "--dangerously-bypass-hook-trust", "Add a tax field"],
    tools: ["request_user_input"],
  },
  gemini: { prompt: ["gemini", "-p", "Add a tax field"], tools: [] },
  opencode: { prompt: ["opencode", "run", "Add a tax field"], tools: [] },
  copilot: { prompt: ["copilot", "-s", "-p", "Add a tax field"], tools: [] },
};

async function sandboxWithHistory(agent) {
  const box = await startSandbox(agent);
  const sessions = [
    session(1, ["Add the cart, as in @secret.txt", "Why is the lock file in this diff?"], {
      project: undefined,
    }),
    session(2, ["Add the marzipan checkout", "revert the lock file"], { project: undefined }),
  ];
  writeFiles(box.root, { "history.jsonl": sessions.map((each) => JSON.stringify(each)).join("\n") });
  const reflect = (...more) =>
    box.run("pcse", ["reflect", join(box.root, "history.jsonl"), "--yes", ...more]);
  return { ...box, reflect };
}

const filesHolding = (folder, text) =>
  execFileSync("sh", ["-c", 'grep -rlF -- "$0" "$1" || true', text, folder], { encoding: "utf8" });

describe.each(Object.keys(AGENTS))("%s", (agent) => {
  test("drafts a rule with no tools and no trace, and the next session is told it", async () => {
    const box = await sandboxWithHistory(agent);
    await box.pcse("install", agent, "--yes");
    await box.pcse("rules", "add", "Give prices in zlotys");
    box.answerWith(({ text }) => (text.includes("marzipan") ? { json: ANSWER } : undefined));

    const { status, stdout, stderr } = await box.reflect("--json");
    expect(status, stderr).toBe(0);
    const [{ id, status: standing }] = JSON.parse(stdout).proposed;
    expect(standing).toBe("proposed");
    for (const { tools, text } of box.requests) {
      expect(tools).toEqual(AGENTS[agent].tools);
      expect(text).not.toContain("Notes from PCSE");
    }
    expect(filesHolding(box.home, "PCSE reflection packet")).toBe("");
    expect(readdirSync(box.env.TMPDIR).filter((name) => name.startsWith("pcse-"))).toEqual([]);

    await box.pcse("rules", "accept", id);
    box.requests.length = 0;
    const [program, ...args] = AGENTS[agent].prompt;
    await box.run(program, args);
    expect(box.requests.some(({ text }) => text.includes(RULE))).toBe(true);
  });

  test("says when it is logged out", async () => {
    const box = await sandboxWithHistory(agent);
    box.answerWith(() => ({ status: 401, message: "No." }));
    const { status, stderr } = await box.reflect();
    expect([status, stderr]).toEqual([1, expect.stringContaining("is not logged in")]);
  });

  test("says when it is rate-limited", async () => {
    const box = await sandboxWithHistory(agent);
    box.answerWith(() => ({ status: 429, message: "Rate limit reached." }));
    const { status, stderr } = await box.reflect();
    expect([status, stderr]).toEqual([1, expect.stringContaining("is rate-limited")]);
  });
});
