import { append, best } from "../collections.ts";
import { approves, type Thread } from "../decisions/threads.ts";
import { isKeyPhrase } from "../identity/topics.ts";
import { type Cluster, Clusters } from "../similarity/clusters.ts";
import { likeness, SAME_RULE } from "../similarity/likeness.ts";
import { memoised } from "./memo.ts";
import type { Mention } from "./mentions.ts";
import { judgementOf, meaningOfQuote, type Wording, wordingsOf } from "./wordings.ts";

/** Only this many wordings, the most promising, are compared by meaning. Others must recur word for word. */
const MOST_COMPARED = 4000;
/** An item is known by its text and by this many of its quotes. */
const MOST_EXAMPLES = 8;
/** The text is chosen among this many of a group's wordings. */
const MOST_CANDIDATES = 12;
const MOST_ANCHORS = 3;

const inOrder = (wordings: readonly Wording[]): Mention[] =>
  wordings.flatMap(({ mentions }) => mentions).sort((a, b) => a.order - b.order);

/** The surest first, and among equals the latest. */
const surestFirst = (wordings: Wording[]): Wording[] => {
  const promise = ({ confidence, mentions }: Wording): number =>
    confidence + Math.min(5, mentions.length - 1) / 50;
  const latest = ({ mentions }: Wording): number => mentions.at(-1)?.order ?? 0;
  return wordings.sort((a, b) => promise(b) - promise(a) || latest(b) - latest(a));
};

/**
 * Groups the mentions of rules and routines by meaning. Those that say again what a thread is about are added to its
 * list in `decided`, and the rest are returned.
 */
export function groupParaphrases(
  mentions: readonly Mention[],
  decided: ReadonlyMap<Thread, Mention[]>,
): Mention[][] {
  const threads = [...decided].map(([thread, said]) => ({ said, known: knownOf(thread, said) }));
  const isScoped = threads.some(({ known }) => known.project !== undefined);
  const ranked = surestFirst(wordingsOf(mentions));
  const isCompared = ({ quote }: Wording, rank: number): boolean => rank < MOST_COMPARED && quote !== "";
  const compared = ranked.filter(isCompared);
  const places = placesOf({
    threads: threads.map(({ known }) => known),
    quotes: compared.map(({ quote }) => quote),
    projects: isScoped ? compared.map(onlyProjectOf) : [],
  });

  const clusters: Wording[][] = [];
  compared.forEach((wording, index) => {
    const place = places[index] as number;
    if (place < 0) for (const mention of wording.mentions) threads[~place]?.said.push(mention);
    else if (place === clusters.length) clusters.push([wording]);
    else clusters[place]?.push(wording);
  });
  for (const list of decided.values()) list.sort((a, b) => a.order - b.order);
  const alone = ranked.filter((wording, rank) => !isCompared(wording, rank));
  return [...clusters.map(inOrder), ...alone.map((wording) => wording.mentions)];
}

function onlyProjectOf({ mentions }: Wording): string | undefined {
  const project = mentions[0]?.record.project;
  return mentions.every(({ record }) => record.project === project) ? project : undefined;
}

/** What a thread is known by, and the project that it is kept to. */
interface Known {
  text?: string;
  quotes: string[];
  project?: string;
}

function knownOf({ kind, inForce }: Thread, mentions: Mention[]): Known {
  if (inForce.length === 0 || (kind !== "rule" && kind !== "routine")) return { quotes: [] };
  const cited = inForce.flatMap(({ cites = [] }) => cites.map(({ quote }) => quote));
  const said = surestFirst(wordingsOf(mentions)).map(({ quote }) => quote);
  return {
    text: (inForce.findLast((each) => approves(each) && each.text) ?? inForce.find((each) => each.text))
      ?.text,
    quotes: [...said, ...cited].filter(Boolean).slice(0, MOST_EXAMPLES),
    project: inForce.findLast(approves)?.project,
  };
}

