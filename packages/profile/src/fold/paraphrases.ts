import type { SessionRecord } from "@pcse/types";
import { append, best } from "../collections.ts";
import { isSlot } from "../identity/topics.ts";
import type { Mention } from "./mentions.ts";

/** Mentions that say the same thing, and the topics that hold them together. */
export interface Cluster {
  mentions: Mention[];
  anchors: string[];
}

/** All the mentions of one exact wording. They always stay together. */
interface Wording {
  mentions: Mention[];
  phrases: string[];
  confidence: number;
  sessions: Set<SessionRecord>;
  home?: Home;
}

interface Home extends Cluster {
  /** Its first wording that is a set formula. */
  formula?: Wording;
}

/** Words repeated exactly in this many sessions are a set formula. Two unlike formulas are two rules. */
const FORMULA_SESSIONS = 3;

function wordingsOf(mentions: readonly Mention[]): Wording[] {
  const wordings = new Map<string, Wording>();
  for (const mention of mentions) {
    const { wording: hash, topics = [], confidence } = mention.evidence;
    let wording = wordings.get(hash);
    if (!wording) {
      wording = { mentions: [], phrases: [], confidence, sessions: new Set() };
      wordings.set(hash, wording);
    }
    if (wording.phrases.length === 0) wording.phrases = topics.filter((topic) => !isSlot(topic));
    wording.confidence = Math.max(wording.confidence, confidence);
    wording.mentions.push(mention);
    wording.sessions.add(mention.record);
  }
  return [...wordings.values()];
}

/**
 * Groups by shared key phrase, the most repeated phrase first. Every member holds an anchor of its group, so
 * groups cannot drift through a chain of neighbours, and the cost is near-linear.
 */
export function groupParaphrases(mentions: readonly Mention[]): Cluster[] {
  const wordings = wordingsOf(mentions);
  const holdersOf = new Map<string, Wording[]>();
  for (const wording of wordings) for (const phrase of wording.phrases) append(holdersOf, phrase, wording);
  const shared: { phrase: string; holders: Wording[]; score: number }[] = [];
  for (const [phrase, holders] of holdersOf) {
    if (holders.length > 1) shared.push({ phrase, holders, score: scoreOf(phrase, holders) });
  }

  const homes = new Set<Home>();
  for (const { phrase, holders } of shared.sort((a, b) => b.score - a.score)) {
    const free = holders.filter(({ home }) => !home);
    if (free.length === 0) continue;
    const home =
      synonymOf(holders) ?? (isNewGroup(free, holders) ? { mentions: [], anchors: [] } : undefined);
    if (!home) continue;
    home.anchors.push(phrase);
    for (const wording of free) admit(wording, home);
    homes.add(home);
  }

  for (const home of homes) home.mentions.sort((a, b) => a.order - b.order);
  const alone = wordings.filter(({ home }) => !home).map(({ mentions }) => ({ mentions, anchors: [] }));
  return [...homes, ...alone];
}

/** A phrase counts for less in a sentence that is about much else. */
function scoreOf(phrase: string, holders: Wording[]): number {
  let score = 0;
  for (const { phrases, confidence, sessions } of holders) {
    score += (sessions.size * confidence) / (1 + (phrases.indexOf(phrase) + phrases.length) / 16);
  }
  return score;
}

function admit(wording: Wording, home: Home): void {
  if (wording.sessions.size >= FORMULA_SESSIONS) {
    home.formula ??= wording;
    const { phrases } = home.formula;
    const common = wording.phrases.filter((phrase) => phrases.includes(phrase));
    if (common.length * 3 < Math.max(phrases.length, wording.phrases.length)) return;
  }
  wording.home = home;
  for (const mention of wording.mentions) home.mentions.push(mention);
}

const isNewGroup = (free: Wording[], holders: Wording[]): boolean =>
  free.length === holders.length ||
  (free.length > 1 && new Set(free.flatMap(({ sessions }) => [...sessions])).size > 1);

const timesOf = (wordings: Wording[]): number => wordings.reduce((sum, one) => sum + one.mentions.length, 0);

/** The group for which a phrase is only another name: most who hold it are there, and it is common there. */
function synonymOf(holders: Wording[]): Home | undefined {
  const members = new Map<Home, Wording[]>();
  for (const holder of holders) if (holder.home) append(members, holder.home, holder);
  const [home, inside = []] = best(members, ([, list]) => timesOf(list)) ?? [];
  if (!home || inside.length < 2) return undefined;
  const times = timesOf(inside);
  return times * 2 >= timesOf(holders) && times * 4 >= home.mentions.length ? home : undefined;
}

/** The quote that says what the group has in common, and least besides. */
export function clearestQuote(mentions: readonly Mention[]): string {
  const wordings = wordingsOf(mentions.filter(({ evidence }) => evidence.quote !== ""));
  const times = new Map<string, number>();
  for (const { phrases, mentions: said } of wordings) {
    for (const phrase of phrases) times.set(phrase, (times.get(phrase) ?? 0) + said.length);
  }
  const quoteOf = (wording: Wording | undefined): string => wording?.mentions[0]?.evidence.quote ?? "";
  const clarity = (wording: Wording): number => {
    const { phrases, confidence, mentions: said } = wording;
    const echoes = phrases.reduce((sum, phrase) => sum + (times.get(phrase) ?? 1) - 1, 0);
    const typical = (said.length / 2 + echoes / (3 + phrases.length)) / mentions.length;
    const standing = said.some(({ evidence }) => evidence.standing) ? 0.3 : 0;
    return confidence + standing + typical - quoteOf(wording).length / 400;
  };
  return quoteOf(best(wordings, clarity));
}
