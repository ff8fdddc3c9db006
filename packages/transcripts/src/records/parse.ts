import { messageOf } from "@pcse/util";
import { decodeText } from "../bytes/encoding.ts";
import { inMiB, LIMITS } from "../limits.ts";
import {
  afterString,
  CLOSE_LIST,
  CLOSE_OBJECT,
  COMMA,
  OPEN_LIST,
  OPEN_OBJECT,
  QUOTE,
  viewOf,
} from "./syntax.ts";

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
  const view = viewOf(bytes);
  let depth = 0;
  let values = 0;
  for (let index = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte === QUOTE) index = afterString(view, index, bytes.length) - 1;
    else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) depth--;
    else if (byte === OPEN_LIST || byte === OPEN_OBJECT || byte === COMMA) {
      if (byte !== COMMA && ++depth > LIMITS.nesting) return Flaw.tooDeep;
      if (++values > LIMITS.recordValues) return Flaw.tooWide;
    }
  }
  return undefined;
}
