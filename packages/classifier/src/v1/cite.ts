import type { CuedSentence } from "./reading/turns.ts";

/** Up to `most` different cues for a reason, in the order of `families`, each with the index of its sentence. */
export function cite(
  sentences: readonly CuedSentence[],
  families: readonly string[],
  most: number,
): { name: string; at: number }[] {
  const found = new Map<string, number>();
  for (const family of families) {
    for (const [at, { cues }] of sentences.entries()) {
      for (const cue of cues) if (cue.family === family && !found.has(cue.name)) found.set(cue.name, at);
    }
  }
  return [...found].slice(0, most).map(([name, at]) => ({ name, at }));
}
