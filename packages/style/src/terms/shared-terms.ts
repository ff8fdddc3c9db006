import { pooledRate, type Rate } from "@pcse/stats";
import { stem, words } from "@pcse/text";
import type { SessionRecord } from "@pcse/types";
import { byCodePoint, sum } from "@pcse/util";
import { type Background, corpusBackground } from "./background.ts";
import { isSpelledAsName } from "./observe-terms.ts";

export interface SharedTerm {
  /** As the person most often spelled it. */
  text: string;
  /** In how many of the person's messages. */
  uses: number;
  sessions: number;
  /** Absent where it was used in several. */
  project?: string;
}

export interface Shorthand {
  /** Most telling first. */
  terms: SharedTerm[];
  /** The share of messages that hold one of the terms, in the earlier half of the sessions and in the later. */
  earlier: Rate;
  later: Rate;
}

type TermRecord = Pick<SessionRecord, "project" | "exchanges" | "terms">;

interface Use {
  record: TermRecord;
  text: string;
  exchanges: number[];
}

const FEWEST_SESSIONS = 2;
/** Plain words meet by chance more often than names such as "SKF" or "go-git" do. */
const FEWEST_USES = { name: 3, plain: 5 };
/** A name that more exchanges hold, such as "HTML", is as plain as any word. */
const RARE = 1 / 1024;
/** The person's messages must hold a term this many times as often as other people's whole exchanges do. */
const LEAST_EXCESS = 3;
const MOST_TERMS = 30;

const keyOf = (text: string): string => words(text).map(stem).join(" ");
const isTyped = (record: TermRecord, index: number): boolean => record.exchanges[index]?.via !== "machine";
const typedIn = (record: TermRecord): number =>
  record.exchanges.filter(({ via }) => via !== "machine").length;
const countOf = (uses: readonly Use[] = []): number => sum(uses.map(({ exchanges }) => exchanges.length));

/** The shorthand of a history, from its records, oldest first. */
export function foldTerms(
  history: readonly TermRecord[],
  background: Background = corpusBackground(),
): Shorthand {
  const records = history.filter(({ terms }) => terms);
  const byKey = new Map<string, Use[]>();
  const typedByProject = new Map<string | undefined, number>();
  const keys = new Map<string, string>();
  for (const record of records) {
    const typed = typedIn(record);
    const hasMachineTurn = typed < record.exchanges.length;
    typedByProject.set(record.project, (typedByProject.get(record.project) ?? 0) + typed);
    for (const { text, exchanges: all } of record.terms ?? []) {
      const exchanges = hasMachineTurn ? all.filter((index) => isTyped(record, index)) : all;
      if (exchanges.length === 0) continue;
      const key = keys.get(text) ?? keyOf(text);
      keys.set(text, key);
      const uses = byKey.get(key) ?? [];
      if (uses.push({ record, text, exchanges }) === 1) byKey.set(key, uses);
    }
  }

  const ranked = [...byKey]
    .flatMap(({ 0: key, 1: uses }) => {
      if (uses.length < FEWEST_SESSIONS) return [];
      const count = countOf(uses);
      const isOwnName = background.rateOf(key) <= RARE && uses.some(({ text }) => isSpelledAsName(text));
      const fewest = FEWEST_USES[isOwnName ? "name" : "plain"];
      if (count < fewest) return [];
      // One project's term is not made rare by all the work on other projects.
      const projects = [...new Set(uses.map(({ record }) => record.project))];
      const excess =
        count / sum(projects.map((one) => typedByProject.get(one) ?? 0)) / background.rateOf(key);
      return excess < LEAST_EXCESS ? [] : [{ key, uses, score: uses.length * Math.log2(excess) }];
    })
    .sort((a, b) => b.score - a.score || byCodePoint(a.key, b.key));
  const kept = withoutOverlaps(ranked, byKey).slice(0, MOST_TERMS);

  const holding = new Map(records.map((record) => [record, new Set<number>()]));
  for (const { record, exchanges } of kept.flatMap(({ uses }) => uses)) {
    for (const index of exchanges) holding.get(record)?.add(index);
  }
  const tallies = records.map((record) => ({
    flagged: holding.get(record)?.size ?? 0,
    total: typedIn(record),
  }));
  return {
    terms: kept.map(({ uses }) => termOf(uses)),
    earlier: pooledRate(tallies.slice(0, tallies.length >> 1)),
    later: pooledRate(tallies.slice(tallies.length >> 1)),
  };
}

/** Of "shadow branch" and "shadow" the pair stays, if the word seldom stands alone. Of "new recipe", the word. */
function withoutOverlaps<Term extends { key: string; uses: Use[] }>(
  terms: Term[],
  byKey: Map<string, Use[]>,
): Term[] {
  const dropped = new Set<string>();
  const keys = new Set(terms.map(({ key }) => key));
  for (const { key, uses } of terms) {
    const parts = key.split(" ");
    if (parts.length === 1) continue;
    const within = parts.filter((part) => byKey.has(part) && 2 * countOf(uses) > countOf(byKey.get(part)));
    for (const part of within) dropped.add(part);
    if (within.length === 0 && parts.some((part) => keys.has(part))) dropped.add(key);
  }
  return terms.filter(({ key }) => !dropped.has(key));
}

function termOf(uses: Use[]): SharedTerm {
  const spellings = new Map<string, number>();
  for (const { text } of uses) spellings.set(text, (spellings.get(text) ?? 0) + 1);
  const [text = ""] = [...spellings].sort((a, b) => b[1] - a[1] || byCodePoint(a[0], b[0]))[0] ?? [];
  const [project, ...others] = new Set(uses.map(({ record }) => record.project));
  return {
    text,
    uses: countOf(uses),
    sessions: uses.length,
    ...(others.length === 0 && project && { project }),
  };
}
