import { percent } from "@pcse/util";
import type { Finding } from "./briefing.ts";
import { type Line, makeLine } from "./line.ts";

const FEWEST_SESSIONS = 8;
/** A finding ranks below most of what the person said themselves. */
const STRENGTH = 0.2;

/**
 * What each finding lets a model do. The rate must reach `least`, which is the upper quartile of the corpus's
 * people, and its whole interval must reach `usual`, their median. `npm run bench -- style-lines` prints both.
 */
const ADVICE: Record<Finding["kind"], { usual: number; least: number; text: string }> = {
  cold_start: {
    usual: 0.06,
    least: 0.15,
    text: "Their sessions often start with a round of questions. Look in the project for the answer before asking.",
  },
  friction_failure: {
    usual: 0.07,
    least: 0.15,
    text: "They often have to report that a change does not work. Run or test it before calling it done.",
  },
  friction_misread: {
    usual: 0.12,
    least: 0.17,
    text: "They often have to correct a misreading. Where a request could mean two things, say which you take it to mean.",
  },
  // PCSE does not measure this one, as it differs too much between halves of one history. A caller may pass it.
  long_episodes: {
    usual: 0.27,
    least: 0.32,
    text: "Their corrections often take several rounds. After one failed fix, find the cause before trying another.",
  },
};

export function lineOfFinding({ kind, rate, low, sessions }: Finding): Line {
  const { usual, least, text } = ADVICE[kind];
  let barred: string | undefined;
  if (!(low >= usual)) barred = `the rate may be as low as ${percent(low)}, and ${percent(usual)} is usual`;
  if (!(rate >= least)) barred = `the rate is ${percent(rate)}, and ${percent(least)} is needed`;
  if (!(sessions >= FEWEST_SESSIONS))
    barred = `it rests on ${sessions} sessions, and ${FEWEST_SESSIONS} are needed`;
  const support = `${percent(rate)} over ${sessions} sessions, where ${percent(usual)} is usual`;
  return makeLine({ id: `finding:${kind}`, kind: "finding", text, strength: STRENGTH, support, barred });
}
