import { PcseError, type Session } from "@pcse/types";
import { invalid } from "@pcse/types/internal";
import { FileOutcome } from "./file-outcome.ts";
import { RecordRouter } from "./record-router.ts";

/**
 * The sessions in parsed data of any known format: a list of messages, a request body, an export's
 * conversations, or a log's lines. It throws a PcseError for data that it cannot read.
 */
export function readMessages(value: unknown): Session[] {
  if (typeof value !== "object" || value === null) throw invalid("messages", "a list or an object", value);
  const outcome = new FileOutcome({ path: "", bytes: 0 });
  const router = new RecordRouter(outcome, "");
  try {
    for (const [index, record] of (Array.isArray(value) ? value : [value]).entries()) {
      router.record(record, { unit: "record", number: index + 1 }, 0);
    }
    router.end();
  } catch (error) {
    outcome.fail(error);
  }
  const { problem } = outcome.close();
  if (problem && problem.code !== "no_exchanges") throw new PcseError(problem.code, problem.message);
  return outcome.take().flatMap((reading) => (reading.kind === "session" ? [reading.session] : []));
}
