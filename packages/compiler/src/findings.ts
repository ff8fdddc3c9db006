import type { Finding } from "./briefing.ts";
import { type Line, makeLine } from "./line.ts";

const FEWEST_SESSIONS = 20;
/** A finding ranks below most of what the person said themselves. */
const STRENGTH = 0.2;

/** What each finding lets a model do, and the rate that the whole of its interval must reach. */
const ADVICE: Record<Finding["kind"], { least: number; text: string }> = {
  cold_start: {
    least: 0.15,
    text: "Their first request often leaves context out; looking at the project first saves a round of questions.",
  },
  friction_failure: {
    least: 0.08,
    text: "They often have to report that a change does not work; checking it before calling it done saves them a round.",
  },
  friction_misread: {
    least: 0.12,
    text: "They often have to correct a misreading; stating the reading of an ambiguous request first helps them.",
  },
  long_episodes: {
    least: 0.3,
    text: "Their corrections often take several rounds; after one failed fix, finding the cause serves them better than a second guess.",
  },
};

export function lineOfFinding({ kind, rate, low, sessions }: Finding): Line {
  const { least, text } = ADVICE[kind];
  const percent = (share: number): string => `${Math.round(share * 100)}%`;
  let barred: string | undefined;
  if (!(low >= least)) barred = `the rate may be as low as ${percent(low)}, and ${percent(least)} is needed`;
  if (!(sessions >= FEWEST_SESSIONS))
    barred = `it rests on ${sessions} sessions, and ${FEWEST_SESSIONS} are needed`;
  const support = `measured at ${percent(rate)} over ${sessions} sessions`;
  return makeLine({ id: `finding:${kind}`, kind: "finding", text, strength: STRENGTH, support, barred });
}
