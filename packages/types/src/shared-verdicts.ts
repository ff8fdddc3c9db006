import type { Verdict } from "./scorer.ts";
import type { SessionRecord } from "./session-record.ts";

const MOST_REASONS = 1000;
const MOST_OF_A_REASON = 16;

function haveSameCounts({ counts: a }: Verdict, { counts: b }: Verdict): boolean {
  if (!a || !b) return a === b;
  for (const name in a) if (a[name] !== b[name]) return false;
  for (const name in b) if (a[name] === undefined) return false;
  return true;
}

/** Gives one object for all equal verdicts. A history stays in memory to the end, and most of its verdicts are one of a few. */
export function verdictSharer(): (verdict: Verdict) => Verdict {
  const byReason = new Map<string, Verdict[]>();
  return (verdict) => {
    const known = byReason.get(verdict.reason) ?? [];
    for (let at = 0; at < known.length; at++) {
      const other = known[at] as Verdict;
      if (other.score === verdict.score && other.kind === verdict.kind && haveSameCounts(other, verdict))
        return other;
    }
    if (known.length === 0 && byReason.size < MOST_REASONS) byReason.set(verdict.reason, known);
    if (known.length < MOST_OF_A_REASON) known.push(verdict);
    return verdict;
  };
}

/** Changes the record in place. */
export function shareVerdicts({ observations }: SessionRecord, share: (verdict: Verdict) => Verdict): void {
  for (const name in observations) {
    const seen = observations[name];
    if (seen && "verdicts" in seen) seen.verdicts = seen.verdicts.map(share);
  }
}
