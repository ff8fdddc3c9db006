import * as fs from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { writeWithholding } from "../src/index.ts";
import * as hooks from "../src/internal.ts";

const BRIEFING = "Notes:\n- cents";
const rule = (id) => ({ id, line: `- ${id}`, cues: {} });
const RULES = [
  { of: null, rules: ["cents", "rollback", "tabs"].map(rule) },
  { of: "shop", rules: [rule("basket")], overridden: ["tabs"], written: { codex: ["basket"] } },
  { of: "blog", rules: [rule("drafts")] },
];
/** A rule is called for by its id, and a correction starts with "No". */
const choose = (prompt, rules, isKnown) =>
  rules.filter((each) => prompt.includes(each.id) && (!isKnown(each) || prompt.startsWith("No")));

function setUp(tool = "claude-code") {
  const home = join(scratchFolder(), "pcse");
  const prepare = (text = BRIEFING) =>
    hooks.writeBriefings(home, { briefings: [{ text }], rules: RULES, proposals: 0 });
  prepare();
  const transcript_path = join(home, "..", "transcript.jsonl");
  const options = (payload) => {
    const json = JSON.stringify({ session_id: "s1", cwd: "/srv/shop", transcript_path, ...payload });
    return {
      home,
      tool,
      input: hooks.readHookInput(tool, json, {}),
      projectOf: basename,
      heading: "More:",
      now: Date.now(),
    };
  };
  const contextIn = (output) =>
    output && (JSON.parse(output).hookSpecificOutput ?? JSON.parse(output)).additionalContext;
  return {
    home,
    prepare,
    transcript_path,
    start: (source = "startup", payload = {}) =>
      contextIn(hooks.startSession(options({ source, ...payload })).output),
    ask: (prompt = "", payload = {}) =>
      contextIn(hooks.answerPrompt({ ...options({ prompt, ...payload }), choose })),
    write: (...records) =>
      fs.appendFileSync(transcript_path, records.map((each) => `${JSON.stringify(each)}\n`).join("")),
  };
}

describe.each(["claude-code", "codex", "gemini", "opencode", "copilot"])("in %s", (tool) => {
  it("a rule comes once a session, never from the briefing, and again with a correction", () => {
    const { start, ask, home } = setUp(tool);
    start();
    const answers = ["hello", "cents", "rollback", "rollback", "No, cents"].map((prompt) => ask(prompt));
    expect(answers).toEqual(["", "", "More:\n- rollback", "", "More:\n- cents"]);
    expect(ask("rollback", { session_id: "s2" })).toBe("More:\n- rollback");
    expect(hooks.readReminders(home).map(({ broken }) => broken)).toEqual([false, true, false]);
  });

  it("a rule stays given through a resume", () => {
    const { start, ask } = setUp(tool);
    start();
    ask("rollback");
    start("resume");
    expect(ask("rollback")).not.toContain("rollback");
  });

  it("a withheld session gets nothing, whatever the setting becomes", () => {
    const { start, ask, home } = setUp(tool);
    const ids = Array.from({ length: 30 }, (_, index) => `s${index}`);
    writeWithholding(home, 0.5);
    const unstarted = ids.filter((id) => ask("rollback", { session_id: `late-${id}` }));
    const briefed = ids.filter((session_id) => start("startup", { session_id }));
    writeWithholding(home, 0);
    expect(Math.max(briefed.length, unstarted.length)).toBeLessThan(ids.length);
    expect(ids.filter((session_id) => ask("rollback", { session_id }))).toEqual(briefed);
  });
});

it("keeps to the project, and leaves out what its instruction files say", () => {
  expect(setUp().ask("basket drafts tabs")).toBe("More:\n- basket");
  expect(setUp().ask("basket drafts tabs", { cwd: "/srv/other" })).toBe("More:\n- tabs");
  expect(["basket", "No, basket"].map((prompt) => setUp("codex").ask(prompt))).toEqual([
    "",
    "More:\n- basket",
  ]);
});

it("gives a subagent nothing, and takes nothing from the session", () => {
  const { ask } = setUp("codex");
  expect([ask("rollback", { agent_id: "a1" }), ask("rollback")]).toEqual(["", "More:\n- rollback"]);
});

it("stores no word of a prompt, keeps an id out of the path, and erases its notes", () => {
  const { home, start, ask } = setUp("gemini");
  start();
  ask("rollback quillfeather");
  ask("rollback quillfeather", { session_id: "../../escape" });
  const files = () =>
    fs
      .readdirSync(join(home, ".."), { recursive: true })
      .map((name) => join(home, "..", name))
      .filter((path) => fs.statSync(path).isFile());
  expect(
    files().filter(
      (path) => !path.startsWith(home) || fs.readFileSync(path, "utf8").includes("quillfeather"),
    ),
  ).toEqual([]);
  hooks.eraseSessionNotes(home);
  expect(files().map((path) => basename(path))).toEqual(["briefings.json"]);
});

