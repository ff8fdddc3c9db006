// What is said again in other words counts under the item that was decided on.
import { approves, type Thread } from "../decisions/threads.ts";
import { type Cluster, Clusters } from "../similarity/clusters.ts";
import { SAME_RULE } from "../similarity/likeness.ts";
import { memoised } from "./memo.ts";
import { type Mention, onlyProjectOf } from "./mentions.ts";
import { leaningsOf, themeOf } from "./themes.ts";
import { meaningOfQuote, surestFirst, type Wording, wordingsOf } from "./wordings.ts";

/** An item is known by its text and by this many of its quotes. */
const MOST_EXAMPLES = 8;

/** What a thread is known by, and what it leaves alone. */
interface Known {
  text: string | undefined;
  quotes: string[];
  /** The one that it is kept to. */
  project: string | undefined;
  except: string[];
}

/** A wording, as far as it decides which thread takes it. */
interface Said {
  quote: string;
  hash: string | undefined;
  project: string | undefined;
}

export function knownOf({ kind, inForce }: Thread, mentions: readonly Mention[]): Known | undefined {
  if (inForce.length === 0 || (kind !== "rule" && kind !== "routine")) return undefined;
  const cited = inForce.flatMap(({ cites = [] }) => cites.map(({ quote }) => quote));
  const said = surestFirst(wordingsOf(mentions)).map(({ quote }) => quote);
  return {
    text: (inForce.findLast((each) => approves(each) && each.text) ?? inForce.find((each) => each.text))
      ?.text,
    quotes: [...said, ...cited].filter(Boolean).slice(0, MOST_EXAMPLES),
    project: inForce.findLast(approves)?.project,
    except: inForce.flatMap(({ except = [] }) => except),
  };
}

export const themeOfKnown = ({ text, quotes }: Known): string | undefined =>
  themeOf(leaningsOf(text ? [text, ...quotes] : quotes));

/** For each wording, the index of the thread that it says again, and of one whose theme it has. -1 is none. */
export function threadsNear(threads: Known[], wordings: readonly Wording[]): [number, number][] {
  if (threads.length === 0) return [];
  const said = wordings.map(({ quote, mentions }) => ({
    quote,
    hash: mentions[0]?.evidence.wording,
    project: onlyProjectOf(mentions),
  }));
  return nearest({ threads, said });
}

const nearest = memoised("near", ({ threads, said }: { threads: Known[]; said: Said[] }) => {
  const clusters = clustersOf(threads);
  const themes = threads.map(themeOfKnown);
  const leanings = leaningsOf(said.map(({ quote }) => quote));
  return said.map(({ quote, hash = "", project }, index): [number, number] => {
    const admits = (thread: number): boolean => {
      const known = threads[thread] as Known;
      return [undefined, project].includes(known.project) && !known.except.includes(hash);
    };
    const cluster = clusters.nearest(meaningOfQuote(quote), SAME_RULE, ({ members }) =>
      admits(members[0] as number),
    );
    const theme = themeOf(leanings.slice(index, index + 1));
    const onTheme = theme ? themes.findLastIndex((own, thread) => own === theme && admits(thread)) : -1;
    return [cluster?.members[0] ?? -1, onTheme];
  });
});

/** A thread's text and its quotes may be worded far apart, as a drafted rule's are, so each has a cluster. */
function clustersOf(threads: Known[]): Clusters<number> {
  const clusters = new Clusters<number>();
  for (const [thread, { text, quotes }] of threads.entries()) {
    if (text) clusters.add(thread, meaningOfQuote(text));
    let cluster: Cluster<number> | undefined;
    for (const quote of quotes) cluster = clusters.add(thread, meaningOfQuote(quote), cluster);
  }
  return clusters;
}
