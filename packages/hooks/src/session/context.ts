// Pure steps that the start hook and the prompt hook share.
import type { PreparedRule } from "../prepared-rules.ts";
import type { Search } from "./compaction.ts";
import { checksumsOf, type Given, holds } from "./given.ts";

export const firstLine = (text: string): string => text.split("\n", 1)[0] ?? "";

export const holdsBriefing = (given: Given, briefing: string): boolean => holds(given, firstLine(briefing));

/** After a compaction the rules count as not given, and the briefing is owed unless it came through. */
export function afterSearch(given: Given, { bytes, kept }: Search, briefing: string): Given {
  if (!kept) return { ...given, searched_bytes: bytes };
  const isKept = briefing !== "" && kept(firstLine(briefing));
  const with_prompts = isKept
    ? checksumsOf(briefing).filter((line) => [...given.at_start, ...given.with_prompts].includes(line))
    : [];
  return { ...given, at_start: [], with_prompts, owed: !isKept, searched_bytes: bytes };
}

/** The briefing's rules that a session lacks, because it was given an earlier one. */
export function newInBriefing(given: Given, briefing: string, rules: readonly PreparedRule[]): string[] {
  const ruleLines = new Set(rules.map(({ line }) => line));
  return briefing.split("\n").filter((line) => ruleLines.has(line) && !holds(given, line));
}

export const underHeading = (heading: string, lines: readonly string[]): string =>
  lines.length === 0 ? "" : [heading, ...lines].join("\n");
