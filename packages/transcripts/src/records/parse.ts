import { messageOf } from "@pcse/util";
import { decodeText } from "../bytes/encoding.ts";
import { inMiB, LIMITS } from "../limits.ts";
import { hold } from "./scanner.ts";

/** Why a record was not parsed. */
export class Flaw {
  static readonly cutShort = new Flaw("damaged", "is cut short");
  static readonly tooLong = new Flaw("oversized", `is longer than ${inMiB(LIMITS.recordBytes)}`);
  static readonly tooWide = new Flaw("oversized", `holds over ${LIMITS.recordValues} values`);
  static readonly tooDeep = new Flaw("too deeply nested", `is nested over ${LIMITS.nesting} levels deep`);

  readonly adjective: "damaged" | "oversized" | "too deeply nested";
  readonly predicate: string;
  /** How many lines into the record the fault lies, if that is known. */
  readonly linesIn: number | undefined;

  constructor(adjective: Flaw["adjective"], predicate: string, linesIn?: number) {
    this.adjective = adjective;
    this.predicate = predicate;
    this.linesIn = linesIn;
  }
}

/** A record's value, or its Flaw. */
export function parseRecord(bytes: Buffer): unknown {
  const flaw = excess(bytes);
  if (flaw) return flaw;
  const text = decodeText(bytes);
  try {
    return JSON.parse(text);
  } catch (error) {
    return syntaxFlaw(messageOf(error), text);
  }
}

// The engine's message may go on to quote the text, which could hold a secret.
const FAULT = /^(Unexpected token '[!-~]'|[^"]+?(?= in JSON| at position|$))/;

function syntaxFlaw(message: string, text: string): Flaw {
  const fault = FAULT.exec(message)?.[1];
  const position = Number(/ at position (\d+)(?: \(line .*\))?$/.exec(message)?.[1]);
  const predicate = fault ? `is not valid JSON (${fault})` : "is not valid JSON";
  if (Number.isNaN(position)) return new Flaw("damaged", predicate);
  let lines = 0;
  for (let at = text.indexOf("\n"); at !== -1 && at < position; at = text.indexOf("\n", at + 1)) lines++;
  return new Flaw("damaged", predicate, lines);
}

function excess(bytes: Buffer): Flaw | undefined {
  // Each level takes two brackets.
  if (bytes.length <= 2 * LIMITS.nesting) return undefined;
  const { scanner } = hold(bytes, 0, bytes.length);
  return [undefined, Flaw.tooDeep, Flaw.tooWide][
    scanner.excess(bytes.length, LIMITS.nesting, LIMITS.recordValues)
  ];
}
