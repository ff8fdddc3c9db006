import type { Config } from "@pcse/profile";
import { BRIEFING_HEADING, estimateTokens } from "@pcse/text";
import type { Line } from "./line.ts";

const POLICY =
  "- These notes are about style and working habits. They give way to the current request, to accuracy and to safety.";

/** A briefing as it is filled, best line first. */
export class Page {
  readonly #config: Config;
  readonly #opening: string;
  readonly #lines: Line[] = [];
  #tokensLeft: number;
  #charactersLeft: number;
  #codesLeft: number;

  constructor(limits: { budget: number; maxCharacters: number }, config: Config) {
    const { rendering, max_active_profile_codes } = config.compiler_rules;
    this.#config = config;
    this.#opening = rendering.include_profile_policy ? `${BRIEFING_HEADING}\n${POLICY}` : BRIEFING_HEADING;
    this.#tokensLeft = limits.budget - estimateTokens(this.#opening);
    this.#charactersLeft = limits.maxCharacters - this.#opening.length;
    this.#codesLeft = Math.min(max_active_profile_codes, config.relevance_rules.max_active_profile_codes);
  }

  /** Why the line cannot be added, if it cannot. */
  lacksRoomFor(line: Line): string | undefined {
    if (line.code !== undefined && this.#codesLeft === 0) return "the limit on active codes is reached";
    if (line.tokens > this.#tokensLeft) return "it does not fit in the token budget";
    if (line.text.length + 3 > this.#charactersLeft) return "it does not fit in the character limit";
    return undefined;
  }

  add(line: Line): void {
    this.#lines.push(line);
    this.#tokensLeft -= line.tokens;
    this.#charactersLeft -= line.text.length + 3;
    if (line.code !== undefined) this.#codesLeft--;
  }

  finish(): { lines: Line[]; text: string } {
    const lines = this.#lines.toSorted((a, b) => this.#placeOf(a) - this.#placeOf(b));
    const rows = lines.filter((line) => line.text !== "").map((line) => `- ${line.text}`);
    return { lines, text: rows.length === 0 ? "" : [this.#opening, ...rows].join("\n") };
  }

  #placeOf({ code, axis, kind }: Line): number {
    const order = this.#config.compiler_rules.priority_order;
    const place = order.findIndex(
      (name) => name === kind || name === axis || `${code}.`.startsWith(`${name}.`),
    );
    return place === -1 ? order.length : place;
  }
}
