import type { HistoryScorer } from "@pcse/types";
import type { Facts } from "./facts.ts";
import { fold } from "./fold.ts";
import { reduce } from "./reduce.ts";

/** Flags an exchange in which one of the pair's own terms had to be explained, or was asked about, again. */
const vocabulary: HistoryScorer<Facts> = { name: "vocabulary", version: "1", reduce, fold };

export default vocabulary;
