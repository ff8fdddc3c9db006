import { Network } from "../network/network.ts";
import { sigmoid } from "../network/odds.ts";
import { ONE } from "../reading/input.ts";
import { sentenceInput } from "../reading/sentence-input.ts";
import shipped from "../weights/sentence.generated.ts";

let network: Network | undefined;

/**
 * How strongly a sentence says how the assistant should work or answer, and not what it should do now: from 0 to 1 in
 * steps of 0.001. The verdicts are best with the line drawn at 0.5.
 */
export function statesWayOfWorking(sentence: string): number {
  network ??= new Network(shipped.weights);
  const [score = 0] = network.judge(sentenceInput(sentence)).scores;
  return Math.round(1000 * sigmoid((score - shipped.thresholds.states) / ONE)) / 1000;
}
