import { isObject } from "@pcse/util";
import { asList, asObject, asString, asTime, type JsonObject } from "../../json.ts";

/** A span, an event on one, or a log record. */
export interface Signal {
  trace?: string;
  span?: string;
  parent?: string;
  at?: string;
  /** An event's name. Spans have none. */
  event?: string;
  attributes: JsonObject;
  body: unknown;
}

export const RESOURCE_LISTS = ["resourceSpans", "resourceLogs", "batches"];
const SCOPE_LISTS = ["scopeSpans", "instrumentationLibrarySpans", "scopeLogs", "instrumentationLibraryLogs"];
/** Speech lies five levels down. Anything far deeper is a tool's data. */
const MAX_DEPTH = 16;

/** OTLP's `AnyValue` as plain JSON. */
function plainValue(value: unknown, depth: number): unknown {
  if (!isObject(value)) return value;
  if (depth > MAX_DEPTH) return undefined;
  if (isObject(value.kvlistValue)) return plainAttributes(value.kvlistValue.values, depth + 1);
  if (isObject(value.arrayValue))
    return asList(value.arrayValue.values).map((item) => plainValue(item, depth + 1));
  return value.stringValue ?? value.intValue ?? value.boolValue ?? value.doubleValue ?? value;
}

/** OTLP lists attributes as pairs; the SDKs' console exporters write an object. */
function plainAttributes(attributes: unknown, depth = 0): JsonObject {
  if (!Array.isArray(attributes)) return asObject(attributes);
  const pairs = attributes.map(asObject);
  return Object.fromEntries(pairs.map(({ key, value }) => [asString(key) ?? "", plainValue(value, depth)]));
}

function timeOf(record: JsonObject): string | undefined {
  const times = [record.startTimeUnixNano, record.timeUnixNano, record.observedTimeUnixNano];
  const nanoseconds = times
    .map((time) => Number(asString(time) ?? (typeof time === "number" && time)))
    .find(Boolean);
  return asTime(nanoseconds ? Math.floor(nanoseconds / 1e6) : (record.start_time ?? record.timestamp));
}

function signalsOf(value: unknown, resource: JsonObject): Signal[] {
  const record = asObject(value);
  const context = asObject(record.context ?? record);
  const attributes = { ...resource, ...plainAttributes(record.attributes ?? record) };
  const signal: Signal = {
    trace: asString(record.traceId ?? context.trace_id) || undefined,
    span: asString(record.spanId ?? context.span_id) || undefined,
    parent: asString(record.parentSpanId ?? record.parent_id),
    at: timeOf(record),
    event: asString(record.eventName ?? record.event_name ?? attributes["event.name"]),
    attributes,
    body: plainValue(record.body, 0),
  };
  const events = asList(record.events).map(asObject);
  return [
    signal,
    ...events.map((event) => ({
      ...signal,
      event: asString(event.name),
      attributes: plainAttributes(event.attributes),
    })),
  ];
}

/** The signals in an OTLP or Tempo export, or in one bare span. */
export function flatten(record: JsonObject): Signal[] {
  if (!RESOURCE_LISTS.some((key) => key in record)) return signalsOf(record, {});
  const listed = (holder: unknown, keys: string[]): unknown[] =>
    keys.flatMap((key) => asList(asObject(holder)[key]));
  return listed(record, RESOURCE_LISTS).flatMap((batch) => {
    const resource = plainAttributes(asObject(asObject(batch).resource).attributes);
    const scopes = listed(batch, SCOPE_LISTS);
    return scopes.flatMap((scope) =>
      listed(scope, ["spans", "logRecords"]).flatMap((item) => signalsOf(item, resource)),
    );
  });
}
