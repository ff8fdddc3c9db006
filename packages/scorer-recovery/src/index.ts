import friction from "@pcse/scorer-friction";
import type { SessionScorer } from "@pcse/types";
import { judgeRecovery } from "./episodes.ts";

/** Flags each further correction within an unresolved episode of friction. */
const recovery: SessionScorer = {
  name: "recovery",
  // Its verdicts change whenever friction's do.
  version: `1+friction.${friction.version}`,
  score: async (session) => judgeRecovery(session.exchanges, await friction.score(session)),
};

export default recovery;
