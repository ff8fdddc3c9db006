/** Each layer is 16-bit integers in base 64: a row for each of its inputs, and last a row of biases. */
export interface SentenceWeights {
  /** In the order of their outputs, which follow the three probabilities and the output for no theme. */
  themes: string[];
  /** From a token's direction and weight, to what it adds to each filter as the token before, itself and the one after. */
  terms: string;
  /** From the sentence's vector. */
  topics: string;
  /** From the vector, the filters, the topics and the length. */
  outputs: string;
  /** Bytes in base 64: how many weights each hashed slot has, and then for each weight, its output and its value. */
  wording: { counts: string; outputs: string; weights: string };
}
