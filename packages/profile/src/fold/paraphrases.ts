import { append, joined } from "../collections.ts";
import type { Thread } from "../decisions/threads.ts";
import { isKeyPhrase } from "../identity/topics.ts";
import { type Cluster, Clusters } from "../similarity/clusters.ts";
import { SAME_RULE } from "../similarity/likeness.ts";
import { bestWording } from "./best-wording.ts";
import { type Remarks, speaksForItself } from "./instruction.ts";
import { type Alike, joinThemes } from "./join-themes.ts";
import { memoised } from "./memo.ts";
import type { Mention } from "./mentions.ts";
import { knownOf, threadsNear } from "./restating.ts";
import { countSure, type Leaning, leaningsOf, themeOf } from "./themes.ts";
import { judgementOf, meaningOfQuote, surestFirst, type Wording, wordingsOf } from "./wordings.ts";

/** Only this many wordings, the most promising, are compared by meaning. Others must recur word for word. */
const MOST_COMPARED = 4000;
/** Among many remarks, more are alike by chance, so they need up to this much more likeness. */
const CROWDED = { mentions: 180, margin: 0.1 };
/** Below this chance of saying how to work, a remark was kept for its theme alone. */
const MERE_HINT = 0.15;
const MOST_ANCHORS = 3;
const NO_LEANING: Leaning = [];

const isCompared = ({ quote }: Wording, rank: number): boolean => rank < MOST_COMPARED && quote !== "";

const inOrder = (wordings: readonly Wording[]): Mention[] =>
  joined(wordings.map(({ mentions }) => mentions)).sort((a, b) => a.order - b.order);

/**
 * Groups the mentions of rules and routines, by like wording and then by theme. Those that belong to a thread are
 * added to its list in `decided`, and the rest are returned.
 */
export function groupParaphrases(
  mentions: readonly Mention[],
  decided: ReadonlyMap<Thread, Mention[]>,
  forgottenThemes: ReadonlySet<string>,
): Remarks[] {
  const ranked = surestFirst(wordingsOf(mentions));
  const compared = ranked.filter(isCompared);
  const threads = [...decided].flatMap(([thread, said]) => {
    const known = knownOf(thread, said);
    return known ? [{ known, said }] : [];
  });
  const near = threadsNear(
    threads.map(({ known }) => known),
    compared,
  );
  const leanings = leaningsOf(compared.map(({ quote }) => quote));
  const placed = compared.map((wording, index) => {
    const [restates = -1, hintsAt = -1] = near[index] ?? [];
    const leaning = leanings[index] ?? [];
    return {
      ...wording,
      leaning: forgottenThemes.has(leaning[0] ?? "") ? NO_LEANING : leaning,
      restates,
      hintsAt,
    };
  });
  const total = threads.reduce((sum, { said }) => sum + said.length, mentions.length);
  const least = SAME_RULE + CROWDED.margin * Math.min(1, total / CROWDED.mentions);
  const isKeptFrom = (thread: number, wording: Wording): boolean => {
    for (const mention of thread < 0 ? [] : wording.mentions) threads[thread]?.said.push(mention);
    return thread < 0;
  };

  const undecided = byLikeness(
    placed.filter((each) => isKeptFrom(each.restates, each)),
    least,
  ).flatMap((cluster) => {
    const staysWhole = cluster.every(({ hintsAt }) => hintsAt < 0) || speaksForItself(inOrder(cluster));
    const left = staysWhole ? cluster : cluster.filter((each) => isKeptFrom(each.hintsAt, each));
    return left.length > 0 ? alikeOf(left) : [];
  });
  for (const list of decided.values()) list.sort((a, b) => a.order - b.order);
  const alone = ranked.filter((wording, rank) => !isCompared(wording, rank));
  return [
    ...joinThemes(undecided),
    ...alone.map(({ mentions: core }) => ({ mentions: core, core, theme: undefined })),
  ];
}

/** Those of the other mentions that a thread would take as said again, or as hints. */
export function drawnTo(thread: Thread, own: readonly Mention[], others: readonly Mention[]): Mention[] {
  const known = knownOf(thread, own);
  const compared = surestFirst(wordingsOf(others)).filter(isCompared);
  const near = threadsNear(known ? [known] : [], compared);
  return compared.flatMap(({ mentions }, index) => (near[index]?.includes(0) ? mentions : []));
}

function alikeOf(wordings: (Wording & { leaning: Leaning })[]): Alike {
  const leanings = joined(wordings.map(({ mentions: said, leaning }) => said.map(() => leaning)));
  const theme = themeOf(leanings);
  return { mentions: inOrder(wordings), theme, sure: countSure(leanings, theme) };
}

function byLikeness<Each extends Wording>(wordings: Each[], least: number): Each[][] {
  const places = placesOf({ quotes: wordings.map(({ quote }) => quote), least });
  const clusters = new Map<number | undefined, Each[]>();
  wordings.forEach((wording, index) => {
    append(clusters, places[index], wording);
  });
  return [...clusters.values()];
}

/** For each quote, the number of its cluster. */
const placesOf = memoised("places", ({ quotes, least }: { quotes: string[]; least: number }) => {
  // Every member of a cluster is that cluster's number.
  const clusters = new Clusters<number>();
  const themes: string[] = [];
  return quotes.map((quote) => {
    const meaning = meaningOfQuote(quote);
    // "The tests fail" only hints at a theme, and is like "does this need tests?" in nothing but its words.
    const { practice, theme } = judgementOf(quote);
    const agrees = ({ members }: Cluster<number>): boolean =>
      practice >= MERE_HINT || themes[members[0] as number] === theme;
    const cluster = clusters.nearest(meaning, least, agrees);
    const place = cluster?.members[0] ?? clusters.all.length;
    clusters.add(place, meaning, cluster);
    themes[place] ??= theme;
    return place;
  });
});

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
