import type { Exchange } from "@pcse/types";
import { type Judgement, Network } from "../network/network.ts";
import { either } from "../network/odds.ts";
import { readExchange } from "../reading/exchange.ts";
import { turnInput } from "../reading/turn-input.ts";
import shipped from "../weights/turn.generated.ts";
import { TURN_OUTPUTS } from "./outputs.ts";

type Output = (typeof TURN_OUTPUTS)[number];

let network: Network | undefined;

/** What the network of turns made of one. Friction, clarification and `explores` all ask it. */
export class JudgedTurn {
  readonly bags: number[][];
  readonly #network: Network;
  readonly #judgement: Judgement;

  constructor(exchanges: readonly Exchange[], index: number) {
    network ??= new Network(shipped.weights);
    const input = turnInput(exchanges, index);
    this.bags = input.bags;
    this.#network = network;
    this.#judgement = network.judge(input);
  }

  score(output: Output): number {
    return this.#judgement.scores[TURN_OUTPUTS.indexOf(output)] as number;
  }

  /** The number, from 0, of the person's sentence that adds most to an output. */
  sentenceOf(output: Output): number {
    return this.#network.locate(this.#judgement, TURN_OUTPUTS.indexOf(output), 0);
  }

  get friction(): number {
    return either(this.score("misread"), this.score("failure")) - either(0, this.score("explores"));
  }

  get explores(): number {
    return this.score("explores") - either(0, either(this.score("misread"), this.score("failure")));
  }
}

const judged = new WeakMap<Exchange, { inputs: unknown[]; turn: JudgedTurn }>();

/** None for an exchange in which the person typed nothing. */
export function judgeTurn(exchanges: readonly Exchange[], index: number): JudgedTurn | undefined {
  const exchange = exchanges[index] as Exchange;
  const previous = exchanges[index - 1];
  const reading = readExchange(exchange);
  if (exchange.via === "machine" || reading.turn.ids.length === 0) return undefined;
  const inputs = [index, reading, exchange.via, previous && readExchange(previous), previous?.events?.join()];
  let known = judged.get(exchange);
  if (!known?.inputs.every((input, at) => input === inputs[at])) {
    known = { inputs, turn: new JudgedTurn(exchanges, index) };
    judged.set(exchange, known);
  }
  return known.turn;
}

export const TURN_THRESHOLDS = shipped.thresholds;

/**
 * Whether the person's turn at `index` wants an answer, an opinion or a plan, and no change yet. The threshold is the
 * one at which the share of such turns is right, which is not the one at which most verdicts are.
 */
export function explores(exchanges: readonly Exchange[], index: number): boolean {
  const turn = judgeTurn(exchanges, index);
  return turn !== undefined && turn.explores >= TURN_THRESHOLDS.explores;
}
