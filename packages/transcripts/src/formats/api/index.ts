import type { FileContext, Format, RecordReader } from "../../format.ts";
import { asObject } from "../../json.ts";
import { type Call, CallLog } from "../common/call-log.ts";
import { mainModel, type Step, toExchanges } from "../common/steps.ts";
import { isResponse, toCall, withResponse } from "./call.ts";
import { isLooseItem, stepsOf } from "./messages.ts";

function open(file: FileContext): RecordReader {
  const log = new CallLog((session) => file.emit(session));
  /** Messages that are records of their own make one conversation. */
  const loose: Step[] = [];
  /** The last request, whose response may be the next record. */
  let waiting: Call | undefined;

  const flush = (): void => {
    if (waiting) log.add(waiting);
    waiting = undefined;
  };

  return {
    push(value) {
      const record = asObject(value);
      const call = toCall(value);
      if (call) {
        flush();
        waiting = call;
      } else if (waiting && (isResponse(record) || record.role === "assistant")) {
        waiting = withResponse(waiting, record);
        flush();
      } else if (isLooseItem(record)) loose.push(...stepsOf([record]));
      else file.skip("unrecognised record");
    },
    end() {
      flush();
      log.end();
      if (loose.length > 0) file.emit({ model: mainModel(loose), exchanges: toExchanges(loose) });
    },
  };
}

export const api: Format = {
  name: "api",
  title: "OpenAI or Anthropic messages",
  recognizes: (value) =>
    isLooseItem(asObject(value)) || isResponse(asObject(value)) || toCall(value) !== undefined,
  open,
};
