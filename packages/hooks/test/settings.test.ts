import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import * as fc from "fast-check";
import { parse } from "jsonc-parser";
import { describe, expect, it } from "vitest";
import { homeVariables, scratchFolder } from "../../../test/support/scratch.ts";
import { inspectTool, planInstall, planUninstall } from "../src/index.ts";
import { HOOK_LISTS, settingsPath } from "../src/settings/agents.ts";
import { commandWords, hookWords, shellCommand } from "../src/settings/command.ts";
import { installedCommands, withHooks, withoutHooks } from "../src/settings/merge.ts";

const hookCommand = (...args) => shellCommand(hookWords(...args));
const program = ["node", "pcse.js"];

function setUp(tool, content?: string | Buffer) {
  const home = scratchFolder();
  const env = homeVariables(home);
  const path = settingsPath(tool, env);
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

describe.each(Object.keys(HOOK_LISTS))("the settings of %s", (tool) => {
  it.each(Object.entries(ORIGINALS))("go back to their bytes from %s", (_, original) => {
    const { env, path, install, uninstall } = setUp(tool, original);
    install();
    expect(inspectTool(tool, env)).toMatchObject({
      installed: true,
      problems: tool === "codex" ? [expect.stringContaining("not trusted")] : [],
      suggestions: [],
    });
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
    expect(Object.keys(JSON.parse(read()).hooks)).toEqual(Object.values(HOOK_LISTS[tool].events));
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
    const { start, end } = HOOK_LISTS[tool].events;
    const settings = object({
      a: fc.constant('"//"'),
      hooks: object({ [start]: entries, Stop: entries, [end]: entries }),
      version: fc.constant(1),
    });
    const commands = { start: "pcse hook start --tool x", end: "pcse hook end --tool x" };
    fc.assert(
      fc.property(settings, (original) => {
        const { text, notes } = withHooks(original, HOOK_LISTS[tool], commands);
        expect(installedCommands(text, HOOK_LISTS[tool])).toEqual(commands);
        expect(parse(text).hooks[start].slice(0, -1)).toEqual(parse(original).hooks?.[start] ?? []);
        expect(withoutHooks(text, HOOK_LISTS[tool], notes)).toBe(original);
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

describe("an install by release 0.1.0", () => {
  it.each(['{\n  "theme": "dark"\n}\n', '{"hooks":{"UserPromptSubmit":[ ]}}'])(
    "is offered the prompt hook, gains only that, and still goes back to %j",
    (original) => {
      const { env, path, install, uninstall, read } = setUp("claude-code", original);
      const [start, end] = ["start", "end"].map((event) => hookCommand(program, event, "claude-code", env));
      fs.writeFileSync(path, withHooks(original, HOOK_LISTS["claude-code"], { start, end }).text);
      const old = JSON.parse(read());
      expect(inspectTool("claude-code", env)).toMatchObject({
        installed: true,
        problems: [],
        suggestions: [expect.stringContaining("pcse install claude-code")],
      });
      install();
      expect(JSON.parse(read()).hooks).toEqual({ ...old.hooks, UserPromptSubmit: [expect.anything()] });
      expect(inspectTool("claude-code", env).suggestions).toEqual([]);
      uninstall();
      expect(read()).toBe(original);
    },
  );
});

describe("Codex's trust", () => {
  function installed(edit = (_hooks) => {}) {
    const codex = setUp("codex");
    codex.install();
    const settings = JSON.parse(codex.read());
    edit(settings.hooks);
    fs.writeFileSync(codex.path, JSON.stringify(settings));
    return codex;
  }

  it("survives an uninstall for the hooks after ours, and a new install takes the same place", () => {
    const { env, install, uninstall, read } = installed((hooks) =>
      hooks.SessionStart.push(JSON.parse(theirs)),
    );
    expect(planUninstall("codex", env).warnings).toEqual([]);
    uninstall();
    expect(JSON.parse(read()).hooks).toEqual({ SessionStart: [{ hooks: [] }, JSON.parse(theirs)] });
    install();
    expect(JSON.parse(read()).hooks.SessionStart).toMatchObject([
      { hooks: [{ timeout: 10 }] },
      JSON.parse(theirs),
    ]);
  });

  it("is warned of where a hook inside our group has to move", () => {
    const { env } = installed((hooks) =>
      hooks.SessionEnd[0].hooks.push({ type: "command", command: "say bye" }),
    );
    expect(planUninstall("codex", env).warnings).toEqual([expect.stringContaining('"say bye"')]);
  });

  it("is missed for a hook that has changed or is switched off, and a broken config.toml is named", () => {
    const { env, path } = installed();
    const config = join(dirname(path), "config.toml");
    const state = (event, line) => `[hooks.state.${JSON.stringify(`${path}:${event}:0:0`)}]\n${line}\n`;
    fs.writeFileSync(
      config,
      state("session_start", 'trusted_hash = "sha256:0"') + state("session_end", "enabled = false"),
    );
    expect(inspectTool("codex", env).problems).toEqual([
      expect.stringContaining("switched off: SessionEnd."),
      expect.stringContaining("not trusted yet: SessionStart, UserPromptSubmit."),
    ]);
    fs.writeFileSync(config, 'model = "a"\ntoken = quillfeather');
    const [problem] = inspectTool("codex", env).problems;
    expect(problem).toContain(`${config}, line 2`);
    expect(problem).not.toContain("quillfeather");
  });
});

describe("opencode's plugin", () => {
  it("holds any path, is updated in place, and leaves nothing behind", () => {
    const { home, env, install, uninstall, path } = setUp("opencode");
    const gone = join(home, `it's "$HOME" \`x\` \${y}\n};`, "pcse.js");
    install([gone]);
    execFileSync(process.execPath, ["--check", "--input-type=module"], { input: fs.readFileSync(path) });
    expect(inspectTool("opencode", env).problems).toEqual([
      expect.stringContaining(`${gone}, which is gone`),
    ]);
    install();
    expect(inspectTool("opencode", env)).toMatchObject({ installed: true, problems: [] });
    uninstall();
    expect(fs.existsSync(env.XDG_CONFIG_HOME)).toBe(false);
  });

  it("never replaces or removes a script of the person's", () => {
    const { install, uninstall, read } = setUp("opencode", "export const Mine = () => ({});");
    expect(install).toThrow("did not write");
    uninstall();
    expect(read()).toBe("export const Mine = () => ({});");
  });
});

it.each([
  [true, ["plugin"]],
  [false, []],
])("sees Claude Code's plugin where it is enabled: %s", (isOn, installed_by) => {
  const { env } = setUp(
    "claude-code",
    JSON.stringify({ enabledPlugins: { "pcse@pcse": isOn, "other@pcse": true } }),
  );
  expect(inspectTool("claude-code", env)).toMatchObject({ installed: isOn, installed_by, problems: [] });
});
