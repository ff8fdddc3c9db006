/** Filters are signed bytes in base 64, one filter after another. All else is an integer. */
export interface JudgeWeights {
  /** The filters for a token, and then those for the token before it. `opening` stands in where there is none. */
  pairs: { filters: string; bias: number[]; opening: number[] };
  topics: { filters: string; bias: number[] };
  /** For `practice`, `standsAlone` and `routine`, in units of 2 to the power of -32. */
  outputs: { weights: number[]; bias: number }[];
}
