import { PcseError, type Scorer } from "@pcse/types";

const BUILT_IN: Record<string, () => Promise<Scorer>> = {
  friction: async () => (await import("@pcse/scorer-friction")).default,
  clarification: async () => (await import("@pcse/scorer")).default,
  recovery: async () => (await import("@pcse/scorer-recovery")).default,
  vocabulary: async () => (await import("@pcse/scorer-vocabulary")).default,
  rules: async () => (await import("@pcse/scorer")).rules,
  llm: async () => (await import("./llm.ts")).loadModelScorer(),
};

/** The four dimensions, friction first. */
export function builtInScorers(): Promise<Scorer[]> {
  return loadScorers(["friction", "clarification", "recovery", "vocabulary"]);
}

/** A scorer by its built-in name, its file, or its package as installed for `cwd`. */
export async function loadScorer(spec: string, cwd = process.cwd()): Promise<Scorer> {
  const builtIn = Object.hasOwn(BUILT_IN, spec) ? BUILT_IN[spec] : undefined;
  if (builtIn) return builtIn();
  const { loadPlugin } = await import("./plugin.ts");
  return loadPlugin(spec, cwd, Object.keys(BUILT_IN));
}

export async function loadScorers(specs: readonly string[]): Promise<Scorer[]> {
  const scorers = await Promise.all([...new Set(specs)].map((spec) => loadScorer(spec)));
  const clash = scorers.find(({ name }, index) => scorers.findIndex((other) => other.name === name) < index);
  if (clash) {
    const message = `Two of the scorers are named "${clash.name}", and a state keeps one of each name. Run them one at a time.`;
    throw new PcseError("invalid_input", message);
  }
  return scorers;
}
