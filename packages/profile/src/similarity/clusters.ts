import { DIMENSIONS } from "@pcse/encoder";
import { append } from "../collections.ts";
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

/** Wordings of one rule. It keeps sums, so that the mean likeness to all of them costs one comparison. */
export class Cluster<Member> {
  readonly members: Member[] = [];
  #first: Meaning | undefined;
  readonly #vectors = new Float64Array(DIMENSIONS);
  readonly #stems = new Map<string, { holders: number; weights: number; squares: number }>();

  /** Returns the stems that are new to the cluster. */
  add(member: Member, meaning: Meaning): string[] {
    this.members.push(member);
    this.#first ??= meaning;
    for (let at = 0; at < DIMENSIONS; at++)
      this.#vectors[at] = (this.#vectors[at] as number) + (meaning.vector[at] as number);
    const added = [...meaning.stems.keys()].filter((stem) => !this.#stems.has(stem));
    for (const [stem, weight] of meaning.stems) {
      const { holders = 0, weights = 0, squares = 0 } = this.#stems.get(stem) ?? {};
      this.#stems.set(stem, {
        holders: holders + 1,
        weights: weights + weight,
        squares: squares + weight * weight,
      });
    }
    return added;
  }

  /** It is 0, with no look at the vectors, where less than `leastContained` of either side's stems are shared. */
  meanLikeness(meaning: Meaning, leastContained: number): number {
    const size = this.members.length;
    let [stems, shared, ofNew, ofMembers] = [0, 0, 0, 0];
    for (const [stem, weight] of meaning.stems) {
      const held = this.#stems.get(stem);
      if (!held) continue;
      stems += weight * held.weights;
      shared += held.holders;
      ofNew += weight * weight * held.holders;
      ofMembers += held.squares;
    }
    const contained = Math.max(ofNew, ofMembers) / size;
    if (contained < leastContained) return 0;
    const [{ vector }, sums] = [meaning, this.#vectors];
    let dot = 0;
    for (let at = 0; at < DIMENSIONS; at++) dot += (vector[at] as number) * (sums[at] as number);
    return blend({ vectors: dot / UNIT / size, stems: stems / size, shared: shared / size, contained });
  }

  /** The first member is the surest, and speaks for the rest. */
  rulesOut({ statement }: Meaning): boolean {
    return this.#first !== undefined && areDistinct(this.#first.statement, statement);
  }
}

/**
 * Sorts wordings into clusters as they come, so the surest should come first. Each joins the cluster to whose members
 * it is most alike on average, which keeps a cluster from drifting through a chain of neighbours. The cost is linear.
 */
export class Clusters<Member> {
  readonly all: Cluster<Member>[] = [];
  readonly #byStem = new Map<string, Cluster<Member>[]>();

  /** The cluster that a wording belongs in, among those that `admits` allows. */
  nearest(
    meaning: Meaning,
    least = SAME_RULE,
    admits: (cluster: Cluster<Member>) => boolean = () => true,
  ): Cluster<Member> | undefined {
    const candidates = new Set(this.all.slice(0, MOST_COMPARED));
    for (const stem of meaning.stems.keys()) {
      for (const cluster of this.#byStem.get(stem) ?? []) candidates.add(cluster);
    }
    let nearest: Cluster<Member> | undefined;
    let greatest = least;
    let compared = 0;
    for (const cluster of candidates) {
      const alike = cluster.meanLikeness(meaning, compared++ < MOST_COMPARED ? 0 : LEAST_CONTAINED);
      if (alike > greatest && admits(cluster) && !cluster.rulesOut(meaning))
        [nearest, greatest] = [cluster, alike];
    }
    return nearest;
  }

  /** Adds a wording to a cluster, or to a new one. */
  add(member: Member, meaning: Meaning, cluster = new Cluster<Member>()): Cluster<Member> {
    if (cluster.members.length === 0) this.all.push(cluster);
    for (const stem of cluster.add(member, meaning)) {
      if (!isGeneric(stem) && (this.#byStem.get(stem)?.length ?? 0) < MOST_COMPARED)
        append(this.#byStem, stem, cluster);
    }
    return cluster;
  }
}
