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

const round4 = (value: number): number => Number(toDecimal(value, 4));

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
  const typed = verdicts.flatMap(({ score, reason, counts }, index) => {
    const { id = "?", via } = exchanges[index] ?? {};
    // Literals, since a spread makes an object three times the size, and there is one for each exchange.
    return via === "machine" ? [] : [counts ? { id, score, reason, counts } : { id, score, reason }];
  });
  const flagged = typed.filter(({ score }) => score === 1).length;
  const ratio = typed.length === 0 ? 0 : flagged / typed.length;
  return {
    per_exchange: typed,
    total_flagged: flagged,
    total_exchanges: typed.length,
    ratio: round4(ratio),
    per_n_rate: round4(ratio * n),
    n,
    session_score: round4(1 - ratio),
  };
}
