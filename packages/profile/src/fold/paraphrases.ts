import { append, best, distinct } from "../collections.ts";
import { isSlot } from "../topics.ts";
import { countSessions, type Mention, sumBySession } from "./mentions.ts";

/** Mentions that say the same thing, and the topics that hold them together. */
export interface Cluster {
  mentions: Mention[];
  anchors: string[];
}

/** Words repeated exactly in this many sessions are a set formula. Two unlike formulas are two rules. */
const FORMULA_SESSIONS = 3;

const phrasesIn = ([first]: Mention[]): string[] =>
  first?.evidence.topics?.filter((one) => !isSlot(one)) ?? [];

const areAlike = (a: string[], b: string[]): boolean =>
  a.filter((phrase) => b.includes(phrase)).length * 3 >= Math.max(a.length, b.length);

/** A topic counts for less in a sentence that is about much else. */
function weightOf({ evidence }: Mention, topic: string): number {
  const topics = evidence.topics ?? [];
  return evidence.confidence / (1 + (topics.indexOf(topic) + topics.length) / 16);
}

/**
 * Groups by shared key phrase, the most repeated phrase first. Every member holds an anchor of its group, so
 * groups cannot drift through a chain of neighbours, and the cost is near-linear.
 */
export function groupParaphrases(mentions: readonly Mention[]): Cluster[] {
  const byWording = new Map<string, Mention[]>();
  const byTopic = new Map<string, Mention[]>();
  for (const mention of mentions) {
    append(byWording, mention.evidence.wording, mention);
    for (const topic of mention.evidence.topics ?? []) if (!isSlot(topic)) append(byTopic, topic, mention);
  }

  const clusters: Cluster[] = [];
  const homes = new Map<string, Cluster>();
  const formulas = new Map<Cluster, string[]>();
  const homeOf = ({ evidence }: Mention): Cluster | undefined => homes.get(evidence.wording);
  const settle = (wording: string, cluster: Cluster): void => {
    if (homes.has(wording)) return;
    homes.set(wording, cluster);
    for (const mention of byWording.get(wording) ?? []) cluster.mentions.push(mention);
  };
  const open = (): Cluster => {
    const cluster = { mentions: [], anchors: [] };
    clusters.push(cluster);
    return cluster;
  };

  const recurring = [...byTopic]
    .filter(([, holders]) => holders.length > 1)
    .map(([topic, holders]) => ({ topic, holders, score: sumBySession(holders, (m) => weightOf(m, topic)) }))
    .sort((a, b) => b.score - a.score);
  for (const { topic, holders } of recurring) {
    const free = holders.filter((mention) => !homeOf(mention));
    if (free.length === 0) continue;
    const cluster = synonymOf(holders, homeOf) ?? (isNewGroup(free, holders) ? open() : undefined);
    if (!cluster) continue;
    cluster.anchors.push(topic);
    for (const wording of distinct(free.map(({ evidence }) => evidence.wording))) {
      const said = byWording.get(wording) ?? [];
      if (countSessions(said) >= FORMULA_SESSIONS) {
        const formula = formulas.get(cluster) ?? phrasesIn(said);
        if (!areAlike(formula, phrasesIn(said))) continue;
        formulas.set(cluster, formula);
      }
      settle(wording, cluster);
    }
  }
  for (const wording of byWording.keys()) if (!homes.has(wording)) settle(wording, open());

  for (const cluster of clusters) cluster.mentions.sort((a, b) => a.order - b.order);
  return clusters;
}

const isNewGroup = (free: Mention[], holders: Mention[]): boolean =>
  countSessions(free) > 1 || free.length === holders.length;

/** The group for which a topic is only another name: most who hold it are there, and it is common there. */
function synonymOf(
  holders: Mention[],
  homeOf: (mention: Mention) => Cluster | undefined,
): Cluster | undefined {
  const members = new Map<Cluster, Mention[]>();
  for (const holder of holders) {
    const home = homeOf(holder);
    if (home) append(members, home, holder);
  }
  const [cluster, inside] = best(members, ([, list]) => list.length) ?? [];
  if (!cluster || !inside) return undefined;
  const isShared = distinct(inside.map(({ evidence }) => evidence.wording)).length > 1;
  const isTypical = inside.length * 2 >= holders.length && inside.length * 4 >= cluster.mentions.length;
  return isShared && isTypical ? cluster : undefined;
}

/** The quote that says what the group has in common, and least besides. */
export function clearestQuote(mentions: readonly Mention[]): string {
  const holders = new Map<string, number>();
  for (const { evidence } of mentions) {
    for (const topic of evidence.topics ?? []) holders.set(topic, (holders.get(topic) ?? 0) + 1);
  }
  const repeats = new Map<string, number>();
  for (const { evidence } of mentions)
    repeats.set(evidence.wording, (repeats.get(evidence.wording) ?? 0) + 1);
  const clarity = ({ evidence: { topics = [], confidence, standing, quote, wording } }: Mention): number => {
    const shared = topics.reduce((sum, topic) => sum + (holders.get(topic) ?? 1) - 1, 0) / mentions.length;
    const usual = (repeats.get(wording) ?? 0) / mentions.length;
    return confidence + (standing ? 0.3 : 0) + usual / 2 + shared / (6 + topics.length) - quote.length / 1000;
  };
  const quoted = mentions.filter(({ evidence }) => evidence.quote !== "");
  return best(quoted, clarity)?.evidence.quote ?? "";
}
