import { estimateTokens, ownWords } from "@pcse/text";
import { correctionIn } from "./correction.ts";
import { isOccasion, isPhrase, lengthOf, phraseKey, type Term, termsOf } from "./terms.ts";
import { isVague, WEIGHTS } from "./weights.ts";

const MOST_RULES = 3;
const BUDGET_TOKENS = 120;
/** A long prompt is mostly pasted material, and says what it wants at its start or its end. */
const PROMPT_EDGE = 2000;
/** A word that more rules than this share tells them apart less well. */
const MOST_SHARERS = 8;

const LEADS_TO_A_REQUEST = "and then please pls let's lets to you we now just ok okay also yes".split(" ");
const MAKING = "create open add write update run make do cut raise fix start prepare generate new".split(" ");

/** The terms of a prompt that call for a rule, each with its weight. */
export type Cues = Record<string, number>;

export interface IndexedRule {
  line: string;
  cues: Cues;
}

/**
 * The rules that bear on a prompt, best first and within a small budget: most often none. One that the session
 * knows already is chosen only where the person is correcting the agent on its matter.
 */
export function chooseReminders<Rule extends IndexedRule>(
  prompt: string,
  rules: readonly Rule[],
  isKnown: (rule: Rule) => boolean,
): Rule[] {
  if (rules.length === 0) return [];
  const own = ownWords(edgesOf(prompt));
  // A correction is about one matter, so only its best match counts as broken.
  const broken = rank(correctionIn(own), rules, true).slice(0, 1);
  const relevant = rank(own, rules, false).filter((rule) => !isKnown(rule));

  const chosen: Rule[] = [];
  let tokens = 0;
  for (const rule of new Set([...broken, ...relevant])) {
    const cost = estimateTokens(`\n${rule.line}`);
    if (chosen.length === MOST_RULES || tokens + cost > BUDGET_TOKENS) continue;
    chosen.push(rule);
    tokens += cost;
  }
  return chosen;
}

const edgesOf = (prompt: string): string =>
  prompt.length > 2 * PROMPT_EDGE
    ? `${prompt.slice(0, PROMPT_EDGE)}\n\n${prompt.slice(-PROMPT_EDGE)}`
    : prompt;

/** The rules that reach the threshold, best first. In a correction, what was done counts as what is asked for. */
function rank<Rule extends IndexedRule>(own: string, rules: readonly Rule[], corrects: boolean): Rule[] {
  if (own === "") return [];
  const stress = new Map<string, number>();
  for (const term of termsOf(own).filter(({ key }) => !isVague(key))) {
    const isStressed = isOccasion(term.key) && (corrects || isAskedFor(term));
    if (isStressed || !stress.has(term.key)) stress.set(term.key, isStressed ? WEIGHTS.asked : 1);
  }
  let wording: string | undefined;
  const sharers = new Map<string, number>();
  const matches = new Map<Rule, string[]>();
  for (const rule of rules) {
    for (const key in rule.cues) {
      if (isPhrase(key)) wording ??= phraseKey(own) ?? "";
      if (!stress.has(key) && !(isPhrase(key) && wording?.includes(key))) continue;
      matches.set(rule, [...(matches.get(rule) ?? []), key]);
      sharers.set(key, (sharers.get(key) ?? 0) + 1);
    }
  }
  const worth = (key: string): number =>
    (stress.get(key) ?? 1) *
    (isOccasion(key) ? 1 : Math.min(1, Math.sqrt(MOST_SHARERS / (sharers.get(key) ?? 1))));

  const length = (lengthOf(stress.keys()) + 2) ** WEIGHTS.promptLength;
  return [...matches]
    .map(([rule, keys]) => ({
      rule,
      score: keys.reduce((sum, key) => sum + (rule.cues[key] ?? 0) * worth(key), 0) / length,
    }))
    .filter(({ score }) => score >= (corrects ? WEIGHTS.thresholdInCorrection : WEIGHTS.threshold))
    .sort((a, b) => b.score - a.score)
    .map(({ rule }) => rule);
}

/** "Commit this" and "open a PR" ask for something that "the last commit" and "PR merged" only mention. */
function isAskedFor({ word, before }: Term): boolean {
  if (word.endsWith("ed")) return false;
  const last = before.at(-1);
  // The word lists are English. Other languages put their requests in other ways.
  if (last === undefined || word > "\u0080") return true;
  return LEADS_TO_A_REQUEST.includes(last) || before.some((earlier) => MAKING.includes(earlier));
}
