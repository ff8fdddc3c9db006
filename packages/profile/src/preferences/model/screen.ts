// A linear model that costs two look-ups a word, and spares the network most messages.
import { tokenize } from "@pcse/encoder";
import { screenBucket } from "./features.ts";
import { WEIGHTS } from "./weights.generated.ts";
import { unitsOf } from "./weights.ts";

let units: { tokens: Int8Array; pairs: Int8Array } | undefined;

/** Whether one of the sentences may ask for something, or all of them together. */
export function passesScreen(sentences: readonly { text: string }[]): boolean {
  const { tokens, pairs, threshold } = WEIGHTS.screen;
  units ??= { tokens: unitsOf(tokens), pairs: unitsOf(pairs) };
  let total = 0;
  let count = 0;
  for (const { text } of sentences) {
    const { ids } = tokenize(text);
    let sum = 0;
    let previous: number | undefined;
    for (const id of ids) {
      sum += (units.tokens[id] as number) * tokens.step;
      sum += (units.pairs[screenBucket(id, previous)] as number) * pairs.step;
      previous = id;
    }
    if (sum > threshold * Math.sqrt(ids.length)) return true;
    total += sum;
    count += ids.length;
  }
  return total > threshold * Math.sqrt(count);
}