/** For each quote, the number of its cluster, counted as they first appear, or `~` the number of its thread. */
const placesOf = memoised(
  "places",
  ({
    threads,
    quotes,
    projects,
  }: {
    threads: Known[];
    quotes: string[];
    projects: (string | undefined)[];
  }) => {
    const decided = clustersOfThreads(threads);
    // Every member of a cluster is that cluster's number.
    const clusters = new Clusters<number>();
    return quotes.map((quote, index) => {
      const meaning = meaningOfQuote(quote);
      const applies = ({ members }: Cluster<number>): boolean => {
        const project = threads[members[0] as number]?.project;
        return project === undefined || project === projects[index];
      };
      const thread = decided.nearest(meaning, SAME_RULE, applies)?.members[0];
      if (thread !== undefined) return ~thread;
      const cluster = clusters.nearest(meaning);
      const place = cluster?.members[0] ?? clusters.all.length;
      clusters.add(place, meaning, cluster);
      return place;
    });
  },
);

/** A thread's text and its quotes may be worded far apart, as a drafted rule's are, so each has a cluster. */
function clustersOfThreads(threads: Known[]): Clusters<number> {
  const clusters = new Clusters<number>();
  for (const [thread, { text, quotes }] of threads.entries()) {
    if (text) clusters.add(thread, meaningOfQuote(text));
    let cluster: Cluster<number> | undefined;
    for (const quote of quotes) cluster = clusters.add(thread, meaningOfQuote(quote), cluster);
  }
  return clusters;
}

/** Definitions are one where they share a topic, which is the term with a word of its meaning. */
export function groupDefinitions(mentions: readonly Mention[]): Mention[][] {
  const byTopic = new Map<string, Wording[]>();
  const groups = new Set<Wording[]>();
  for (const wording of wordingsOf(mentions)) {
    const topics = keyPhrasesOf(wording);
    const group = topics.map((topic) => byTopic.get(topic)).find(Boolean) ?? [];
    group.push(wording);
    groups.add(group);
    for (const topic of topics) if (!byTopic.has(topic)) byTopic.set(topic, group);
  }
  return [...groups].map(inOrder);
}

const keyPhrasesOf = ({ mentions }: Wording): string[] =>
  (mentions.find(({ evidence }) => evidence.topics)?.evidence.topics ?? []).filter(isKeyPhrase);

/** The key phrases that a third of a group's wordings share, or else the first of its best wording. */
export function sharedPhrases(mentions: readonly Mention[]): string[] {
  const wordings = wordingsOf(mentions);
  const holders = new Map<string, Wording[]>();
  for (const wording of wordings)
    for (const phrase of keyPhrasesOf(wording)) append(holders, phrase, wording);
  const shared = [...holders]
    .filter(([, list]) => list.length >= Math.max(2, wordings.length / 3))
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([phrase]) => phrase);
  const clearest = bestWording(mentions) ?? wordings[0];
  return shared.length > 0 || !clearest ? shared.slice(0, MOST_ANCHORS) : keyPhrasesOf(clearest).slice(0, 1);
}

const bestWordings = new WeakMap<readonly Mention[], Wording | undefined>();

/** The wording that stands alone best, and says what the others say. The list must be complete. */
export function bestWording(mentions: readonly Mention[]): Wording | undefined {
  if (!bestWordings.has(mentions)) bestWordings.set(mentions, chooseWording(mentions));
  return bestWordings.get(mentions);
}

function chooseWording(mentions: readonly Mention[]): Wording | undefined {
  const wordings = surestFirst(wordingsOf(mentions).filter(({ quote }) => quote !== "")).slice(
    0,
    MOST_CANDIDATES,
  );
  if (wordings.length <= 1) return wordings[0];
  const candidates = wordings.map(({ quote, mentions: said }) => ({
    quote,
    said: said.length,
    isLasting: said.some(({ evidence }) => evidence.standing),
  }));
  return wordings[indexOfClearest(candidates)];
}

const indexOfClearest = memoised(
  "clearest",
  (candidates: { quote: string; said: number; isLasting: boolean }[]) => {
    const times = candidates.reduce((sum, { said }) => sum + said, 0);
    const clearest = best(candidates, ({ quote, said, isLasting }) => {
      const meaning = meaningOfQuote(quote);
      const typical = candidates.reduce(
        (sum, other) => sum + other.said * likeness(meaning, meaningOfQuote(other.quote)),
        0,
      );
      const { standsAlone, routine } = judgementOf(quote);
      const lasting = isLasting ? 0.25 : 0;
      // Of two that stand alone, the fuller says more: "add a test for each fix" beats "add a test".
      const fullness = Math.min(5, meaning.stems.size) / 25;
      return standsAlone + (typical + said / 3) / times + lasting + fullness - routine / 8;
    });
    return clearest ? candidates.indexOf(clearest) : -1;
  },
);
