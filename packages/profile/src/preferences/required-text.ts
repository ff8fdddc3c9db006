// Reads a pattern for the plain text that any match must hold, as RE2's prefilter does. It knows only the syntax
// that the phrasebooks use.

import { unwrap } from "./cue.ts";
import { hasChinese } from "./normalise.ts";

const TOKEN =
  /[^\\[().|?*+{^$]+(?![?*+{])|\(\?(?::|<?[=!])|\[(?:\\.|[^\]])*\]|\\.|[?*+]\??|\{\d+(?:,\d*)?\}\??|./g;
const QUANTIFIER = /^[?*+{]/;
const MAY_BE_ABSENT = /^(?:[?*]|\{0)/;
const NOT_PLAIN = /^[[\\.^$]/;
const COMMON = /^ ?(?:[a-z]{1,2}|the|ing) ?$/;
/** Text of this length is about as rare as longer text, and fewer choices then count for more. */
const RARE_ENOUGH = 7;

export interface Branch {
  pattern: string;
  /** Every match holds one text of each of these lists. The list least often met comes first. */
  required: string[][];
}

/** The alternatives at the top level of a pattern. */
export function branchesOf(pattern: string): Branch[] {
  const tokens = unwrap(pattern).match(TOKEN) ?? [];
  let place = 0;

  const readAlternatives = (): Branch[] => {
    const branches = [readSequence()];
    while (tokens[place++] === "|") branches.push(readSequence());
    return branches;
  };

  const readSequence = (): Branch => {
    const start = place;
    const required: { choices: string[]; rarity: number }[] = [];
    let run = "";
    const offer = (choices: string[]): void => {
      const rarity = rarityOf(choices);
      if (rarity > 0) required.push({ choices, rarity });
    };
    for (
      let token = tokens[place];
      token !== undefined && token !== "|" && token !== ")";
      token = tokens[place]
    ) {
      place++;
      const inner = token.startsWith("(") ? readAlternatives() : undefined;
      const quantifier = QUANTIFIER.test(tokens[place] ?? "") ? (tokens[place++] ?? "") : "";
      if (!inner && !quantifier && !NOT_PLAIN.test(token)) {
        run += token;
        continue;
      }
      const isRequired = !token.endsWith("!") && !MAY_BE_ABSENT.test(quantifier);
      if (run) offer([run]);
      run = "";
      if (isRequired && inner) offer(inner.flatMap((branch) => branch.required[0] ?? ""));
    }
    offer([run]);
    return {
      pattern: tokens.slice(start, place).join(""),
      required: required.sort((a, b) => b.rarity - a.rarity).map(({ choices }) => choices),
    };
  };

  return readAlternatives();
}

/** Whether it is worth looking for these texts, which it is not for "in" or "the". */
export function isTelling(choices: string[]): boolean {
  return (
    choices.every((choice) => choice.length >= 3 || hasChinese(choice)) &&
    choices.some((choice) => !COMMON.test(choice))
  );
}

function rarityOf(choices: string[]): number {
  const shortest = choices.reduce(
    (least, choice) => Math.min(least, choice.trim().length * (hasChinese(choice) ? 2 : 1)),
    RARE_ENOUGH,
  );
  return choices.length === 0 || shortest === 0 ? 0 : shortest + 1 / choices.length;
}
