import { join } from "node:path";
import { isObject } from "@pcse/util";
import type { FileContext, Format, RecordReader } from "../../format.ts";
import { asList, asObject, asString, asTime, type JsonObject } from "../../json.ts";
import { MACHINE_TURN, WITHDRAWN_TURN } from "../../typed/exchanges.ts";
import { nameOf } from "../common/folders.ts";
import { countPrompts, mainModel, type Step, toExchanges } from "../common/steps.ts";
import { eventSteps, isInjected } from "./events.ts";

const EVENT_TYPE = /^(?:session|user|assistant|system|tool|hook)\.[a-z_]+$/;
const LOG = "events.jsonl";
const BESIDE_HISTORY = /(^|\/)\.copilot\/(?!session-state\/)[^/]+\/?$/;
const IN_SESSION = /(^|\/)session-state\/[^/]+\/[^/]+\/?$/;

interface Entry {
  id: unknown;
  steps: Step[];
}

/** What a rewind leaves: it lists the events that it removes, or removes one and all that follow. */
function rewound(entries: Entry[], { eventIds, upToEventId }: JsonObject): Entry[] {
  const removed = new Set(asList(eventIds));
  if (removed.size > 0) return entries.filter(({ id }) => !removed.has(id));
  const first = entries.findIndex(({ id }) => id === upToEventId);
  return first === -1 ? entries : entries.slice(0, first);
}

const promptsIn = (entries: Entry[]): number => countPrompts(entries.flatMap(({ steps }) => steps));

function open(file: FileContext): RecordReader {
  let entries: Entry[] = [];
  let start: JsonObject | undefined;
  let chosenModel: unknown;
  return {
    push(value) {
      const event = asObject(value);
      const data = asObject(event.data);
      // A subagent's events are in its parent's log.
      if (event.agentId || data.parentToolCallId) return;
      if (event.type === "session.start") start ??= data;
      if (event.type === "session.model_change") chosenModel = data.newModel;
      if (event.type === "session.snapshot_rewind") {
        const kept = rewound(entries, data);
        file.skip(WITHDRAWN_TURN, promptsIn(entries) - promptsIn(kept));
        entries = kept;
      }
      if (isInjected(event)) file.skip(MACHINE_TURN);
      entries.push({ id: event.id, steps: eventSteps(event) });
    },
    end() {
      if (start?.detachedFromSpawningParentSessionId) return file.exclude("subagent run");
      if (start && promptsIn(entries) === 0) return file.exclude("empty session");
      const steps = entries.flatMap((entry) => entry.steps);
      const { cwd, gitRoot, branch } = asObject(start?.context);
      const session = {
        session_id: asString(start?.sessionId),
        model: mainModel(steps) ?? asString(chosenModel ?? start?.selectedModel),
        cwd: asString(cwd),
        started_at: asTime(start?.startTime),
        exchanges: toExchanges(steps),
      };
      file.emit(session, { repository: asString(gitRoot), branch: asString(branch) });
    },
  };
}

export const copilotCli: Format = {
  name: "copilot-cli",
  title: "Copilot CLI",
  hidesHeadlessRuns: true,

  recognizes(value) {
    const { type, data } = asObject(value);
    return isObject(data) && EVENT_TYPE.test(asString(type) ?? "");
  },

  open,

  locations: (home, env) => [join(env.COPILOT_HOME || join(home, ".copilot"), "session-state")],

  // The rest is settings, credentials, plans, and databases that repeat the log.
  ignores: (path) => BESIDE_HISTORY.test(path) || (IN_SESSION.test(path) && !nameOf(path).startsWith(LOG)),
};
