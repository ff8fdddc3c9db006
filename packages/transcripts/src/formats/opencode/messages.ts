import type { Exchange } from "@pcse/types";
import type { FileContext } from "../../format.ts";
import { asList, asObject, asString, type JsonObject } from "../../json.ts";
import { WITHDRAWN_TURN } from "../../typed/exchanges.ts";
import { asAnyTime, asKeyword, joinBlocks } from "../common/content.ts";
import { eventStep, mainModel, refusalSteps, type Step, toExchanges } from "../common/steps.ts";

/** A message of any generation. */
export interface Message {
  id: string;
  role: unknown;
  /** Unix milliseconds. */
  created: number;
  data: JsonObject;
  parts: JsonObject[];
}

export interface SessionInfo {
  id: string;
  directory: unknown;
  created: unknown;
  revert: unknown;
  /** The rules that the session was opened with. */
  permission?: unknown;
  /** The repository's own folder. */
  worktree?: unknown;
}

const REFUSED_CALL = "The user rejected permission to use this specific tool call";
const FEEDBACK = "with the following feedback:";
/** opencode 2 gives this type to a refusal with feedback, which is then the message, and to a rule's denial. */
const REFUSAL_TYPE = "permission.rejected";
const DENIED_BY_RULE = /^Permission denied\b/;
const BARE_REFUSAL = /^(?:Permission rejected|The user (?:declined|rejected|dismissed)\b.*)?$/;
/** Nobody types this much on a command line. */
const LONGEST_ARGUMENT = 2000;
/** Kilo Code is built on opencode. */
const KILO_DATABASE = /(^|\/)kilo(-[\w.-]+)?\.db$/;
const ABORTED: unknown[] = ["MessageAbortedError", "aborted"];

const spoken = ({ type, text, synthetic, ignored }: JsonObject): string =>
  asKeyword(type) === "text" && !synthetic && !ignored ? (asString(text) ?? "") : "";

/** What the person typed while refusing a tool call: "" for nothing, undefined if this is no refusal. */
function feedbackIn(error: unknown): string | undefined {
  const reason = asString(asObject(error).message ?? error) ?? "";
  if (reason.includes(REFUSED_CALL))
    return reason.includes(FEEDBACK) ? reason.slice(reason.indexOf(FEEDBACK) + FEEDBACK.length) : "";
  if (asObject(error).type !== REFUSAL_TYPE || DENIED_BY_RULE.test(reason)) return undefined;
  return BARE_REFUSAL.test(reason) ? "" : reason;
}

function toolSteps(part: JsonObject): Step[] {
  if ((part.tool ?? part.name) === "question") return [eventStep("asked")];
  const { error, time } = asObject(part.state);
  const text = feedbackIn(error);
  if (text === undefined) return [];
  const at = asAnyTime(asObject(time).end ?? asObject(part.time).completed);
  return refusalSteps(text, { id: asString(part.callID ?? part.id), at });
}

/** `opencode run` has nobody to put a question to, and newer versions open its session with that rule. */
const isRunCommand = ({ permission }: SessionInfo): boolean =>
  asList(permission)
    .map(asObject)
    .some((rule) => rule.permission === "question" && rule.action === "deny");

/** `opencode run` stores an argument with spaces as a shell would want it. */
function unquoted(text: string): string {
  const inner = /^"(.* .*)"\s*$/s.exec(text)?.[1];
  return inner === undefined || /(?<!\\)"/.test(inner) ? text : inner.replaceAll('\\"', '"');
}

function messageSteps({ id, role, created, data, parts }: Message): Step[] {
  if (role === "user") {
    const text = asString(data.text) ?? joinBlocks(parts.map(spoken));
    return [{ role, text: unquoted(text), id, at: asAnyTime(created) }];
  }
  if (role === "synthetic" || role === "shell") return [{ role: "user", text: "" }];
  if (role !== "assistant" || data.summary === true) return [];

  const model = asString(data.modelID ?? asObject(data.model).modelID ?? asObject(data.model).id);
  const steps = [...parts, ...asList(data.content).map(asObject)].flatMap((part): Step[] =>
    part.type === "tool" ? toolSteps(part) : [{ role, text: spoken(part), model }],
  );
  const { name, type } = asObject(data.error);
  return ABORTED.includes(name ?? type) ? [...steps, eventStep("interrupted")] : steps;
}

/** An undo hides a message and all later ones, which stay stored until the next prompt. */
export function emitSession(
  info: SessionInfo,
  messages: Message[],
  file: FileContext,
  firstIds?: FirstIds,
): void {
  const undone = messages.findIndex(({ id }) => id === asObject(info.revert).messageID);
  const shown = undone === -1 ? messages : messages.slice(0, undone);
  file.skip(WITHDRAWN_TURN, messages.slice(shown.length).filter(({ role }) => role === "user").length);
  const steps = shown.flatMap(messageSteps);
  const exchanges = toExchanges(steps);
  const isRun = isRunCommand(info);
  if (isRun && exchanges.every(({ user }) => user.length > LONGEST_ARGUMENT)) {
    file.exclude("scripted run", info.id);
    return;
  }
  if (firstIds) restoreIds(exchanges, firstIds);
  const ranIn = messages.map(({ data }) => asString(asObject(data.path).cwd)).find(Boolean);
  const session = {
    session_id: info.id,
    source: KILO_DATABASE.test(file.path) ? "kilo-code" : undefined,
    model: mainModel(steps),
    cwd: asString(info.directory) || ranIn,
    started_at: asAnyTime(info.created),
    maybe_headless: isRun || undefined,
    exchanges,
  };
  // Outside a repository, opencode records the root folder.
  file.emit(session, { repository: info.worktree === "/" ? undefined : asString(info.worktree) });
}

/** By a prompt's time and text. */
export type FirstIds = Map<string, string>;

/** A fork copies messages under new ids but keeps their times. Each copy gets the first one's id back. */
function restoreIds(exchanges: Exchange[], firstIds: FirstIds): void {
  for (const exchange of exchanges) {
    if (!exchange.at || !exchange.id) continue;
    const key = `${exchange.at} ${exchange.user}`;
    exchange.id = firstIds.get(key) ?? exchange.id;
    firstIds.set(key, exchange.id);
  }
}
