import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { cliPath, scratchCli } from "../../../test/support/cli.ts";
import { startModelServer } from "../../../test/support/model-server.ts";

function startChat(env: object, args: string[] = []) {
  const cli = scratchCli();
  const child = spawn(process.execPath, [cliPath, "chat", ...args], {
    cwd: cli.home,
    env: { ...cli.env, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  const seen = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      seen[name] += chunk;
    });
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...seen }));
  const scored = () => cli.pcse(["export", "-"]).json().dimensions.friction?.sessions;
  return { ...cli, child, seen, ended, scored };
}

test("with no key it shows what it learned and the prompt that it would send", () => {
  const { pcse } = scratchCli();
  const { status, stdout, stderr } = pcse(["chat"], {
    input: "\ufeff我喜欢简短结论。\r\n\r\n解释 attention。",
  });
  expect(status).toBe(0);
  expect(stderr).toContain("OPENAI_API_KEY");
  expect(stdout).toMatch(/learned +STYLE\.CONCISE\.HIGH/);
  expect(stdout).toMatch(/Notes from PCSE.*\n.*concise.*\n.*\n.*解释 attention。/);
  expect(pcse(["brief"]).stdout).toContain("concise");
});

test("it briefs the model, keeps the history, takes feedback, and counts each message once", async () => {
  const model = await startModelServer({ steps: ["Understood.", "It weighs tokens."] });
  const { child, ended, pcse, scored } = startChat(model.env, ["--json"]);
  child.stdin.end(
    "I prefer short answers.\n/etc/hosts: explain it.\n/bad Always explain step by step.\n/quit\nUnsent\n",
  );
  const { status, stdout } = await ended;
  const [first, second, feedback, session, ...rest] = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect([status, rest]).toEqual([0, []]);
  expect(first).toMatchObject({ type: "turn", text: "Understood.", candidates: [{ outcome: "long_term" }] });
  expect(model.requests[1]?.body.instructions).toBe(second.briefing);
  expect(JSON.stringify(model.requests[1]?.body.input)).toMatch(/short answers.*Understood.*hosts/);
  expect(feedback.rated).toEqual([second.lines[0].id]);
  expect(session).toMatchObject({ type: "session", scores: { friction: { total_exchanges: 2 } } });
  expect(scored()).toHaveLength(1);
  expect(pcse(["rules", "--json"]).json()).toMatchObject([{ times: 1 }, { times: 1 }]);
});

test("a failed answer is reported, the chat goes on, and no answer can drive the terminal", async () => {
  const escapes = "a\u001b]0;title\u0007 b\u001b]52;c; cGFzdGU=\u0007 \u009b2J c\u001b[2J\u202e end";
  const model = await startModelServer({ steps: [{ status: 400, message: "\u001b[2JNo." }, escapes] });
  const { child, ended } = startChat(model.env);
  child.stdin.end("One\nTwo\n");
  const { status, stdout, stderr } = await ended;
  expect(status).toBe(1);
  expect(stderr).toMatch(/error: .*No\./);
  expect(stdout).toMatch(/end\n.*Session saved/s);
  expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test.each(["SIGINT", "SIGTERM", "SIGHUP"] as const)(
  "%s in the middle of an answer saves the session",
  async (signal) => {
    const model = await startModelServer({ steps: [{ text: "Half an answer", end: "stall" }] });
    const { child, seen, ended, scored } = startChat(model.env);
    child.stdin.write("Explain attention.\nNever sent\n");
    await expect.poll(() => seen.stdout, { timeout: 60_000 }).toContain("Half an answer");
    child.kill(signal);
    await ended;
    expect(scored()).toMatchObject([{ source: "pcse-chat", total_exchanges: 1 }]);
  },
);

test("a closed pipe saves the session", async () => {
  const model = await startModelServer();
  const { child, seen, ended, scored } = startChat(model.env);
  child.stdin.write("Hello\n");
  await expect.poll(() => seen.stdout, { timeout: 60_000 }).toContain("世界.\n\n");
  child.stdout.destroy();
  child.stdin.write("Again\n");
  await ended;
  expect(scored()).toMatchObject([{ total_exchanges: 2 }]);
});

test("a proposal shapes the prompt once it is accepted, and /why says why", () => {
  const { pcse } = scratchCli();
  const chat = (...lines: string[]) => pcse(["chat"], { input: lines.join("\n") });
  const first = chat("From now on, never touch the migrations.", "Fix the migrations").stdout;
  expect(first).not.toContain("Their rule");
  const accept = /\/accept \w+/.exec(first)?.[0] ?? "";
  const { stdout, stderr } = chat(
    "/why",
    accept,
    "Fix the migrations",
    "Fix the migrations again",
    "/why",
    "/nope",
  );
  expect(stdout).toMatch(/│ - Their rule: .*migrations.*as before.*active +Their rule: .*relevance/s);
  expect(stderr).toMatch(/Send a message first.*no command \/nope/s);
});
