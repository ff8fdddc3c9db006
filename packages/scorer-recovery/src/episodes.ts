import type { Exchange, Verdict } from "@pcse/types";

interface Episode {
  /** The indexes of its corrections. */
  corrections: number[];
  resolved: boolean;
}

/** An episode is a run of corrections. The person's next turn that is no correction resolves it. */
function findEpisodes(exchanges: readonly Pick<Exchange, "via">[], friction: readonly Verdict[]): Episode[] {
  const episodes: Episode[] = [];
  for (const [index, { via }] of exchanges.entries()) {
    if (via === "machine") continue;
    const latest = episodes.at(-1);
    if (friction[index]?.score !== 1) {
      if (latest) latest.resolved = true;
    } else if (latest && !latest.resolved) latest.corrections.push(index);
    else episodes.push({ corrections: [index], resolved: false });
  }
  return episodes;
}

function opening({ corrections, resolved }: Episode): Verdict {
  const length = corrections.length;
  const outcome = resolved ? "resolved" : "left open";
  return {
    score: 0,
    reason: `opens an episode, ${outcome} after ${length} ${length === 1 ? "correction" : "corrections"}`,
    counts: {
      episodes: 1,
      resolved_episodes: resolved ? 1 : 0,
      open_episodes: resolved ? 0 : 1,
      exchanges_to_resolve: resolved ? length : 0,
      episode_corrections: length,
    },
  };
}

/** Recovery's verdicts from friction's. An episode's figures all stand on its first exchange. */
export function judgeRecovery(
  exchanges: readonly Pick<Exchange, "via">[],
  friction: readonly Verdict[],
): Verdict[] {
  const verdicts = exchanges.map((): Verdict => ({ score: 0, reason: "no further correction" }));
  for (const episode of findEpisodes(exchanges, friction)) {
    for (const [place, index] of episode.corrections.entries()) {
      verdicts[index] =
        place === 0
          ? opening(episode)
          : { score: 1, reason: `correction ${place + 1} in a row (${friction[index]?.reason})` };
    }
  }
  return verdicts;
}
