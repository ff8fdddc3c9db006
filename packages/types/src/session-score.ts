import { toDecimal } from "./decimal.ts";
import { invalid } from "./guards.ts";
import type { Verdict } from "./scorer.ts";
import type { Exchange } from "./session.ts";

export interface SessionScore {
  per_exchange: (Verdict & { id: string })[];
  total_flagged: number;
  /** The original's name for `total_flagged`, given by the `clarification` and `rules` scorers. */
  total_clarifications?: number;
  total_exchanges: number;
  ratio: number;
  /** Flagged exchanges in every `n`. */
  per_n_rate: number;
  n: number;
  session_score: number;
}

/** Exact rounding is slow, and differs from the plain kind only close to a tie. */
function round4(value: number): number {
  const scaled = value * 1e4;
  const nearest = Math.round(scaled);
  return scaled < 1e9 && Math.abs(scaled - nearest) < 0.499 ? nearest / 1e4 : Number(toDecimal(value, 4));
}

/** A session's score from one verdict for each exchange. Machine turns are dropped. */
export function tallyVerdicts(
  exchanges: readonly Pick<Exchange, "id" | "via">[],
  verdicts: readonly Verdict[],
  n = 10,
): SessionScore {
  if (!Number.isSafeInteger(n) || n < 1) throw invalid("n", "a whole number from 1", n);
  if (verdicts.length !== exchanges.length) {
    throw invalid("verdicts", `a list of ${exchanges.length}, one for each exchange`, verdicts);
  }
  const typed: SessionScore["per_exchange"] = [];
  let flagged = 0;
  for (let index = 0; index < verdicts.length; index++) {
    const { id = "?", via } = exchanges[index] ?? {};
    if (via === "machine") continue;
    const { score, reason, counts } = verdicts[index] as Verdict;
    // Literals, since a spread makes an object three times the size, and there is one for each exchange.
    typed.push(counts ? { id, score, reason, counts } : { id, score, reason });
    if (score === 1) flagged++;
  }
  const ratio = typed.length === 0 ? 0 : flagged / typed.length;
  return {
    // A list that has grown keeps room to spare, and a copy has none.
    per_exchange: typed.slice(),
    total_flagged: flagged,
    total_exchanges: typed.length,
    ratio: round4(ratio),
    per_n_rate: round4(ratio * n),
    n,
    session_score: round4(1 - ratio),
  };
}
