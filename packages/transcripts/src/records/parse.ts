import { decodeText } from "../bytes/encoding.ts";
import { parseJson } from "../json.ts";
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
  static readonly damaged = new Flaw("damaged", "is not valid JSON");
  static readonly cutShort = new Flaw("damaged", "is cut short");
  static readonly tooLong = new Flaw("oversized", `is longer than ${inMiB(LIMITS.recordBytes)}`);
  static readonly tooWide = new Flaw("oversized", `holds over ${LIMITS.recordValues} values`);
  static readonly tooDeep = new Flaw("too deeply nested", `is nested over ${LIMITS.nesting} levels deep`);

  readonly adjective: string;
  readonly predicate: string;

  private constructor(adjective: string, predicate: string) {
    this.adjective = adjective;
    this.predicate = predicate;
  }
}

/** A record's value, or its Flaw. */
export function parseRecord(bytes: Buffer): unknown {
  const value = excess(bytes) ?? parseJson(decodeText(bytes));
  return value === undefined ? Flaw.damaged : value;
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
