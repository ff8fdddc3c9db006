import { PcseError } from "@pcse/types";
import type { FileOutcome } from "./file-outcome.ts";
import type { FileContext, Format, RecordReader } from "./format.ts";
import { FORMATS } from "./formats/index.ts";
import { asList, asObject } from "./json.ts";
import { LIMITS } from "./limits.ts";
import { JsonCursor } from "./records/json-cursor.ts";
import type { Flaw } from "./records/parse.ts";
import type { Place, RecordSink } from "./records/splitter.ts";

/** A lead of this many records settles the format. */
const DECISIVE_VOTES = 3;
const UNDECIDED_RECORDS = 200;
const UNDECIDED_BYTES = 16 * 2 ** 20;

export function unknownFormat(hint?: string): PcseError {
  const titles = FORMATS.map(({ title }) => title).join(", ");
  return new PcseError(
    "unknown_format",
    `it is in no known format${hint ? ` (${hint})` : ""}. PCSE reads: ${titles}`,
  );
}

/** Works out a stream's format from its first records, and hands them all to that format's reader. */
export class RecordRouter implements RecordSink {
  readonly #outcome: FileOutcome;
  readonly #path: string;
  readonly #sidecar: FileContext["sidecar"];
  readonly #votes = new Map<Format, number>();
  #undecided: { value: unknown; place: Place }[] = [];
  #undecidedBytes = 0;
  #format: Format | undefined;
  #reader: RecordReader | undefined;
  #records = 0;
  #failures = 0;
  #firstFlaw: PcseError | undefined;

  constructor(outcome: FileOutcome, path: string, sidecar: FileContext["sidecar"] = () => undefined) {
    this.#outcome = outcome;
    this.#path = path;
    this.#sidecar = sidecar;
  }

  /** Settles the format. */
  choose(format: Format): void {
    this.#format = format;
    this.#outcome.recognized(format);
    this.#reader = format.open?.(
      this.#outcome.context(format, this.#path.replaceAll("\\", "/"), this.#sidecar),
    );
    for (const { value, place } of this.#undecided.splice(0)) this.#deliver(value, place);
  }

  get isDone(): boolean {
    return this.#failures >= LIMITS.badRecords || this.#reader?.isDone === true;
  }

  needsLine(bytes: Buffer, start: number, end: number): boolean {
    if (this.isDone) return false;
    if (!this.#reader?.needsLine) return true;
    return this.#reader.needsLine(new JsonCursor(bytes, start, end));
  }

  record(value: unknown, place: Place, bytes: number): void {
    const wrapped = asList(asObject(value).conversations);
    if (wrapped.length > 0 && !FORMATS.some((format) => format.recognizes?.(value))) {
      for (const conversation of wrapped) this.record(conversation, place, bytes / wrapped.length);
      return;
    }
    this.#records++;
    if (this.#format) {
      this.#deliver(value, place);
      return;
    }
    this.#undecided.push({ value, place });
    this.#undecidedBytes += bytes;
    for (const format of FORMATS) {
      if (format.recognizes?.(value)) this.#votes.set(format, (this.#votes.get(format) ?? 0) + 1);
    }
    const isFull = this.#undecided.length >= UNDECIDED_RECORDS || this.#undecidedBytes > UNDECIDED_BYTES;
    if (isFull || Math.max(...this.#votes.values()) >= DECISIVE_VOTES) {
      if (!this.#chooseLeader()) throw unknownFormat();
    }
  }

  flaw({ adjective, predicate, linesIn }: Flaw, { unit, number, line }: Place): void {
    this.#outcome.skip(`${adjective} ${unit}`);
    this.#outcome.hasBrokenLines ||= unit === "line";
    const where =
      line === undefined ? "" : `, ${linesIn === undefined ? "from" : "at"} line ${line + (linesIn ?? 0)}`;
    const code = adjective === "damaged" ? "invalid_input" : "limit_exceeded";
    this.#firstFlaw ??= new PcseError(code, `${unit} ${number} ${predicate}${where}`);
    // A log is expected to have the odd broken line. A document is written whole.
    if (unit === "record") this.#outcome.fail(this.#firstFlaw, this.#path);
    this.#countFailure(unit);
  }

  end(): void {
    if (!this.#format && !this.#chooseLeader()) {
      if (this.#firstFlaw && this.#records === 0) throw this.#firstFlaw;
      if (this.#records > 0) throw unknownFormat();
      // An empty list is one of the original's files as much as anyone's.
      this.#outcome.recognized(FORMATS[0] as Format);
    }
    this.#reader?.end?.();
    if (this.#firstFlaw && !this.#outcome.isFruitful) throw this.#firstFlaw;
  }

  /** Each failure costs an exception, so a file of nothing else would take minutes. */
  #countFailure(unit: Place["unit"]): void {
    if (unit === "line") this.#outcome.hasBadLines = true;
    if (++this.#failures !== LIMITS.badRecords) return;
    const message = `it has ${LIMITS.badRecords} records that cannot be read, so the rest was left`;
    this.#outcome.fail(new PcseError("limit_exceeded", message), this.#path);
  }

  #chooseLeader(): boolean {
    const most = Math.max(...this.#votes.values());
    const leader = FORMATS.find((format) => this.#votes.get(format) === most);
    if (leader) this.choose(leader);
    return leader !== undefined;
  }

  #deliver(value: unknown, { unit, number }: Place): void {
    try {
      this.#reader?.push(value);
    } catch (cause) {
      if (!PcseError.is(cause)) throw cause;
      this.#outcome.skip(`invalid ${unit}`);
      this.#outcome.hasBrokenLines ||= unit === "line";
      const message = `${unit} ${number}: ${cause.message}`;
      this.#outcome.fail(new PcseError(cause.code, message, { field: cause.field, cause }), this.#path);
      this.#countFailure(unit);
    }
  }
}
