import { PcseError } from "@pcse/types";
import { inMiB, LIMITS } from "../../limits.ts";

/** What an empty line costs in memory, in characters. */
const LINE_WEIGHT = 8;

/** The lines of a session that can only be read whole, up to the limit for one record. */
export class HeldLines {
  #lines: string[] = [];
  #weight = 0;

  get #isOverLimit(): boolean {
    return this.#weight > LIMITS.recordBytes;
  }

  /** Throws once, at the line that passes the limit. Later ones are dropped. */
  push(line: string): void {
    if (this.#isOverLimit) return;
    this.#weight += line.length + LINE_WEIGHT;
    if (this.#isOverLimit) {
      const message = `its session is longer than ${inMiB(LIMITS.recordBytes)}, so the rest of that was left`;
      throw new PcseError("limit_exceeded", message);
    }
    this.#lines.push(line);
  }

  /** Gives the lines, and starts again with none. */
  take(): string[] {
    const lines = this.#lines;
    this.#lines = [];
    this.#weight = 0;
    return lines;
  }
}
