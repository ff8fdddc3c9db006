import { type Candidate, type Config, defaultConfig } from "@pcse/profile";
import { BRIEFING_HEADING, estimateTokens } from "@pcse/text";
import type { ProfileItem } from "@pcse/types";
import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type CompileOptions, createCompiler, type Finding } from "../src/index.ts";
import { preference, rule } from "./items.ts";

function compile(items: ProfileItem[], options: CompileOptions = {}, change?: (config: Config) => void) {
  const config = structuredClone(defaultConfig);
  change?.(config);
  const briefing = createCompiler(items, config).compile(options);
  const taken = briefing.lines.filter((line) => line.taken).map((line) => line.id);
  return { ...briefing, taken, why: (id: string) => briefing.lines.find((line) => line.id === id)?.why };
}

const SHORT = "STYLE.CONCISE.HIGH";
const LONG = "STYLE.CONCISE.LOW";
const asked = (code: string, more: Partial<Candidate> = {}): Candidate => ({
  code,
  confidence: 0.8,
  source: "rules",
  start: 0,
  end: 1,
  scope: "once",
  ...more,
});

describe("a briefing", () => {
  it("is plain statements under the heading", () => {
    const items = [
      preference(SHORT),
      rule("Never touch the migrations"),
      rule("Does this need tests?", { kind: "routine" }),
    ];
    expect(compile(items).text.split("\n")).toEqual([
      BRIEFING_HEADING,
      "- Their rule: Never touch the migrations",
      "- They prefer short, concise answers with no padding.",
      "- Before you call a change done, settle their usual question: Does this need tests?",
    ]);
  });

  it("is empty with nothing to say, and never names a proposal", () => {
    const items = [rule("a", { status: "proposed" }), rule("b", { status: "rejected" })];
    expect(compile(items, { task: "Explain a" })).toMatchObject({ text: "", tokens: 0, lines: [] });
  });

  it("keeps an item to one line, free of control characters", () => {
    expect(compile([rule("one\n\n# two\u2028three\u001b[31m")]).text).toBe(
      `${BRIEFING_HEADING}\n- Their rule: one # two three`,
    );
  });

  it("uses the person's own wording of a preference", () => {
    expect(compile([preference(SHORT, { text: "Five lines at most" })]).text).toContain(
      "Their preference: Five lines at most",
    );
  });

  it("stays within both limits, explains every line, and does not depend on the order of items", () => {
    const texts = fc.uniqueArray(fc.string({ unit: "grapheme", minLength: 1, maxLength: 60 }), {
      maxLength: 30,
    });
    fc.assert(
      fc.property(texts, fc.nat(200), fc.nat(900), fc.string(), (all, budget, maxCharacters, task) => {
        const items = all.map((text, index) => rule(text, { strength: (index % 4) / 4 }));
        const { text, lines } = compile(items, { budget, maxCharacters, task });
        expect(estimateTokens(text)).toBeLessThanOrEqual(budget);
        expect(text.length).toBeLessThanOrEqual(maxCharacters);
        expect(lines.filter(({ why }) => why !== "")).toHaveLength(items.length);
        expect(compile(items.toReversed(), { budget, maxCharacters, task }).text).toBe(text);
      }),
    );
  });

  it("refuses a budget that is no number", () => {
    expect(() => compile([], { budget: Number.NaN })).toThrow("budget must be");
  });
});

describe("relevance", () => {
  const items = [
    rule("Never edit old migrations", { strength: 0.3 }),
    rule("Write the changelog entry", { strength: 0.9 }),
    rule("数据库迁移要先备份", { strength: 0.1 }),
  ];

  it("takes the strongest with no task, and the nearest with one", () => {
    expect(compile(items, { budget: 26 }).taken).toEqual(["Write the changelog entry"]);
    expect(compile(items, { budget: 26, task: "Add a migration" }).taken).toEqual([
      "Never edit old migrations",
    ]);
    expect(compile(items, { budget: 26, task: "帮我做数据库迁移" }).taken).toEqual(["数据库迁移要先备份"]);
  });

  it("leaves ways of changing code out of an explanation", () => {
    const stored = [preference("WORK.TESTING.HIGH"), preference("STYLE.VISUAL.HIGH")];
    expect(compile(stored, { task: "解释 attention。" })).toMatchObject({
      task_type: "explain",
      taken: ["STYLE.VISUAL.HIGH"],
    });
    expect(compile(stored, { task: "Explain the crash and fix it" }).taken).toContain("WORK.TESTING.HIGH");
  });

  it("gives a term only to a task that uses it", () => {
    const term = rule("RC means release candidate", { kind: "term", strength: 1 });
    expect(compile([term], { task: "Tag the RC" }).taken).toHaveLength(1);
    expect(compile([term], { task: "Fix the footer" }).why(term.id)).toBe("it is not relevant to this task");
  });

  it("keeps a project's items to that project, where they outrank global ones", () => {
    const stored = [preference(SHORT, { strength: 1 }), preference(LONG, { project: "shop", strength: 0.2 })];
    expect(compile(stored, { project: "shop" }).taken).toEqual([LONG]);
    expect(compile(stored, { project: "blog" }).taken).toEqual([SHORT]);
    expect(compile(stored).why(LONG)).toBe("it belongs to another project");
  });
});

