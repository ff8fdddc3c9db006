// A small network on the encoder's tokens. training/trainers/rules.py makes its weights.
import { addToken, DIMENSIONS, tokenize, weightOf } from "@pcse/encoder";
import { JUDGE } from "./judge.generated.ts";
import { POINTING } from "./markers.ts";

/** What a passage is, as three probabilities. */
export interface Judgement {
  /** It says how to work, whatever the task, even if it also speaks of today's. */
  practice: number;
  /** It would make sense by itself in another session. */
  standsAlone: number;
  /** It asks for a follow-up, such as a test or a review, and does not lay down a rule. */
  routine: number;
}

/** The network reads no further. */
const MOST_TOKENS = 40;
const MOST_REMEMBERED = 20_000;
const OUTPUT_UNIT = 1 / 0x1_0000_0000;

/** The length of a sentence's vector, for which the topic filters were trained. */
const VECTOR_LENGTH = 4096;
const PAIRS = JUDGE.pairs.bias.length;
const TOPICS = JUDGE.topics.bias.length;

const bytesOf = (base64: string): Int8Array => new Int8Array(Buffer.from(base64, "base64"));
let filters: { pairs: Int8Array; topics: Int8Array } | undefined;

/** Two filters at a time, which halves the reads of the input. */
function respond(weights: Int8Array, input: Int32Array): Int32Array {
  const { length } = input;
  const responses = new Int32Array(weights.length / length);
  for (let filter = 0; filter < responses.length; filter += 2) {
    let first = 0;
    let second = 0;
    for (let index = 0, at = filter * length; index < length; index++, at++) {
      const value = input[index] as number;
      first = (first + Math.imul(value, weights[at] as number)) | 0;
      second = (second + Math.imul(value, weights[at + length] as number)) | 0;
    }
    responses[filter] = first;
    responses[filter + 1] = second;
  }
  return responses;
}

/** The filters are linear, so their responses to a token are worked out once, and a passage only adds them up. */
interface Responses {
  /** Of each pair filter to the token itself, with the filter's bias. */
  own: Int32Array;
  /** Of each pair filter to having the token before. */
  before: Int32Array;
  topics: Int32Array;
}

const responses = new Map<number, Responses>();

function responsesTo(token: number): Responses {
  const known = responses.get(token);
  if (known) return known;
  filters ??= { pairs: bytesOf(JUDGE.pairs.filters), topics: bytesOf(JUDGE.topics.filters) };
  const input = new Int32Array(DIMENSIONS + 1);
  addToken(input, token, 1);
  input[DIMENSIONS] = weightOf(token) >> 3;
  const pairs = respond(filters.pairs, input);
  const made = {
    own: pairs.slice(0, PAIRS).map((response, filter) => response + (JUDGE.pairs.bias[filter] as number)),
    before: pairs.slice(PAIRS),
    topics: respond(filters.topics, input.subarray(0, DIMENSIONS)),
  };
  if (responses.size < MOST_REMEMBERED) responses.set(token, made);
  return made;
}

// Working space, which each call clears: making typed arrays would cost more than the sums.
const opening = Int32Array.from(JUDGE.pairs.opening);
const sums = new Int32Array(2 * PAIRS + TOPICS);
const vector = new Int32Array(DIMENSIONS);
const features = new Float64Array(sums.length + 1);

/** Each pair filter's greatest response, then its mean one, then each topic filter's, and last the length. */
function featuresOf(tokens: number[]): Float64Array {
  sums.fill(0);
  vector.fill(0);
  let context: Int32Array = opening;
  for (const token of tokens) {
    const { own, before, topics } = responsesTo(token);
    for (let filter = 0; filter < PAIRS; filter++) {
      const sum = ((own[filter] as number) + (context[filter] as number)) | 0;
      const response = sum & ~(sum >> 31);
      if (response > (sums[filter] as number)) sums[filter] = response;
      sums[PAIRS + filter] = ((sums[PAIRS + filter] as number) + response) | 0;
    }
    const weight = weightOf(token);
    for (let filter = 0, at = 2 * PAIRS; filter < TOPICS; filter++, at++) {
      sums[at] = ((sums[at] as number) + Math.imul(topics[filter] as number, weight)) | 0;
    }
    addToken(vector, token, weight);
    context = before;
  }

  let squares = 0;
  for (let at = 0; at < DIMENSIONS; at++) squares += (vector[at] as number) * (vector[at] as number);
  const scale = squares === 0 ? 0 : VECTOR_LENGTH / Math.sqrt(squares);
  for (let filter = 0; filter < PAIRS; filter++) {
    features[filter] = sums[filter] as number;
    features[PAIRS + filter] = (sums[PAIRS + filter] as number) / tokens.length;
  }
  for (let filter = 0, at = 2 * PAIRS; filter < TOPICS; filter++, at++) {
    features[at] = Math.max(0, (sums[at] as number) * scale + (JUDGE.topics.bias[filter] as number));
  }
  features[sums.length] = Math.sqrt(tokens.length);
  return features;
}

/** The logistic function, by multiplication alone, since `Math.exp` may differ between engines. */
function logistic(logit: number): number {
  let odds = 1 + Math.max(-30, Math.min(30, logit)) / 1024;
  for (let doubling = 0; doubling < 10; doubling++) odds *= odds;
  return odds / (1 + odds);
}

export function judge(text: string): Judgement {
  const tokens = tokenize(text).ids.slice(0, MOST_TOKENS);
  if (tokens.length === 0) return { practice: 0, standsAlone: 0, routine: 0 };
  const inputs = featuresOf(tokens);
  const [practice = 0, standsAlone = 0, routine = 0] = JUDGE.outputs.map(({ weights, bias }) => {
    let sum = bias;
    for (let at = 0; at < inputs.length; at++) sum += (inputs[at] as number) * (weights[at] as number);
    return logistic(sum * OUTPUT_UNIT);
  });
  return { practice, standsAlone: POINTING.test(text) ? standsAlone / 8 : standsAlone, routine };
}
