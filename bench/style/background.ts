import { hashKey, type PackedBackground, RAREST_LEVEL } from "@pcse/style/internal";
import { stem, words } from "@pcse/text";
import type { Person } from "./people.ts";

const FEWEST_PROJECTS = 2;
/** A small project's rates are drawn towards 0, as if it had this many more exchanges. */
const PADDING = 100;
const DETERMINERS = new Set(["the", "a", "an", "our", "my", "your", "each"]);
/** A grammar word is frequent, and hardly ever follows a determiner. */
const GRAMMAR = { fewestUses: 40, mostAfterDeterminer: 0.015 };

const count = (counts: Map<string, number>, key: string): void => {
  counts.set(key, (counts.get(key) ?? 0) + 1);
};

/** How often each stem and each pair of stems is met, leaving out the project that uses it most. */
export function fitBackground(people: Person[]): PackedBackground {
  const projects = new Map<string, string[][]>();
  for (const { project, sessions } of people) {
    const texts = sessions.flatMap(({ exchanges }) =>
      exchanges.map(({ user, assistant }) => `${user}\n${assistant}`),
    );
    projects.set(project, [...(projects.get(project) ?? []), ...texts.map((text) => words(text).map(stem))]);
  }
  const grammar = grammarWords([...projects.values()].flat());

  const rates = new Map<string, number[]>();
  let weight = 0;
  for (const exchanges of projects.values()) {
    const holding = new Map<string, number>();
    for (const stems of exchanges) {
      const isName = stems.map((one) => /^[a-z][a-z\d]+$/.test(one) && !grammar.has(one));
      const keys = stems.flatMap((one, at) =>
        !isName[at] ? [] : isName[at - 1] ? [one, `${stems[at - 1]} ${one}`] : [one],
      );
      for (const key of new Set(keys)) count(holding, key);
    }
    weight += exchanges.length / (exchanges.length + PADDING);
    for (const [key, held] of holding)
      rates.set(key, [...(rates.get(key) ?? []), held / (exchanges.length + PADDING)]);
  }

  const levels = Array.from({ length: RAREST_LEVEL + 1 }, (_, level) => (level === 0 ? [...grammar] : []));
  for (const [key, each] of rates) {
    if (each.length < FEWEST_PROJECTS) continue;
    const rate = (each.reduce((a, b) => a + b) - Math.max(...each)) / weight;
    levels[Math.max(1, Math.round(-Math.log2(rate)))]?.push(key);
  }
  // Where two keys share a hash, the commoner level stands.
  const byHash = new Map(
    levels.flatMap((keys, level) => keys.map((key) => [hashKey(key), level] as const)).reverse(),
  );
  const entries = Uint32Array.from(byHash, ([hash, level]) => hash * 256 + level).sort();
  return Buffer.from(entries.buffer).toString("base64");
}

function grammarWords(exchanges: string[][]): Set<string> {
  const uses = new Map<string, number>();
  const afterDeterminer = new Map<string, number>();
  for (const stems of exchanges) {
    for (const [at, one] of stems.entries()) {
      count(uses, one);
      if (DETERMINERS.has(stems[at - 1] ?? "")) count(afterDeterminer, one);
    }
  }
  const isGrammar = ([one, used]: [string, number]): boolean =>
    used >= GRAMMAR.fewestUses && (afterDeterminer.get(one) ?? 0) / used <= GRAMMAR.mostAfterDeterminer;
  return new Set([...uses].filter(isGrammar).map(([one]) => one));
}