describe("the current message", () => {
  it("wins over a stored preference and over a rule that says the same", () => {
    const briefing = compile([preference(LONG), rule("Always give long answers")], {
      task: "x",
      current: [asked(SHORT)],
    });
    expect(briefing.taken).toEqual([SHORT]);
    expect(briefing.why(LONG)).toBe("the current message asks otherwise");
  });

  it("puts a request for now before its own lasting one", () => {
    const current = [asked(SHORT), asked(LONG, { scope: "standing", confidence: 0.9 })];
    expect(compile([], { task: "x", current }).taken).toEqual([SHORT]);
  });

  it("adds no second line where it agrees", () => {
    expect(compile([preference(SHORT, { id: "p1" })], { task: "x", current: [asked(SHORT)] }).taken).toEqual([
      "p1",
    ]);
  });
});

describe("a routine", () => {
  it.each(["commit and push", "Looks good, ship it", "open a PR", "is it deployed?", "提交并推送"])(
    "never says %j",
    (text) => {
      expect(compile([rule(text, { kind: "routine" })])).toMatchObject({
        text: "",
        lines: [{ why: expect.stringContaining("unasked") }],
      });
    },
  );

  it("may speak of a commit message", () => {
    expect(
      compile([rule("Does the commit message name the ticket?", { kind: "routine" })]).taken,
    ).toHaveLength(1);
  });
});

it("a finding needs enough sessions, and an interval that clears its bar", () => {
  const found: Finding = { kind: "friction_failure", rate: 0.2, low: 0.15, high: 0.25, sessions: 40 };
  expect(compile([], { findings: [found] }).taken).toEqual(["finding:friction_failure"]);
  expect(compile([], { findings: [{ ...found, sessions: 5 }] }).text).toBe("");
  expect(compile([], { findings: [{ ...found, low: 0.02 }] }).text).toBe("");
});

describe("the configuration", () => {
  const stored = [preference(SHORT, { strength: 0.4 }), preference("FORMAT.EMOJI.LOW", { strength: 0.3 })];
  const current = [asked(LONG)];

  it.each<[string, (config: Config) => unknown, string[]]>([
    ["nothing", () => {}, [LONG, "FORMAT.EMOJI.LOW"]],
    [
      "the override",
      (c) => Object.assign(c.gateway_rules.write_policy, { current_instruction_overrides_profile: false }),
      [SHORT, "FORMAT.EMOJI.LOW"],
    ],
    [
      "a source's weight",
      (c) => Object.assign(c.relevance_rules.current_candidate_source_weights, { rules: 0 }),
      [SHORT, "FORMAT.EMOJI.LOW"],
    ],
    [
      "either limit on codes",
      (c) => Object.assign(c.relevance_rules, { max_active_profile_codes: 1 }),
      [LONG],
    ],
    ["the other", (c) => Object.assign(c.compiler_rules, { max_active_profile_codes: 1 }), [LONG]],
    ["the least relevance", (c) => Object.assign(c.relevance_rules, { min_relevance_score: 0.3 }), [LONG]],
    ["a fusion weight", (c) => Object.assign(c.relevance_rules.fusion_weights, { task: 0 }), [LONG]],
    [
      "a family's weight",
      (c) => Object.assign(c.relevance_rules.tasks.general?.family_weights ?? {}, { "FORMAT.EMOJI": 0 }),
      [LONG],
    ],
    ["the cuts", (c) => Object.assign(c.compiler_rules.axis_discretization, { low: [0, 0.1] }), [LONG]],
    [
      "the order",
      (c) => Object.assign(c.compiler_rules, { priority_order: ["FORMAT"] }),
      ["FORMAT.EMOJI.LOW", LONG],
    ],
  ])("has its effect when %s is changed", (_, change, codes) => {
    expect(compile(stored, { task: "hm", current }, change).active_profile_codes).toEqual(codes);
  });

  it("moves a faint preference to the medium code when the cuts ask for more", () => {
    const strict = (config: Config) =>
      Object.assign(config.compiler_rules.axis_discretization, { high: [0.9, 1] });
    expect(compile(stored.slice(0, 1), {}, strict).active_profile_codes).toEqual(["STYLE.CONCISE.MEDIUM"]);
  });

  it("chooses what is rendered", () => {
    const rendering = {
      include_profile_policy: true,
      include_natural_language_controls: false,
      include_raw_codes: true,
    };
    const { text } = compile(stored.slice(0, 1), {}, (config) =>
      Object.assign(config.compiler_rules, { rendering }),
    );
    expect(text.split("\n").slice(1)).toEqual([expect.stringContaining("safety"), `- [${SHORT}]`]);
  });
});

it.each([
  ["Update the docs", {}, "Before you call a change done, do this unasked where it applies: Update the docs"],
  ["After a change, update the docs", {}, "After a change, update the docs"],
  ["Add a changeset with each commit", { drafted: true }, "Add a changeset with each commit"],
])("the routine %s says what to do, and when", (text, more, line) => {
  expect(compile([rule(text, { kind: "routine", ...more })]).text).toBe(`${BRIEFING_HEADING}\n- ${line}`);
});
