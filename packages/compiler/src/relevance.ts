import type { Config } from "@pcse/profile";
import type { Line } from "./line.ts";
import { taskWeight } from "./task-type.ts";
import type { Matches } from "./text-index.ts";

export interface Ranked {
  line: Line;
  score: number;
  /** The current message asks for it. */
  isRequested: boolean;
  /** It has words in common with the task. */
  isMentioned: boolean;
}

export interface Task {
  types: readonly string[];
  matches: Matches;
}

/** Fuses the five signals into a score. With no task, strength is all that there is to go by. */
export function rank(
  line: Line,
  signals: { task: Task | undefined; document: number; current: number },
  config: Config,
): Ranked {
  const { task, document, current } = signals;
  const isRequested = current > 0;
  if (!task) return { line, score: line.strength, isRequested, isMentioned: false };

  const weights = config.relevance_rules.fusion_weights;
  const bm25 = task.matches.bm25[document] ?? 0;
  const sum =
    weights.task * taskWeight(line, task.types, config) +
    weights.bm25 * bm25 +
    weights.tfidf * (task.matches.tfidf[document] ?? 0) +
    weights.current * current +
    weights.strength * line.strength;
  const total = weights.task + weights.bm25 + weights.tfidf + weights.current + weights.strength;
  return { line, score: sum / total, isRequested, isMentioned: bm25 > 0 };
}

/** The current message first, then the higher score. The id settles ties, so that input order is of no account. */
export function byRelevance(a: Ranked, b: Ranked): number {
  return (
    Number(b.isRequested) - Number(a.isRequested) || b.score - a.score || (a.line.id < b.line.id ? -1 : 1)
  );
}

export function whyTaken({ line, score, isRequested, isMentioned }: Ranked, task: Task | undefined): string {
  if (isRequested) return "asked for in this message";
  if (!task) return `${line.support}; strength ${score.toFixed(2)}`;
  const link = isMentioned ? "shares words with the task" : `applies to a task of type ${task.types[0]}`;
  return `${line.support}; ${link}; relevance ${score.toFixed(2)}`;
}
