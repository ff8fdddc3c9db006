import { PcseError } from "./errors.ts";
import { expectFinite, expectObject, expectString, invalid, messageOf } from "./guards.ts";
import type { HistoryScorer, Scorer, Verdict } from "./scorer.ts";
import type { Session } from "./session.ts";

export const needsHistory = (scorer: Scorer): scorer is HistoryScorer => "fold" in scorer;

/** Checks that a value has a scorer's shape. `origin` says where it came from. */
export function expectScorer(value: unknown, origin: string): Scorer {
  try {
    const scorer = expectObject(value, "its default export");
    for (const key of ["name", "version"]) {
      if (expectString(scorer[key], key) === "") throw invalid(key, "a word", "");
    }
    for (const key of "fold" in scorer || "reduce" in scorer ? ["reduce", "fold"] : ["score"]) {
      if (typeof scorer[key] !== "function") throw invalid(key, "a function", scorer[key]);
    }
    return value as Scorer;
  } catch (cause) {
    throw new PcseError("scorer_failed", `${origin} is not a scorer: ${messageOf(cause)}`, { cause });
  }
}

/** The first step of either form of scorer. A one-step scorer's facts are its verdicts. */
export async function reduceSession(scorer: Scorer, session: Session): Promise<unknown> {
  try {
    if (!needsHistory(scorer)) return expectVerdicts(await scorer.score(session), session.exchanges.length);
    // The fold must see the same facts whether or not they have been through the store.
    const json = JSON.stringify(await scorer.reduce(session));
    if (json === undefined) throw invalid("the result of reduce", "JSON facts", undefined);
    return JSON.parse(json);
  } catch (cause) {
    throw failure(scorer, session.session_id ? ` on session ${session.session_id}` : "", cause);
  }
}

/** The second step: each session's verdicts, from its facts and its number of exchanges, oldest first. */
export function foldSessions(
  scorer: Scorer,
  history: readonly { facts: unknown; length: number }[],
): Verdict[][] {
  const facts = history.map((session) => session.facts);
  if (!needsHistory(scorer)) return facts as Verdict[][];
  try {
    const folded: unknown = scorer.fold(facts);
    if (!Array.isArray(folded) || folded.length !== history.length) {
      throw invalid("the result of fold", `a list of ${history.length}, one for each session`, folded);
    }
    return history.map(({ length }, index) => expectVerdicts(folded[index], length));
  } catch (cause) {
    throw failure(scorer, "", cause);
  }
}

function expectVerdicts(value: unknown, length: number): Verdict[] {
  if (!Array.isArray(value) || value.length !== length) {
    throw invalid("verdicts", `a list of ${length}, one for each exchange`, value);
  }
  const verdicts = new Array<Verdict>(length);
  for (let index = 0; index < length; index++)
    verdicts[index] = expectVerdict(value[index], `verdicts[${index}]`);
  return verdicts;
}

function expectVerdict(value: unknown, field: string): Verdict {
  const { score, reason, kind, counts } = expectObject(value, field);
  if (score !== 0 && score !== 1) throw invalid(`${field}.score`, "0 or 1", score);
  const verdict: Verdict = { score, reason: expectString(reason, `${field}.reason`) };
  if (typeof kind === "string") verdict.kind = kind;
  if (counts === undefined) return verdict;
  verdict.counts = { ...expectObject(counts, `${field}.counts`) } as Record<string, number>;
  for (const name in verdict.counts) {
    if (!Number.isFinite(verdict.counts[name])) expectFinite(verdict.counts[name], `${field}.counts.${name}`);
  }
  return verdict;
}

function failure(scorer: Scorer, where: string, cause: unknown): PcseError {
  return new PcseError("scorer_failed", `Scorer "${scorer.name}" failed${where}: ${messageOf(cause)}`, {
    cause,
  });
}
