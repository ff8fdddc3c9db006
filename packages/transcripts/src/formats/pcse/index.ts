import { type Exchange, PcseError } from "@pcse/types";
import { expectList, expectObject, invalid } from "@pcse/types/internal";
import { isObject } from "@pcse/util";
import type { FileContext, Format, RecordReader } from "../../format.ts";
import { LIMITS } from "../../limits.ts";
import type { Finding, Series } from "../../reading.ts";
import { expectExchange, expectScore, expectSession, fieldOf } from "./validate.ts";

const SERIES: Series[] = ["series_a", "series_b"];

/** PCSE's own sessions, the original's files, and the JSON that the layers print. */
export const pcse: Format = {
  name: "pcse",
  title: "PCSE sessions and scores",
  recognizes: (record) => shapeOf(Array.isArray(record) ? record[0] : record) !== undefined,
  open: (file) => new PcseReader(file),
};

type Shape = "number" | "exchange" | "session" | "score" | "collection" | "series" | "layer";

function shapeOf(record: unknown): Shape | undefined {
  if (typeof record === "number") return "number";
  if (!isObject(record)) return undefined;
  if (record.format === "pcse-state") return "layer";
  if (SERIES.some((name) => name in record)) return "series";
  if (Array.isArray(record.exchanges)) return "session";
  if (Array.isArray(record.sessions)) return "collection";
  const hasTurns = "user" in record && "assistant" in record;
  if (!hasTurns && ("ratio" in record || "session_score" in record)) return "score";
  if ("exchanges" in record) return "session";
  if (hasTurns) return "exchange";
  if ("vector" in record || "embedding" in record || ("hash" in record && "canonical" in record))
    return "layer";
  // Other formats have a `user` too, but beside their messages.
  const isHalf =
    typeof (record.user ?? record.assistant) === "string" &&
    Object.values(record).every((value) => !Array.isArray(value));
  return isHalf || "clarification" in record ? "exchange" : undefined;
}

/** A session, or its score. A bare list is a session's exchanges. */
function findingOf(value: unknown, field: string): Finding & { kind: "session" | "score" } {
  if (Array.isArray(value))
    return { kind: "session", session: { exchanges: expectList(value, field, expectExchange) } };
  // `pcse sessions` and `score` mark the lines of a two-series file, so that a later layer keeps them apart.
  const series = SERIES.find((name) => isObject(value) && name === value.series);
  return shapeOf(value) === "score"
    ? { kind: "score", score: expectScore(value, field), ...(series && { series }) }
    : { kind: "session", session: expectSession(value, field), ...(series && { series }) };
}

function seriesIn(record: Record<string, unknown>): Finding[] {
  return SERIES.filter((series) => series in record).flatMap((series) => {
    const value = record[series];
    const findings = Array.isArray(value)
      ? expectList(value, series, findingOf)
      : expectList(expectObject(value, series).sessions, fieldOf(series, "sessions"), findingOf);
    return findings.map((finding) => ({ ...finding, series }));
  });
}

class PcseReader implements RecordReader {
  readonly #file: FileContext;
  // Loose exchanges make one session, and loose numbers one vector.
  readonly #exchanges: Exchange[] = [];
  readonly #numbers: number[] = [];
  #isWhole = true;

  constructor(file: FileContext) {
    this.#file = file;
  }

  push(record: unknown): void {
    try {
      for (const finding of this.#read(record)) this.#file.relay(finding);
    } catch (error) {
      this.#isWhole = false;
      throw error;
    }
  }

  end(): void {
    if (!this.#isWhole) return;
    if (this.#exchanges.length > 0)
      this.#file.relay({ kind: "session", session: { exchanges: this.#exchanges } });
    if (this.#numbers.length > 0) this.#file.relay({ kind: "record", value: this.#numbers });
  }

  #read(record: unknown): Finding[] {
    if (Array.isArray(record)) {
      const shape = shapeOf(record[0]);
      if (shape === "number") return [{ kind: "record", value: record }];
      return shape === "session" || shape === "score"
        ? expectList(record, "", findingOf)
        : [findingOf(record, "")];
    }
    const shape = shapeOf(record);
    if (shape === "number") {
      if (this.#numbers.push(record as number) <= LIMITS.recordValues) return [];
      throw new PcseError("limit_exceeded", `a vector may have at most ${LIMITS.recordValues} numbers`);
    }
    if (this.#numbers.length > 0) throw invalid("a vector's element", "a number", record);
    const object = expectObject(record, "the record");
    if (shape === "layer") return [{ kind: "record", value: record }];
    if (shape === "series") return seriesIn(object);
    if (shape === "collection") return expectList(object.sessions, "sessions", findingOf);
    if (shape === "exchange" || (shape === undefined && this.#exchanges.length > 0)) {
      this.#exchanges.push(expectExchange(record, ""));
      return [];
    }
    return [findingOf(record, "")];
  }
}
