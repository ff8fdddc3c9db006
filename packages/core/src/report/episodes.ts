import type { SessionRecord } from "@pcse/types";
import type { Dimension } from "../measure/dimension.ts";

/** A run of corrections. */
export interface Episode extends Pick<SessionRecord, "project" | "source" | "started_at"> {
  corrections: number;
  resolved: boolean;
  /** A quote from each correction, in order. */
  quotes: string[];
}

const WORST_EPISODES = 4;

/** The longest episodes of the recovery dimension; of equals, the newest. */
export function worstEpisodes({ sessions }: Dimension): Episode[] {
  const openings = sessions.flatMap(({ record, verdicts }) =>
    verdicts.flatMap(({ counts }, start) => {
      const corrections = counts?.episode_corrections;
      // An exchange that a fork repeats has become a machine turn, and its episode counts in the original.
      if (!record || !corrections || record.exchanges[start]?.via === "machine") return [];
      return [{ record, start, corrections, resolved: !counts.open_episodes }];
    }),
  );
  return openings
    .reverse()
    .sort((a, b) => b.corrections - a.corrections)
    .slice(0, WORST_EPISODES)
    .map(({ record: { project, source, started_at, exchanges }, start, corrections, resolved }) => {
      const typed = exchanges.slice(start).filter(({ via }) => via !== "machine");
      const quotes = typed.slice(0, corrections).flatMap(({ quote }) => quote ?? []);
      return { project, source, started_at, corrections, resolved, quotes };
    });
}
