import { resolve, sep } from "node:path";
import type { Session } from "@pcse/types";
import type { FileContext, RecordReader } from "../../format.ts";
import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { textOf } from "../common/content.ts";
import { mainModel, roleOf, type Step, toExchanges } from "../common/steps.ts";
import { isQuestionTool, messageStep } from "./message.ts";
import { plainTextSteps } from "./plain-text.ts";
import { findWorkspace, projectOfGone } from "./workspace.ts";

const UUID = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;

function recordSteps(record: JsonObject): Step[] {
  if (record.type === "turn_ended" && record.status === "aborted") {
    return [{ role: "assistant", text: "", events: ["interrupted"] }];
  }
  const role = roleOf(record.role);
  const { content } = asObject(record.message);
  const text = textOf(content);
  // A user record with no text holds a tool's result.
  if (!role || (role === "user" && text === "")) return [];
  const asks = asList(content).some((block) => isQuestionTool(asObject(block).name));
  return [{ ...messageStep(role, text), model: asString(record.model), events: asks ? ["asked"] : [] }];
}

/** Only its path says which chat and project a transcript is. The editor's database uses the same id. */
function identity(path: string): Omit<Session, "exchanges"> {
  const parts = path === "" ? [] : resolve(path).split(sep);
  const stem = parts.at(-1)?.split(".")[0] ?? "";
  const folder = parts.lastIndexOf("agent-transcripts");
  const workspace = parts[folder - 1];
  const cwd = workspace && findWorkspace(workspace);
  return {
    session_id: folder !== -1 || UUID.test(stem) ? stem : undefined,
    cwd,
    project: cwd || !workspace ? undefined : projectOfGone(workspace),
  };
}

export function openTranscript(file: FileContext): RecordReader {
  const lines: string[] = [];
  const records: Step[] = [];
  return {
    push(record) {
      if (typeof record === "string") lines.push(record);
      else records.push(...recordSteps(asObject(record)));
    },
    end() {
      if (file.path.split("/").at(-2) === "subagents") return file.exclude("subagent run");
      const steps = [...records, ...plainTextSteps(lines)];
      file.emit({ ...identity(file.path), model: mainModel(steps), exchanges: toExchanges(steps) });
    },
  };
}
