import type { Format } from "../../format.ts";
import { asList, asObject } from "../../json.ts";
import { CallLog } from "../common/call-log.ts";
import { flatten, RESOURCE_LISTS } from "./otlp.ts";
import { Traces } from "./traces.ts";

export const otel: Format = {
  name: "otel",
  title: "OpenTelemetry GenAI",

  recognizes(value) {
    const record = asObject(value);
    const attributes = record.attributes ?? record;
    const keys = [
      ...Object.keys(asObject(attributes)),
      ...asList(attributes).map((pair) => asObject(pair).key),
    ];
    return (
      RESOURCE_LISTS.some((key) => Array.isArray(record[key])) ||
      keys.some((key) => typeof key === "string" && key.startsWith("gen_ai."))
    );
  },

  open(file) {
    const traces = new Traces();
    return {
      push(record) {
        for (const signal of flatten(asObject(record))) traces.add(signal);
      },
      end() {
        const log = new CallLog((session) => file.emit(session));
        for (const call of traces.calls((reason) => file.skip(reason))) log.add(call);
        log.end();
      },
    };
  },
};
