import { join } from "node:path";
import type { FileContext, Format, RecordReader } from "../../format.ts";
import { asObject, asString, type JsonObject } from "../../json.ts";
import { type Branching, shownSteps } from "../common/branch.ts";
import { asAnyTime, textOf } from "../common/content.ts";
import { withHome } from "../common/folders.ts";
import { mainModel, type Step, toExchanges } from "../common/steps.ts";

const SETTING_TYPES: unknown[] = ["thinking_level_change", "model_change"];
const BESIDE_HISTORY = /(^|\/)\.pi\/(?:(?!agent\/)[^/]+|agent\/(?!sessions\/)[^/]+)\/?$/;

function entrySteps(entry: JsonObject): Step[] {
  if (entry.type !== "message") return [];
  const { role, content, timestamp, model, stopReason } = asObject(entry.message);
  const text = textOf(content);
  if (role === "assistant")
    return [{ role, text, model: asString(model), events: stopReason === "aborted" ? ["interrupted"] : [] }];
  if (role !== "user") return [];
  // The oldest files have no ids, and an upgrade gives each copy its own. A branched copy keeps its time.
  const at = asAnyTime(timestamp ?? entry.timestamp);
  return [{ role, text, at, id: at && String(Date.parse(at)) }];
}

function open(file: FileContext): RecordReader {
  const entries: Branching[] = [];
  let header: JsonObject | undefined;
  return {
    push(value) {
      const entry = asObject(value);
      if (entry.type === "session") header ??= entry;
      else entries.push({ id: asString(entry.id), parent: entry.parentId, steps: entrySteps(entry) });
    },
    end() {
      const steps = shownSteps(entries, file);
      if (header && steps.length === 0) return file.exclude("empty session");
      file.emit({
        session_id: asString(header?.id),
        model: mainModel(steps),
        cwd: asString(header?.cwd),
        started_at: asAnyTime(header?.timestamp),
        exchanges: toExchanges(steps),
      });
    },
  };
}

export const pi: Format = {
  name: "pi",
  title: "pi",
  hidesHeadlessRuns: true,

  recognizes(value) {
    const { type, id, cwd, message } = asObject(value);
    if (type === "session") return typeof id === "string" && typeof cwd === "string";
    return type === "message"
      ? typeof asObject(message).timestamp === "number"
      : SETTING_TYPES.includes(type);
  },

  open,

  locations: (home, env) => [
    withHome(env.PI_CODING_AGENT_SESSION_DIR, home) ??
      join(withHome(env.PI_CODING_AGENT_DIR, home) ?? join(home, ".pi", "agent"), "sessions"),
  ],

  ignores: (path) => BESIDE_HISTORY.test(path),
};
