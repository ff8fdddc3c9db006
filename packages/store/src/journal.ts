/** Enough for a long scan's commits. On a busy server the oldest are soon dropped, which only costs time. */
const MOST_STEPS = 256;
const MOST_KEYS_IN_A_STEP = 1000;

/** What one transaction did. */
export interface Step {
  from: string;
  /** The record keys of the sessions that it put or deleted. Absent where no list would tell the whole. */
  keys: string[] | undefined;
}

/**
 * What this process's own transactions changed, by the revision that each led to. Revisions never repeat, so a step
 * that was rolled back is never reached, and another process's write leaves a gap.
 */
export class Journal {
  readonly #steps = new Map<string, Step>();

  note(revision: string, step: Step): void {
    if (this.#steps.size === MOST_STEPS) this.#steps.delete(this.#steps.keys().next().value as string);
    this.#steps.set(revision, step);
  }

  changedBetween(earlier: string, later: string): string[] | undefined {
    const changed = new Set<string>();
    for (let revision = later; revision !== earlier; ) {
      const step = this.#steps.get(revision);
      if (!step?.keys) return undefined;
      for (const key of step.keys) changed.add(key);
      revision = step.from;
    }
    return [...changed];
  }
}

export function addKeys(step: Step, keys: readonly string[]): void {
  const fits = step.keys !== undefined && step.keys.length + keys.length <= MOST_KEYS_IN_A_STEP;
  step.keys = fits ? step.keys?.concat(keys) : undefined;
}
