import * as fs from "node:fs";
import { basename, join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { findBriefing } from "../src/briefings.ts";
import { writeWithholding } from "../src/index.ts";
import * as hooks from "../src/internal.ts";
import { readBriefings, writeBriefings } from "../src/internal.ts";
import { isWithheld } from "../src/session/withholding.ts";

const HOUR = 3_600_000;
const T0 = Date.parse("2026-03-01T09:00:00Z");
const briefings = [
  { text: "everywhere" },
  { project: "shop", text: "shop" },
  { project: "shop", tool: "codex" as const, text: "shop for codex" },
  { project: "quiet", text: "" },
  { project: "plain", text: "everywhere" },
];

function setUp(proposals = 0) {
  const home = join(scratchFolder(), "pcse");
  writeBriefings(home, { briefings, proposals });
  const start = (payload = {}, { tool = "claude-code", now = T0 } = {}) => {
    const json = JSON.stringify({ session_id: "s1", cwd: "/srv/shop", transcript_path: "/none", ...payload });
    const input = hooks.readHookInput(tool, json, {});
    const { output, needsRefresh } = hooks.startSession({
      home,
      tool,
      input,
      projectOf: basename,
      heading: "More:",
      now,
    });
    const object = output === "" ? undefined : JSON.parse(output);
    return { object, needsRefresh, context: object?.hookSpecificOutput?.additionalContext };
  };
  return { home, start };
}

describe("the briefing", () => {
  it.each([
    ["/srv/shop", "claude-code", "shop"],
    ["/srv/shop", "codex", "shop for codex"],
    ["/srv/quiet", "gemini", undefined],
    ["/srv/plain", "gemini", "everywhere"],
    ["/srv/constructor", "gemini", "everywhere"],
    [7, "gemini", "everywhere"],
  ])("in %s for %s is %s", (cwd, tool, text) => {
    const expected = text && {
      hookSpecificOutput: { hookEventName: "SessionStart", additionalContext: text },
    };
    expect(setUp().start({ cwd }, { tool }).object).toEqual(expected);
  });

  it("comes in Cursor's own shape, for its workspace", () => {
    const { object } = setUp(3).start({ cwd: undefined, workspace_roots: ["/srv/shop"] }, { tool: "cursor" });
    expect(object).toEqual({ additional_context: "shop" });
  });

  it("is given again after a compaction, and on a resume only if it has changed", () => {
    const { home, start } = setUp();
    const contexts = ["startup", "compact", "resume"].map((source) => start({ source }).context);
    expect(contexts).toEqual(["shop", "shop", undefined]);
    writeBriefings(home, { briefings: [{ text: "new" }], proposals: 0 });
    expect(start({ source: "resume" }).context).toBe("new");
  });

  it("is cut to whole lines that the tools will pass on", () => {
    const { home, start } = setUp();
    writeBriefings(home, { briefings: [{ text: "- 茶茶茶\n".repeat(2000) }], proposals: 0 });
    const { context } = start();
    expect(Buffer.byteLength(context)).toBeLessThan(10_000);
    expect(context).toMatch(/^(- 茶茶茶\n)+- 茶茶茶$/);
  });

  it("is given even where nothing can be recorded", () => {
    const { home, start } = setUp();
    for (const name of ["starts.jsonl", "hooks.log", "withholding.json"]) fs.mkdirSync(join(home, name));
    expect(start().context).toBe("shop");
  });

  it.each([
    ['{"version":1,"brief', "damaged"],
    ['{"version":2,"briefings":[{"text":"x"}]}', "newer version"],
  ])("is left out, and the reason logged, for the file %s", (content, reason) => {
    const { home, start } = setUp();
    fs.writeFileSync(join(home, "briefings.json"), content);
    expect(start().object).toBeUndefined();
    expect(hooks.standingError(home)).toContain(reason);
  });
});

it("finds the same briefing by skimming as in a file that was laid out anew", () => {
  const home = scratchFolder();
  const path = join(home, "briefings.json");
  const name = fc.constantFrom(undefined, "", "shop", "shop2", '茶",\n{"project":"shop",');
  const tool = fc.constantFrom(undefined, "codex", "gemini");
  const list = fc.array(fc.record({ project: name, tool, text: fc.oneof(fc.string(), name.map(String)) }));
  fc.assert(
    fc.property(list, name, (briefings, project) => {
      writeBriefings(home, { briefings, proposals: 3 });
      const skimmed = findBriefing(home, project, "codex");
      fs.writeFileSync(path, JSON.stringify(JSON.parse(fs.readFileSync(path, "utf8")), null, 2));
      expect(skimmed).toEqual(findBriefing(home, project, "codex"));
    }),
  );
});

it("keeps the prepared file private and small, and clears what a killed writer left", () => {
  const { home } = setUp();
  fs.writeFileSync(join(home, "briefings.json.99999999.draft"), "forgotten words");
  writeBriefings(home, { briefings, proposals: 2, basis: "b" });
  expect(fs.readdirSync(home)).toEqual(["briefings.json"]);
  expect([home, join(home, "briefings.json")].map((path) => fs.statSync(path).mode & 0o777)).toEqual([
    0o700, 0o600,
  ]);
  expect(readBriefings(home)).toEqual({
    briefings: briefings.slice(0, -1),
    rules: [],
    proposals: 2,
    basis: "b",
  });
});

it("mentions waiting proposals every third day at most", () => {
  const { start } = setUp(2);
  const notices = [0, 1, 71, 73].map((hours) => start({}, { now: T0 + hours * HOUR }).object.systemMessage);
  const notice = expect.stringContaining('2 proposals are waiting. Run "pcse review"');
  expect(notices).toEqual([notice, undefined, undefined, notice]);
});

it("asks for a scan once after another session went on unscored, and daily", () => {
  const { home, start } = setUp();
  const transcript_path = join(home, "s1.jsonl");
  hooks.writeStamp(home, "refresh", T0);
  start({ transcript_path });
  expect(start({ session_id: "s2" }).needsRefresh).toBe(false);
  fs.writeFileSync(transcript_path, "");
  fs.utimesSync(transcript_path, new Date(T0 + 1000), new Date(T0 + 1000));
  const later = [2000, 3000, 25 * HOUR].map(
    (wait) => start({ session_id: "s3" }, { now: T0 + wait }).needsRefresh,
  );
  expect(later).toEqual([true, false, true]);
});

describe("withholding", () => {
  it("takes the stated share of sessions, even with ids that count up", () => {
    const ids = Array.from({ length: 20_000 }, (_, index) => `session-${index}`);
    expect(ids.filter((id) => isWithheld({ share: 0.3, seed: "a" }, id)).length / ids.length).toBeCloseTo(
      0.3,
      1.8,
    );
  });

  it("keeps a session on its side through a compaction and a change of the setting", () => {
    const { home, start } = setUp();
    const ids = Array.from({ length: 40 }, (_, index) => `s${index}`);
    const given = (source) => ids.filter((session_id) => start({ session_id, source }).context);
    writeWithholding(home, 0.5);
    const first = given("startup");
    expect(first.length).toBeLessThan(ids.length);
    expect(
      hooks.readStarts(home).filter((each) => each.share === 0.5 && each.briefing === "given"),
    ).toHaveLength(first.length);
    writeWithholding(home, 0);
    expect(given("compact")).toEqual(first);
  });

  it("holds no draw where there is nothing to say", () => {
    const { home, start } = setUp();
    writeWithholding(home, 0.5);
    start({ cwd: "/srv/quiet" });
    expect(hooks.readStarts(home)).toEqual([expect.not.objectContaining({ share: 0.5 })]);
  });
});

it("bounds its log", () => {
  const home = scratchFolder();
  for (let line = 0; line < 1000; line++) hooks.logHook(home, "word\n".repeat(1000));
  const sizes = fs.readdirSync(home).map((name) => fs.statSync(join(home, name)).size);
  expect(sizes).toHaveLength(2);
  expect(Math.max(...sizes)).toBeLessThan(260 * 1024);
});
