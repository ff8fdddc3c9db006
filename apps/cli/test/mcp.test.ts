import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, onTestFinished, test } from "vitest";
import { cliPath, repoPath, scratchCli } from "../../../test/support/cli.ts";

const RULE = "Never edit applied migrations";

async function connect() {
  const cli = scratchCli();
  const cwd = join(cli.home, "shop");
  mkdirSync(cwd);
  const client = new Client({ name: "test", version: "1" });
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [cliPath, "mcp"], env: cli.env, cwd }),
  );
  onTestFinished(() => client.close());
  const call = async (name: string, input: Record<string, unknown> = {}) => {
    const result = await client.callTool({ name, arguments: input });
    return { ...result, text: result.content.map((part) => ("text" in part ? part.text : "")).join("") };
  };
  return { ...cli, client, call };
}

test("a proposed rule reaches the agent only once the person accepts it, and only in its project", async () => {
  const { client, call, pcse } = await connect();
  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    "get_briefing",
    "get_state",
    "propose_rule",
    "reflect_packet",
    "reflect_answer",
  ]);

  const task = "Fix the migrations";
  for (const extra of [{}, { status: "active", action: "accept" }, { text: `Always: ${RULE}` }]) {
    expect((await call("propose_rule", { text: RULE, ...extra })).structuredContent).toMatchObject({
      status: "proposed",
    });
  }
  expect((await call("get_briefing", { task })).text).not.toContain("migrations");
  expect((await call("get_state")).text).not.toContain("migrations");

  const proposal = pcse(["rules", "--json"])
    .json()
    .find(({ text }: { text: string }) => text === RULE);
  expect(proposal).toMatchObject({ status: "proposed", project: "shop" });
  pcse(["rules", "accept", proposal.id]);
  expect((await call("get_briefing", { task })).text).toContain(RULE);
  expect((await call("get_briefing", { task, project: "blog" })).text).not.toContain(RULE);
});

test("an agent cannot bring back what the person rejected or forgot", async () => {
  const { call, pcse } = await connect();
  const propose = () => call("propose_rule", { text: RULE, global: true });
  const { id } = (await propose()).structuredContent as { id: string };
  pcse(["rules", "reject", id]);
  expect((await propose()).structuredContent).toMatchObject({ id, status: "rejected" });
  pcse(["rules", "forget", id]);
  expect(await propose()).toMatchObject({ isError: true, text: expect.stringContaining("forgotten") });
  expect(await call("propose_rule", { text: 5 })).toMatchObject({ isError: true });
  expect(pcse(["rules", "--json"]).json()).toEqual([]);
});

test("the state of a long history is small, and has the hashes that an export has", async () => {
  const { call, pcse } = await connect();
  expect(JSON.parse((await call("get_state")).text)).toMatchObject({
    sessions: 0,
    dimensions: {},
    rules: [],
  });
  pcse(["scan", repoPath("apps/cli/example/history.jsonl")]);
  const { text, structuredContent } = await call("get_state");
  const { friction } = pcse(["export", "-"]).json().dimensions;
  expect(structuredContent).toMatchObject({
    sessions: friction.sessions.length,
    dimensions: { friction: { hash: friction.hash } },
  });
  expect(text.length).toBeLessThan(3000);
});

test("a script that closes its input at once still gets every answer", () => {
  const clientInfo = { name: "script", version: "1" };
  const input = [
    { id: 1, method: "initialize", params: { protocolVersion: "2025-06-18", capabilities: {}, clientInfo } },
    { method: "notifications/initialized" },
    { id: 2, method: "tools/call", params: { name: "get_briefing", arguments: {} } },
    { id: 3, method: "tools/call", params: { name: "get_state", arguments: {} } },
  ].map((message) => `${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const { status, stdout } = scratchCli().pcse(["mcp"], { input: input.join("") });
  const answers = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(
    answers
      .filter(({ result }) => result && !result.isError)
      .map(({ id }) => id)
      .sort(),
  ).toEqual([1, 2, 3]);
  expect(status).toBe(0);
});
