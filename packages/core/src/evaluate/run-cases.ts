import { createCompiler } from "@pcse/compiler";
import { buildProfile, type Config, defaultConfig, extractPreferences } from "@pcse/profile";
import type { SessionRecord } from "@pcse/types";
import { recordSession } from "../intake/record.ts";
import type { EvaluationCase, OutputConstraints } from "./case.ts";

/** Cases have no clock, so their messages come a minute apart from a fixed moment. */
const START = Date.UTC(2026, 0, 1);
const MINUTE = 60_000;
const CJK = /[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]/;

export interface CaseResult {
  name: string;
  passed: boolean;
  expected_active_profile_codes: string[];
  active_profile_codes: string[];
  /** Each thing that was wrong, in words. */
  failures: string[];
}

export interface CaseEvaluation {
  total: number;
  passed: number;
  failed: number;
  /** Counted over Profile Codes. It is `null` where no code was active, or none was expected. */
  precision: number | null;
  recall: number | null;
  cases: CaseResult[];
}

/** Runs each case on a fresh profile in memory. It reads no store and no clock, and calls no model. */
export async function evaluateCases(
  cases: readonly EvaluationCase[],
  config: Config = defaultConfig,
): Promise<CaseEvaluation> {
  const results: CaseResult[] = [];
  for (const each of cases) results.push(await runCase(each, config));

  const active = results.flatMap((result) => result.active_profile_codes).length;
  const expected = results.flatMap((result) => result.expected_active_profile_codes).length;
  const right = results.flatMap((result) =>
    result.active_profile_codes.filter((code) => result.expected_active_profile_codes.includes(code)),
  ).length;
  const passed = results.filter((result) => result.passed).length;
  return {
    total: results.length,
    passed,
    failed: results.length - passed,
    precision: active === 0 ? null : right / active,
    recall: expected === 0 ? null : right / expected,
    cases: results,
  };
}

async function runCase(given: EvaluationCase, config: Config): Promise<CaseResult> {
  const timeOf = (index: number): string => new Date(START + index * MINUTE).toISOString();
  const sessions: SessionRecord[] = [];
  for (const [index, user] of given.messages.entries()) {
    const exchanges = [{ id: `message ${index}`, at: timeOf(index), user, assistant: "" }];
    sessions.push(
      await recordSession({ session_id: `session ${index}`, exchanges }, { scorers: [], config }),
    );
  }
  const { items } = buildProfile({ sessions, decisions: [], now: timeOf(sessions.length), config });
  const task = given.user_query;
  const briefing = createCompiler(items, config).compile({
    task,
    current: await extractPreferences(task, config),
  });

  const active = briefing.active_profile_codes;
  const expected = [...new Set(given.expected_active_profile_codes)];
  const missing = (code: string): string =>
    Object.hasOwn(config.profile_codes.codes, code)
      ? `${code} is not active`
      : `${code} is not in the catalogue`;
  const failures = [
    ...expected.filter((code) => !active.includes(code)).map(missing),
    ...active
      .filter((code) => !expected.includes(code))
      .map((code) => `${code} is active, and was not expected`),
    ...violations(given.output_text ?? briefing.text, given.output_constraints),
  ];
  return {
    name: given.name,
    passed: failures.length === 0,
    expected_active_profile_codes: expected,
    active_profile_codes: active,
    failures,
  };
}

function violations(text: string, constraints: OutputConstraints = {}): string[] {
  const { must_contain = [], must_not_contain = [], max_chars = Infinity, require_cjk } = constraints;
  const length = [...text].length;
  return [
    ...must_contain.filter((part) => !text.includes(part)).map((part) => `the text lacks "${part}"`),
    ...must_not_contain.filter((part) => text.includes(part)).map((part) => `the text holds "${part}"`),
    ...(length > max_chars ? [`the text has ${length} characters, over the limit of ${max_chars}`] : []),
    ...(require_cjk && !CJK.test(text) ? ["the text has no CJK character"] : []),
  ];
}
