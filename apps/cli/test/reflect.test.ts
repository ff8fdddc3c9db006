import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { historyFolder, session } from "../../../packages/core/test/memory/history.ts";
import { cliPath, scratchCli } from "../../../test/support/cli.ts";
import { scratchFolder } from "../../../test/support/scratch.ts";

const RULE = "Leave the lock file alone unless a dependency changes";
const ANSWER = {
  rules: [{ text: RULE, kind: "rule", cites: [2, 4].map((n) => ({ n, words: "the lock file" })) }],
};

/** The PATH holds Node and, if there is a script, a stand-in for Claude Code that runs it. */
function setUp(script?: string) {
  const cli = scratchCli();
  const [bin, work] = [scratchFolder(), scratchFolder()];
  symlinkSync(process.execPath, join(bin, "node"));
  if (script) writeFileSync(join(bin, "claude"), `#!${process.execPath}\n${script}`, { mode: 0o755 });
  const history = historyFolder([
    session(1, ["Add the cart", "Why is the lock file in this diff?"]),
    session(2, ["Add the checkout", "revert the lock file"]),
  ]);
  const env = { PATH: bin, WORK: work };
  const pcse = (args, more = {}) => cli.pcse(args, { ...more, env: { ...env, ...more.env } });
  return { pcse, history, work, home: cli.home, env: { ...cli.env, ...env } };
}

test("by paste: writes a packet and stores nothing, then takes the answer out of a chat's prose", () => {
  const { pcse, history, work, env } = setUp();
  const packet = join(work, "packet.json");
  const written = pcse(["reflect", history, "--packet", packet, "--paste"]);
  expect(written.stdout).toBe(`${JSON.parse(readFileSync(packet, "utf8")).prompt}\n`);
  expect(written.stderr).toContain("4 messages that you typed, from 2 sessions");
  expect(existsSync(join(env.PCSE_HOME, "pcse.db"))).toBe(false);

  const answer = join(work, "answer.txt");
  const reply = `Here you are:\r\n\`\`\`json\r\n${JSON.stringify(ANSWER)}\r\n\`\`\``;
  writeFileSync(answer, reply.slice(0, -20));
  const cut = pcse(["reflect", "--packet", packet, "--answer", answer]);
  expect([cut.status, cut.stderr]).toEqual([1, expect.stringMatching(/answer\.txt: The answer is cut off/)]);
  expect(pcse(["rules", "--json"]).json()).toEqual([]);

  writeFileSync(answer, `\ufeff${reply}`, "utf16le");
  expect(pcse(["reflect", "--packet", packet, "--answer", answer]).stdout).toContain(RULE);
  expect(pcse(["rules", "--json"]).json()).toMatchObject([{ text: RULE, status: "proposed", sessions: 2 }]);
});

test("writes no packet over another file, and wants a packet with an answer", () => {
  const { pcse, history, work } = setUp();
  const file = join(work, "conversations.json");
  writeFileSync(file, "[]");
  expect(pcse(["reflect", history, "--packet", file]).stderr).toContain("is no packet");
  expect(pcse(["reflect", "--packet", file, "--answer", file]).stderr).toMatch(
    /conversations\.json: This is not a packet/,
  );
  expect(pcse(["reflect", "--answer", file]).status).toBe(2);
});

test("says so where no agent is installed", () => {
  const { pcse, history } = setUp();
  expect(pcse(["reflect", history, "--yes"]).stderr).toContain("No agent is installed");
  expect(pcse(["reflect", history, "--yes", "--with", "codex"]).stderr).toContain("Codex is not installed");
});

describe.skipIf(process.platform === "win32")("with a stand-in for an agent", () => {
  const NOTES_ITS_INPUT =
    'const fs = require("fs"); fs.writeFileSync(process.env.WORK + "/input", fs.readFileSync(0));';
  const printing = (result) =>
    `${NOTES_ITS_INPUT} console.log(${JSON.stringify(JSON.stringify({ type: "result", ...result }))})`;
  const HANGS = `const child = require("child_process").spawn(process.execPath, ["-e", "setInterval(() => {}, 1000)"]);
    require("fs").writeFileSync(process.env.WORK + "/pids", process.pid + " " + child.pid);`;

  /** A killed process may linger as a zombie until its new parent collects it. */
  function isRunning(pid) {
    try {
      process.kill(Number(pid), 0);
      return !existsSync("/proc") || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
    } catch {
      return false;
    }
  }

  test("sends nothing without consent, and says what would go and what might be billed", () => {
    const { pcse, history, work } = setUp(printing({ structured_output: ANSWER }));
    const refused = pcse(["reflect", history], { env: { ANTHROPIC_API_KEY: "made-up" } });
    expect(refused.stderr).toMatch(
      /To Claude Code.*4 messages.*\d+ tokens.*ANTHROPIC_API_KEY.*--yes.*--packet/s,
    );
    expect([refused.status, existsSync(join(work, "input"))]).toEqual([1, false]);

    const { proposed } = pcse(["reflect", history, "--yes", "--json"]).json();
    expect(proposed).toMatchObject([{ text: RULE, status: "proposed" }]);
    expect(readFileSync(join(work, "input"), "utf8")).toContain("revert the lock file");
  });

  test.each([
    ["Not logged in · Please run /login", "is not logged in"],
    ["You've hit your limit · resets 3pm", "is rate-limited"],
    ["Prompt is too long", "smaller --budget"],
  ])("explains the failure: %s", (result, explanation) => {
    const { pcse, history } = setUp(printing({ is_error: true, result }));
    const { status, stderr } = pcse(["reflect", history, "--yes"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining(explanation)]);
  });

  test("times out", () => {
    const { pcse, history } = setUp(HANGS);
    expect(pcse(["reflect", history, "--yes", "--timeout", "1"]).stderr).toContain("no answer in time");
  });

  test("leaves no process after Ctrl-C", async () => {
    const { history, work, env } = setUp(HANGS);
    const running = spawn(process.execPath, [cliPath, "reflect", history, "--yes"], { env });
    const pids = () => readFileSync(join(work, "pids"), "utf8").split(" ");
    await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([true, true]), { timeout: 60_000 });
    running.kill("SIGINT");
    expect(await once(running, "exit")).toEqual([130, null]);
    await vi.waitFor(() => expect(pids().map(isRunning)).toEqual([false, false]), { timeout: 30_000 });
  });
});
