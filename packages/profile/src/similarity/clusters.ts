import { DIMENSIONS, type SentenceVector } from "@pcse/encoder";
import { areDistinct } from "./compare.ts";
import { blend, SAME_RULE } from "./likeness.ts";
import type { Meaning } from "./meaning.ts";
import { isGeneric } from "./vocabulary.ts";

/** The square of the length of the encoder's vectors. */
const UNIT = 4096 * 4096;
/** A wording is compared with this many of the first clusters, and as many again for each of its stems. */
const MOST_COMPARED = 40;
/** Beyond the first clusters, one that shares less of its stems than this is too unlikely to be worth comparing. */
const LEAST_CONTAINED = 0.22;

/** Wordings of one rule. */
export interface Cluster<Member> {
  readonly members: Member[];
}

/** It keeps sums, so that the mean likeness to all its members costs one comparison. */
class Summed<Member> implements Cluster<Member> {
  readonly members: Member[] = [];
  /** The first member is the surest, and speaks for the rest. */
  readonly first: Meaning;
  /** Most clusters stay at one member, and need no sum. */
  #sums: Float64Array | undefined;
  /** The number of the last search that found a stem here, and of the last that compared it. */
  touched = 0;
  compared = 0;
  /** What the wording of that search shares with the members. */
  readonly overlap = { stems: 0, shared: 0, ofNew: 0, ofMembers: 0 };

  constructor(first: Meaning) {
    this.first = first;
  }

  add(member: Member, vector: SentenceVector): void {
    if (this.members.push(member) === 1) return;
    this.#sums ??= new Float64Array(this.first.vector);
    for (let at = 0; at < DIMENSIONS; at++)
      this.#sums[at] = (this.#sums[at] as number) + (vector[at] as number);
  }

  touch(search: number): Summed<Member>["overlap"] {
    const { overlap } = this;
    if (this.touched !== search) overlap.stems = overlap.shared = overlap.ofNew = overlap.ofMembers = 0;
    this.touched = search;
    return overlap;
  }

  /** It is 0, with no look at the vectors, where less than `leastContained` of either side's stems are shared. */
  meanLikeness(search: number, vector: SentenceVector, leastContained: number): number {
    const size = this.members.length;
    const { stems, shared, ofNew, ofMembers } = this.touch(search);
    const contained = Math.max(ofNew, ofMembers) / size;
    if (contained < leastContained) return 0;
    const dot = this.#sums ? dotWithSums(vector, this.#sums) : dotOf(vector, this.first.vector);
    return blend({ vectors: dot / UNIT / size, stems: stems / size, shared: shared / size, contained });
  }
}

function dotOf(a: SentenceVector, b: SentenceVector): number {
  let dot = 0;
  for (let at = 0; at < DIMENSIONS; at++) dot = (dot + Math.imul(a[at] as number, b[at] as number)) | 0;
  return dot;
}

function dotWithSums(vector: SentenceVector, sums: Float64Array): number {
  let dot = 0;
  for (let at = 0; at < DIMENSIONS; at++) dot += (vector[at] as number) * (sums[at] as number);
  return dot;
}

/** How the members of one cluster hold one stem. */
interface Holding<Member> {
  cluster: Summed<Member>;
  holders: number;
  weights: number;
  squares: number;
}

/**
 * Sorts wordings into clusters as they come, so the surest should come first. Each joins the cluster to whose members
 * it is most alike on average, which keeps a cluster from drifting through a chain of neighbours.
 */
export class Clusters<Member> {
  readonly #all: Summed<Member>[] = [];
  readonly #byStem = new Map<string, Holding<Member>[]>();
  #searches = 0;

  get all(): readonly Cluster<Member>[] {
    return this.#all;
  }

  /** The cluster that a wording belongs in, among those that `admits` allows. */
  nearest(
    meaning: Meaning,
    least = SAME_RULE,
    admits: (cluster: Cluster<Member>) => boolean = () => true,
  ): Cluster<Member> | undefined {
    const search = ++this.#searches;
    const candidates = this.#all.slice(0, MOST_COMPARED);
    meaning.stems.forEach((weight, stem) => {
      const holdings = this.#byStem.get(stem) ?? [];
      const leads = isGeneric(stem) ? 0 : MOST_COMPARED;
      for (let at = 0; at < holdings.length; at++) {
        const { cluster, holders, weights, squares } = holdings[at] as Holding<Member>;
        const overlap = cluster.touch(search);
        overlap.stems += weight * weights;
        overlap.shared += holders;
        overlap.ofNew += weight * weight * holders;
        overlap.ofMembers += squares;
        if (at < leads) candidates.push(cluster);
      }
    });

    let nearest: Cluster<Member> | undefined;
    let greatest = least;
    for (let at = 0; at < candidates.length; at++) {
      const cluster = candidates[at] as Summed<Member>;
      if (cluster.compared === search) continue;
      cluster.compared = search;
      const alike = cluster.meanLikeness(search, meaning.vector, at < MOST_COMPARED ? 0 : LEAST_CONTAINED);
      if (alike > greatest && admits(cluster) && !areDistinct(cluster.first.statement, meaning.statement)) {
        nearest = cluster;
        greatest = alike;
      }
    }
    return nearest;
  }

  /** Adds a wording to one of these clusters, or to a new one. */
  add(member: Member, meaning: Meaning, to?: Cluster<Member>): Cluster<Member> {
    const cluster = (to as Summed<Member> | undefined) ?? new Summed<Member>(meaning);
    if (!to) this.#all.push(cluster);
    cluster.add(member, meaning.vector);
    meaning.stems.forEach((weight, stem) => {
      const holdings = this.#byStem.get(stem) ?? [];
      if (holdings.length === 0) this.#byStem.set(stem, holdings);
      const held = to && holdings.find((holding) => holding.cluster === cluster);
      if (!held) holdings.push({ cluster, holders: 1, weights: weight, squares: weight * weight });
      else {
        held.holders++;
        held.weights += weight;
        held.squares += weight * weight;
      }
    });
    return cluster;
  }
}
