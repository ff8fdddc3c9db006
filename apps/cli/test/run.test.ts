import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { cliPath, repoPath, scratchCli } from "../../../test/support/cli.ts";

const { home, env, pcse } = scratchCli();
const example = repoPath("apps/cli/example/history.jsonl");
const save = (name: string, content: unknown) => {
  mkdirSync(dirname(join(home, name)), { recursive: true });
  writeFileSync(join(home, name), typeof content === "string" ? content : JSON.stringify(content));
  return name;
};

test("with no history, bare pcse shows every feature on the example, says so, and writes nothing", () => {
  const { status, stdout, stderr } = pcse([]);
  expect(status).toBe(0);
  expect(stderr).toContain("bundled example");
  for (const part of [
    /friction +\d+% .*[▁-█]{8}/,
    /Cold start/,
    /Recovery: /,
    /How you work.*You write tersely.*Terms you share: SLW.*What you keep repeating.*Overhead/s,
    /it misread you +\d+%/,
    /its work failed +\d+%/,
    /feature branch.* times, in/,
    /Worst sessions/,
    /tool +claude-code/,
    /style [0-9a-f]{8} +friction [0-9a-f]{8} /,
  ]) {
    expect(stdout).toMatch(part);
  }
  expect(stdout).not.toContain("\x1b");
  expect(existsSync(env.PCSE_HOME)).toBe(false);
});

describe("with no tool's history but a scanned export, bare pcse", () => {
  const own = scratchCli();
  beforeAll(() => void own.pcse(["scan", example]));

  test("shows the stored sessions as it would show their file", () => {
    const { stdout, stderr } = own.pcse([]);
    expect(stderr).toContain("what you have stored");
    expect(stdout).toMatch(/^Read 24 sessions with 133 exchanges from your store/);
    const findings = (screen: string) => screen.slice(screen.indexOf("Overhead"), screen.indexOf("Next"));
    expect(findings(stdout)).toBe(findings(own.pcse([example]).stdout));
  });

  test("takes the filters, and the scorers that the store has", () => {
    const { dimensions } = own.pcse(["--since", "2026-11-20", "--scorer", "friction", "--json"]).json();
    expect(Object.keys(dimensions)).toEqual(["friction"]);
    expect(dimensions.friction.sessions).toHaveLength(2);
    expect(own.pcse(["--project", "none"]).stderr).toContain("None of the 24 stored sessions");
    expect(own.pcse(["--scorer", "rules"]).stderr).toContain("no scores by rules");
  });
});

test("run is the default before a path or a flag, and a mistyped command is wrong usage", () => {
  expect(pcse([example, "--json"]).stdout).toBe(pcse(["--example", "--json"]).stdout);
  expect(pcse(["--json"]).json().format).toBe("pcse-state");
  expect(pcse(["scna"])).toMatchObject({ status: 2, stderr: expect.stringContaining("Did you mean scan?") });
});

test("the order of files never changes the state", () => {
  const files = [3, 1, 2].map((day) =>
    save(`order/${day}.json`, {
      started_at: `2026-03-0${day}T09:00:00Z`,
      exchanges: [{ user: "a", assistant: "b", clarification: day === 1 }],
    }),
  );
  const state = pcse(["run", ...files, "--json"]).stdout;
  expect(JSON.parse(state).dimensions.clarification.sessions.map(({ ratio }) => ratio)).toEqual([1, 0, 0]);
  expect(pcse(["run", ...files.toReversed(), "--json"]).stdout).toBe(state);
});

test("filters choose sessions, and say so when none is left", () => {
  const read = (...flags) => pcse(["run", example, "--json", ...flags]).json().dimensions.friction.sessions;
  expect(new Set(read("--project", "Larder").map(({ project }) => project))).toEqual(new Set(["larder"]));
  expect(new Set(read("--source", "claude-code").map(({ source }) => source))).toEqual(
    new Set(["claude-code"]),
  );
  expect(read("--since", "2026-11-20")).toHaveLength(2);
  expect(pcse(["run", example, "--project", "none"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("filters"),
  });
  expect(pcse(["run", example, "--since", "soon"]).status).toBe(2);
});

test("a quote shows neither a secret nor a terminal escape", () => {
  const secret = `sk-${"a1B2c3D4".repeat(4)}`;
  const user = `No, wrong key, use ${secret} \x1b]0;title\x07\x1b[31mnow`;
  const { stdout } = pcse([
    "run",
    save("secret.json", { project: "\x1b[2Jx", exchanges: [{ user, assistant: "", friction: true }] }),
  ]);
  expect(stdout).toContain("No, wrong key, use [redacted] now");
  expect(stdout).not.toContain("\x1b");
});

test("a file in no known format is an error alone, and a warning among others", () => {
  const notes = save("notes.json", { shopping: ["eggs"] });
  expect(pcse(["run", notes])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/notes\.json.*Claude Code/s),
  });
  expect(pcse(["run", notes, example])).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/warning: notes\.json/),
  });
  expect(pcse(["run", "missing.json"]).stderr).not.toMatch(/\n\s+at /);
});

