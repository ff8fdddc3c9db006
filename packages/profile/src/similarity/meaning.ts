import { encode, type SentenceVector } from "@pcse/encoder";
import { leadInLength } from "../identity/lead-in.ts";
import { type Statement, statementOf } from "./statement.ts";
import { isGeneric } from "./vocabulary.ts";

/** An instruction, ready to be compared. The vector knows synonyms and languages; the stems know names and negation. */
export interface Meaning {
  vector: SentenceVector;
  statement: Statement;
  /** The weight of each stem. Their squares add up to 1. */
  stems: Map<string, number>;
}

const GENERIC_WEIGHT = 0.4;

/** `isForbidden`: it stands in a list under a heading such as "Never". */
export function meaningOf(text: string, isForbidden = false): Meaning {
  const instruction = text.slice(leadInLength(text));
  const statement = statementOf(instruction, isForbidden);
  const stems = new Map<string, number>();
  for (const stem of [...statement.wanted, ...statement.unwanted])
    stems.set(stem, isGeneric(stem) ? GENERIC_WEIGHT : 1);
  const length = Math.sqrt([...stems.values()].reduce((sum, weight) => sum + weight * weight, 0));
  for (const [stem, weight] of stems) stems.set(stem, weight / length);
  return { vector: encode(instruction), statement, stems };
}