it("gives a resumed session only the rules that are new in the briefing", () => {
  const { start, prepare, ask } = setUp();
  start();
  prepare(`${BRIEFING}\n- rollback\n- A measured habit`);
  expect([start("resume"), start("resume"), ask("rollback")]).toEqual(["More:\n- rollback", "", ""]);
});

it("brings Codex what a scan learned from a session that had not ended yet", () => {
  const { start, prepare, ask, write, home } = setUp("codex");
  start();
  write({});
  start("startup", { session_id: "s2" });
  const next = () => ask("hello", { session_id: "s2" });
  fs.utimesSync(join(home, "briefings.json"), 1, 1);
  expect(next()).toBe("");
  prepare(`${BRIEFING}\n- rollback`);
  fs.utimesSync(join(home, "briefings.json"), Date.now() / 1000 + 1, Date.now() / 1000 + 1);
  expect([next(), next()]).toEqual(["More:\n- rollback", ""]);
});

describe("a compaction", () => {
  const user = (...texts) => ({ type: "user", content: texts.map((text) => ({ text })) });
  const snapshot = user("<state_snapshot>So far</state_snapshot>");

  it("that the start hook is told of makes the rules count as not given", () => {
    const { start, ask } = setUp();
    start();
    ask("rollback");
    expect([start("compact"), ask("rollback")]).toEqual([BRIEFING, "More:\n- rollback"]);
  });

  it.each([
    ["gemini", snapshot, { type: "gemini", content: "<state_snapshot> is a tag" }],
    [
      "copilot",
      { type: "session.compaction_complete", data: { success: true } },
      { type: "session.compaction_complete", data: { success: false } },
    ],
  ])("in %s is found in the transcript, once", (tool, compaction, lookalike) => {
    const { start, ask, write } = setUp(tool);
    start();
    ask("rollback");
    write(lookalike);
    expect(ask("rollback")).toBe("");
    write(compaction, lookalike);
    expect([ask("rollback"), ask("rollback")]).toEqual([`${BRIEFING}\n\nMore:\n- rollback`, ""]);
  });

  it("that kept Gemini CLI's briefing does not bring a second", () => {
    const { start, ask, write } = setUp("gemini");
    start("clear");
    expect(ask()).toBe(BRIEFING);
    write(snapshot, user("hello", `<hook_context>${BRIEFING}</hook_context>`));
    expect(ask("cents")).toBe("");
  });

  it("just before Codex was quit is made up for at the resume", () => {
    const { start, ask, write } = setUp("codex");
    start();
    ask();
    expect(start("resume")).toBe("");
    write({ type: "compacted" });
    expect([start("resume"), ask()]).toEqual([BRIEFING, ""]);
  });
});

describe("Gemini CLI", () => {
  it("gets the briefing with the prompt after a resume, and keeps it through the next", () => {
    const { start, ask } = setUp("gemini");
    start();
    expect(ask()).toBe("");
    start("resume");
    expect([ask(), ask(), start("resume"), ask()]).toEqual([BRIEFING, "", "", ""]);
  });

  it("is not briefed twice where it has put the start hook's text before the prompt", () => {
    const { start, ask } = setUp("gemini");
    expect(ask(`<hook_context>${start("resume")}</hook_context>\n\nhello`)).toBe("");
  });

  it("loses at a resume the rules that came with such a prompt", () => {
    const { start, ask } = setUp("gemini");
    expect(ask(`<hook_context>${start()}</hook_context>\n\nrollback`)).toBe("More:\n- rollback");
    start("resume");
    expect(ask("rollback")).toBe(`${BRIEFING}\n\nMore:\n- rollback`);
  });

  it("is not said to be briefed after /clear where there is no prompt hook", () => {
    const { start, home } = setUp("gemini");
    start("clear");
    expect(fs.readFileSync(hooks.hookLogPath(home), "utf8")).toContain("briefing lost");
    expect(hooks.readStarts(home)).toMatchObject([{ fresh: false }]);
  });
});

it("finds the rules in a file that was laid out anew, and none in one from release 0.1.0", () => {
  const { home, ask } = setUp();
  const path = join(home, "briefings.json");
  fs.writeFileSync(path, JSON.stringify(JSON.parse(fs.readFileSync(path, "utf8")), null, 2));
  expect(ask("basket")).toBe("More:\n- basket");
  fs.writeFileSync(path, '{"version":1,"proposals":0,"briefings":[\n{"text":"x"}\n],"basis":null}\n');
  expect(ask("rollback")).toBe("");
});