test("a closed pipe ends it quietly", async () => {
  const child = spawn(process.execPath, [cliPath, "sessions", example], { env });
  child.stdout.destroy();
  const stderr = child.stderr.toArray();
  expect((await once(child, "exit"))[0]).toBe(0);
  expect(await stderr).toEqual([]);
});

describe("--scorer", () => {
  const politeness = `{ name: "politeness", version: "1", score: async (s) => s.exchanges.map(() => ({ score: 1, reason: "no please" })) }`;
  save("node_modules/esm-only/package.json", {
    name: "esm-only",
    type: "module",
    exports: { import: "./main.js" },
  });
  save("node_modules/esm-only/main.js", `export default ${politeness};`);
  save("node_modules/common/index.js", `module.exports = ${politeness};`);

  test.each([
    "esm-only",
    "common",
    "./node_modules/esm-only",
    save("my scorer.mjs", `export default ${politeness};`),
  ])("loads %s", (spec) => {
    expect(pcse(["run", example, "--scorer", spec]).stdout).toMatch(/politeness +100%/);
  });

  test.each([
    [
      `export default { name: "sulky", version: "1", score() { throw new Error("no"); } };`,
      /Scorer "sulky" failed on session example-01: no/,
    ],
    [
      `export default { name: "short", version: "1", score: () => [] };`,
      /Scorer "short".*one for each exchange/,
    ],
    [`export default { name: "mute", version: "1", score: () => new Promise(() => {}) };`, /never finished/],
    ["export const other = 1;", /bad\.mjs is not a scorer: its default export is missing/],
    ["export default {", /Scorer bad\.mjs could not be loaded/],
  ])("names the scorer at fault in %s", (source, message) => {
    expect(pcse(["run", example, "--scorer", save("bad.mjs", source)])).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(message),
    });
  });

  test("ends although the scorer leaves a timer running", () => {
    const spec = save("restless.mjs", `setInterval(() => {}, 1000); export default ${politeness};`);
    const { status, stdout } = pcse(["run", example, "--scorer", spec, "--json"]);
    expect([status, JSON.parse(stdout)]).toEqual([0, expect.any(Object)]);
  });

  test("is not swayed by an earlier scorer that changes the session", () => {
    const spec = save(
      "vandal.mjs",
      `export default { name: "vandal", version: "1", score: (s) => s.exchanges.map((e) => ({ score: 0, reason: (e.user = "ok") })) };`,
    );
    const frictionLine = (...first) =>
      /friction +\d+%/.exec(pcse(["run", example, ...first, "--scorer", "friction"]).stdout)[0];
    expect(frictionLine("--scorer", spec)).toBe(frictionLine());
  });

  test.each([
    `score: (s) => s.exchanges.map((e) => ({ score: 1, reason: e.user }))`,
    `reduce: (s) => ({ [s.exchanges[0].user]: 1 }), fold: (all) => all.map((f) => [{ score: 1, reason: Object.keys(f)[0] }])`,
  ])("keeps a secret out of the reasons of %s", (methods) => {
    const spec = save("leaky.mjs", `export default { name: "leaky", version: "1", ${methods} };`);
    const history = save("secret.json", {
      session_id: "s",
      exchanges: [{ user: "the password is hunter2x9", assistant: "Noted." }],
    });
    const { stdout } = pcse(["run", history, "--scorer", spec, "--json"]);
    expect(stdout).toContain('"reason": "the password is [redacted]"');
    expect(stdout).not.toContain("hunter2x9");
  });

  test("lists the built-in names for an unknown one", () => {
    expect(pcse(["run", example, "--scorer", "frction"]).stderr).toMatch(
      /No scorer "frction".*friction, clarification/,
    );
  });
});

test("the screen has no row that rests on one session or on no flag, and quotes no pasted log", () => {
  const log = "```\nTypeError: basket is undefined\n```";
  const sessions = ["shop", "shop", "garden", "garden", "once"].map((project, index) => ({
    session_id: `s${index}`,
    project,
    exchanges: [
      { user: "Add a page", assistant: "Done." },
      { user: log, assistant: "Fixed.", friction: true },
      ...(project === "once"
        ? []
        : [{ user: "that is the wrong page again", assistant: "Sorry.", friction: true }]),
    ],
  }));
  const { stdout } = pcse(["run", save("rows.json", sessions)]);
  expect(stdout).toMatch(/garden +67%/);
  expect(stdout).toContain("“that is the wrong page again”");
  expect(stdout).not.toMatch(/once +50%|TypeError|vocabulary +0%/);
});
