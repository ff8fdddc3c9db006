import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { homeVariables, scratchFolder } from "../../../test/support/scratch.ts";
import { inspectTool, planInstall, planUninstall, TOOLS } from "../src/index.ts";
import { AGENTS } from "../src/settings/agents.ts";
import { commandWords, hookCommand } from "../src/settings/command.ts";
import { installedCommands, withHooks, withoutHooks } from "../src/settings/merge.ts";

const program = ["node", "pcse.js"];

function setUp(tool, content?: string | Buffer) {
  const home = scratchFolder();
  const env = homeVariables(home);
  const path = AGENTS[tool].settingsPath(env);
  if (content !== undefined) {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, content);
  }
  return {
    home,
    env,
    path,
    install: (words = program) => planInstall(tool, words, env).apply(),
    uninstall: () => planUninstall(tool, env).apply(),
    read: () => fs.readFileSync(path, "utf8"),
  };
}

const theirs = '{ "hooks": [{ "type": "command", "command": "say hello" }] }';
const utf16 = Buffer.from('\uFEFF{\r\n  "name": "茶"\r\n}', "utf16le");
const ORIGINALS = {
  "an empty file": "",
  "only a comment": "// nothing yet",
  "an empty object": "{}",
  "an empty object on two lines": "{\n}\n",
  "one line": '{"theme":"dark"}',
  "tabs and CRLF": '{\r\n\t"theme": "dark"\r\n}\r\n',
  "comments and a trailing comma": '/* mine */\n{\n    "a": 1, // why\n    "b": [2,],\n    // the end\n}\n',
  "a comment after the last member": '{\n  "a": 1 // why\n}',
  "empty hooks": '{\n  "hooks": { }\n}\n',
  "empty lists": '{\n  "hooks": { "SessionStart": [], "sessionEnd": [\n] }\n}\n',
  "other hooks": `{\n  "hooks": {\n    "SessionStart": [${theirs}],\n    "sessionStart": [\n      ${theirs}\n    ]\n  }\n}`,
  "the same key twice": '{"hooks":{"Stop":[]},"hooks":{}}',
  "a byte order mark": '\uFEFF{\n  "a": 1\n}\n',
  "UTF-16": utf16,
  "UTF-16 with no mark": utf16.subarray(2),
  "big-endian UTF-16": Buffer.from(utf16).swap16(),
};

describe.each(TOOLS)("the settings of %s", (tool) => {
  it.each(Object.entries(ORIGINALS))("go back to their bytes from %s", (_, original) => {
    const { env, path, install, uninstall } = setUp(tool, original);
    install();
    expect(inspectTool(tool, env)).toMatchObject({ installed: true, problems: [] });
    const once = fs.readFileSync(path);
    install();
    expect(fs.readFileSync(path)).toEqual(once);
    install(["node", "elsewhere/pcse.js"]);
    uninstall();
    expect(fs.readFileSync(path)).toEqual(Buffer.from(original));
  });

  it("leave no file or folder that was not there", () => {
    const { path, install, uninstall, read } = setUp(tool);
    install();
    expect(Object.keys(JSON.parse(read()).hooks)).toEqual(Object.values(AGENTS[tool].events));
    uninstall();
    expect(fs.existsSync(dirname(path))).toBe(false);
  });

  it.each([
    '{"a": 1',
    "[]",
    '{"hooks": []}',
    '{"hooks": {"SessionEnd": 1, "sessionEnd": null}}',
    "[".repeat(1e5),
  ])("are left untouched where they cannot be understood (%#)", (original) => {
    const { path, install, read } = setUp(tool, original);
    expect(install).toThrow(path);
    expect(read()).toBe(original);
  });

  it("keep any layout", () => {
    const gap = fc.constantFrom("", " ", "\n", "\r\n\t", " /* c */ ", " // c\n", "\n  ");
    const list = (open, close, members) =>
      fc
        .tuple(members, fc.array(gap, { minLength: 12, maxLength: 12 }), fc.boolean())
        .map(([items, gaps, comma]) => {
          const inside = items.map((item, at) => gaps[2 * at] + item + gaps[2 * at + 1]).join(",");
          return open + inside + (comma && items.length ? "," : "") + gaps[11] + close;
        });
    const object = (members) =>
      list(
        "{",
        "}",
        fc
          .record(members, { requiredKeys: [] })
          .map((record) => Object.entries(record).map(([key, value]) => `"${key}": ${value}`)),
      );
    const entries = list("[", "]", fc.array(fc.constant(theirs), { maxLength: 2 }));
    const { start, end } = AGENTS[tool].events;
    const settings = object({
      a: fc.constant('"//"'),
      hooks: object({ [start]: entries, Stop: entries, [end]: entries }),
      version: fc.constant(1),
    });
    const commands = { start: "pcse hook start --tool x", end: "pcse hook end --tool x" };
    fc.assert(
      fc.property(settings, (original) => {
        const { text, notes } = withHooks(original, AGENTS[tool], commands);
        expect(installedCommands(text, AGENTS[tool])).toEqual(commands);
        expect(parse(text).hooks[start].slice(0, -1)).toEqual(parse(original).hooks?.[start] ?? []);
        expect(withoutHooks(text, AGENTS[tool], notes)).toBe(original);
      }),
      { numRuns: 400 },
    );
  });
});

