import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { writeBriefings } from "@pcse/hooks/internal";
import Database from "libsql";
import { expect, it, vi } from "vitest";
import { cliPath, scratchCli } from "../../../test/support/cli.ts";
import { writeFile } from "./support/agents.ts";

const START = ["hook", "start", "--tool", "claude-code"];
const input = JSON.stringify({ session_id: "s1", cwd: "/srv/shop", source: "startup" });
const briefed = { status: 0, stdout: expect.stringContaining("Be brief") };

function prepared() {
  const cli = scratchCli();
  writeBriefings(cli.env.PCSE_HOME, { briefings: [{ text: "Be brief" }], proposals: 0 });
  const inHome = (name: string) => join(cli.env.PCSE_HOME, name);
  return { ...cli, inHome, log: () => readFileSync(inHome("hooks.log"), "utf8") };
}

it.each(["hook", "hook start", "hook end --tool", "hook start --tool vim", "hook stop --tool codex"])(
  "exits 0, prints nothing and logs the mistake for: %s",
  (line) => {
    const { pcse, log } = prepared();
    expect(pcse(line.split(" "), { input })).toMatchObject({ status: 0, stdout: "" });
    expect(log()).toContain("usage: pcse hook start|prompt|end");
  },
);

it.each(["", "not JSON", "null", `\uFEFF${input}\r\n`, '{"cwd":"\\u0000"}'])(
  "briefs on the input %j",
  (payload) => {
    expect(prepared().pcse([...START, "--from-a-later-version"], { input: payload })).toMatchObject(briefed);
  },
);

it.each([input, ""])("does not wait for an input that never closes, after %j", async (payload) => {
  const child = spawn(process.execPath, [cliPath, ...START], { env: prepared().env });
  child.stdin.write(payload);
  const [stdout, [status]] = await Promise.all([text(child.stdout), once(child, "exit")]);
  expect({ status, stdout }).toEqual(briefed);
});

it("reads a payload that is longer than a pipe holds, with characters that its chunks cut", () => {
  const payload = `{"pasted":"${"茶".repeat(400_000)}","source":"resume","session_id":"茶"}`;
  const { pcse, log } = prepared();
  expect(pcse(START, { input: payload })).toMatchObject({ ...briefed, stderr: "" });
  expect(log()).toContain("start claude-code resume");
});

it("exits 0 when nobody reads its output", async () => {
  const child = spawn(process.execPath, [cliPath, ...START], { env: prepared().env });
  child.stdout.destroy();
  child.stderr.destroy();
  child.stdin.end(input);
  expect(await once(child, "exit")).toEqual([0, null]);
});

it("exits 0 with no home, and with a file where its home should be", () => {
  const { home, pcse } = scratchCli();
  writeFile(join(home, "file"), "");
  expect(pcse(START, { input })).toMatchObject({ status: 0, stdout: "" });
  for (const event of ["start", "end"]) {
    const args = ["hook", event, "--tool", "codex", "--home", join(home, "file")];
    expect(pcse(args, { input })).toMatchObject({ status: 0, stdout: "" });
  }
});

it("briefs while the store is locked", () => {
  const { pcse, inHome } = prepared();
  const store = new Database(inHome("pcse.db"));
  store.exec("BEGIN EXCLUSIVE");
  expect(pcse(START, { input })).toMatchObject(briefed);
  store.close();
});

it("briefs from a damaged store, logs the failed scan, and leaves doctor to tell", async () => {
  const { pcse, inHome, log } = prepared();
  writeFile(inHome("pcse.db"), "no database ".repeat(1000));
  expect(pcse(["hook", "end", "--tool", "claude-code"], { input })).toMatchObject({ status: 0, stdout: "" });
  await vi.waitUntil(() => log().includes("error: scan:"), { timeout: 60_000 });
  expect(pcse(START, { input })).toMatchObject(briefed);
  expect(pcse(["doctor"])).toMatchObject({ status: 1, stdout: expect.stringContaining("pcse.db") });
});

it("leaves Cursor's sessions to Cursor's own hook", () => {
  const { pcse } = prepared();
  const fromCursor = JSON.stringify({ conversation_id: "c1", workspace_roots: ["/srv/shop"] });
  const env = { CURSOR_VERSION: "3.20", CURSOR_PROJECT_DIR: "/srv/shop" };
  expect(pcse(START, { input: fromCursor }).stdout).toBe("");
  expect(pcse(START, { input, env }).stdout).toBe("");
  expect(pcse(["hook", "start", "--tool", "cursor"], { input: fromCursor, env })).toMatchObject(briefed);
});

it("withholds only once asked to", () => {
  const { pcse } = prepared();
  expect(pcse(["impact", "--withhold", "50"]).status).toBe(2);
  expect(pcse(["impact", "--withhold", "99.9999%", "--json"]).json().withhold_share).toBeCloseTo(1);
  expect(pcse(START, { input }).stdout).toBe("");
  expect(pcse(["impact", "--withhold", "off"]).stdout).toContain("Every session is briefed");
  expect(pcse(START, { input: input.replace("s1", "s2") })).toMatchObject(briefed);
});
