// A small network on the encoder's tokens. training/trainers/rules.py makes its weights.
import { addToken, DIMENSIONS, encode, tokenize, weightOf } from "@pcse/encoder";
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

const bytesOf = (base64: string): Int8Array => new Int8Array(Buffer.from(base64, "base64"));
let filters: { pairs: Int8Array; topics: Int8Array } | undefined;

function respond(kind: "pairs" | "topics", input: Int16Array): Int32Array {
  filters ??= { pairs: bytesOf(JUDGE.pairs.filters), topics: bytesOf(JUDGE.topics.filters) };
  const weights = filters[kind];
  const responses = new Int32Array(weights.length / input.length);
  for (let filter = 0, at = 0; filter < responses.length; filter++) {
    let sum = 0;
    for (let index = 0; index < input.length; index++, at++) {
      sum = (sum + Math.imul(input[index] as number, weights[at] as number)) | 0;
    }
    responses[filter] = sum;
  }
  return responses;
}

const tokenResponses = new Map<number, Int32Array>();

/** Each filter's response to a token, and then its response to having that token before. */
function responsesTo(token: number): Int32Array {
  const known = tokenResponses.get(token);
  if (known) return known;
  const input = new Int32Array(DIMENSIONS + 1);
  addToken(input, token, 1);
  input[DIMENSIONS] = weightOf(token) >> 3;
  const responses = respond("pairs", new Int16Array(input));
  if (tokenResponses.size < MOST_REMEMBERED) tokenResponses.set(token, responses);
  return responses;
}

/** Each pair filter's greatest response, then its mean one, then each topic filter's, and last the length. */
function featuresOf(text: string, tokens: number[]): Float64Array {
  const { pairs, topics } = JUDGE;
  const width = pairs.bias.length;
  const features = new Float64Array(2 * width + topics.bias.length + 1);
  let before: Int32Array | undefined;
  for (const token of tokens) {
    const own = responsesTo(token);
    for (let filter = 0; filter < width; filter++) {
      const context = (before ? before[width + filter] : pairs.opening[filter]) as number;
      const response = (own[filter] as number) + context + (pairs.bias[filter] as number);
      if (response <= 0) continue;
      features[filter] = Math.max(features[filter] as number, response);
      features[width + filter] = (features[width + filter] as number) + response / tokens.length;
    }
    before = own;
  }
  const responses = respond("topics", encode(text));
  for (let filter = 0; filter < responses.length; filter++) {
    features[2 * width + filter] = Math.max(
      0,
      (responses[filter] as number) + (topics.bias[filter] as number),
    );
  }
  features[features.length - 1] = Math.sqrt(tokens.length);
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
  const features = featuresOf(text, tokens);
  const [practice = 0, standsAlone = 0, routine = 0] = JUDGE.outputs.map(({ weights, bias }) => {
    let sum = bias;
    for (let at = 0; at < features.length; at++) sum += (features[at] as number) * (weights[at] as number);
    return logistic(sum * OUTPUT_UNIT);
  });
  return { practice, standsAlone: POINTING.test(text) ? standsAlone / 5 : standsAlone, routine };
}