it("indents like the rest of the file", () => {
  const { install, read } = setUp("gemini", '{\r\n\t"theme": "dark"\r\n}\r\n');
  install();
  expect(read()).toBe(`${JSON.stringify(JSON.parse(read()), null, "\t")}\n`.replaceAll("\n", "\r\n"));
});

it("keeps what the person changed after installing, even inside our group", () => {
  const { path, install, uninstall, read } = setUp("claude-code");
  install();
  const settings = JSON.parse(read());
  settings.hooks.SessionStart[0].hooks.push({ type: "command", command: "say hello" });
  settings.hooks.SessionEnd.push(settings.hooks.SessionEnd[0]);
  fs.writeFileSync(path, JSON.stringify({ ...settings, theme: "dark" }, null, 4));
  uninstall();
  expect(read()).toBe(
    JSON.stringify({ hooks: { SessionStart: [JSON.parse(theirs)] }, theme: "dark" }, null, 4),
  );
});

it("keeps Cursor's version for hooks that were added later", () => {
  const { path, install, uninstall, read } = setUp("cursor");
  install();
  fs.writeFileSync(path, read().replace('"hooks": {', '"hooks": { "stop": [{ "command": "say done" }],'));
  uninstall();
  expect(JSON.parse(read())).toEqual({ version: 1, hooks: { stop: [{ command: "say done" }] } });
});

it("uninstalls after PCSE's home is gone", () => {
  const { env, install, uninstall, read } = setUp("codex", '{\n  "a": 1\n}\n');
  install();
  fs.rmSync(env.PCSE_HOME, { recursive: true });
  uninstall();
  expect(read()).toBe('{\n  "a": 1\n}\n');
});

it("writes through a symbolic link, keeps the permissions, and copies no setting", () => {
  const { home, env, path, install } = setUp("claude-code");
  const target = join(home, "dotfiles.json");
  fs.writeFileSync(target, '{"env":{"TOKEN":"quillfeather"}}');
  fs.chmodSync(target, 0o664);
  fs.mkdirSync(dirname(path));
  fs.symlinkSync("../dotfiles.json", path);
  install();
  expect(fs.lstatSync(path).isSymbolicLink()).toBe(true);
  expect(fs.statSync(target).mode & 0o777).toBe(0o664);
  expect(fs.readFileSync(target, "utf8")).toContain("hook start");
  expect(fs.readFileSync(join(env.PCSE_HOME, "installs.json"), "utf8")).not.toContain("quillfeather");
});

it("leaves a read-only file as it is", () => {
  const { path, install, read } = setUp("gemini", "{}");
  fs.chmodSync(path, 0o444);
  expect(install).toThrow("read-only");
  expect(read()).toBe("{}");
});

it("does not overwrite an edit made while the person was being asked", () => {
  const { env, path, read } = setUp("codex", "{}");
  const change = planInstall("codex", program, env);
  fs.writeFileSync(path, '{"a":1}');
  expect(change.apply).toThrow("changed in the meantime");
  expect(read()).toBe('{"a":1}');
});

it("quotes any path for the shell, and carries a home that is not the default", () => {
  const awkward = `/a b/it's "$HOME" \`x\` \\ 茶`;
  const command = hookCommand(["printf", "%s\\n", awkward], "start", "codex", {
    HOME: "/h",
    PCSE_HOME: awkward,
  });
  const words = [awkward, "hook", "start", "--tool", "codex", "--home", awkward];
  expect(execFileSync("sh", ["-c", command], { encoding: "utf8" })).toBe(`${words.join("\n")}\n`);
  expect(commandWords(command).slice(2)).toEqual(words);
  expect(hookCommand(["pcse"], "end", "codex", { HOME: "/h" })).toBe("pcse hook end --tool codex");
});

it("reports a program that is gone, and hooks that are switched off", () => {
  const claude = setUp("claude-code", '{"disableAllHooks": true}');
  claude.install([join(claude.home, "moved", "pcse.js")]);
  expect(inspectTool("claude-code", claude.env).problems).toEqual([
    expect.stringContaining("which is gone"),
    expect.stringContaining("disableAllHooks"),
  ]);
  const codex = setUp("codex");
  codex.install();
  fs.writeFileSync(join(dirname(codex.path), "config.toml"), "[features]\nhooks = false\n");
  expect(inspectTool("codex", codex.env).problems).toEqual([expect.stringContaining("hooks = false")]);
});
