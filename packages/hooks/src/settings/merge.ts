import { PcseError } from "@pcse/types";
import type { Node } from "jsonc-parser";
import { type Agent, HOOK_EVENTS, type HookEvent } from "./agents.ts";
import { isHookCommand } from "./command.ts";
import {
  append,
  insideOf,
  type JsonPath,
  newlineOf,
  nodeAt,
  parseJson,
  remove,
  replaceInside,
  replaceValue,
} from "./json-text.ts";

/** What a merge cannot be undone without. It holds none of the person's settings, which may hold keys. */
export interface MergeNotes {
  /** The spaces inside each object or list that was there, but empty, by its dotted path. */
  was_empty?: Record<string, string>;
  added_root?: boolean;
  /** We added `version`, and this many hooks of the person's were there without it. */
  added_version?: { other_hooks: number };
}

export interface Merged {
  text: string;
  notes: MergeNotes;
}

/** The settings with one hook of ours for each event. A hook that is already there gets only its command updated. */
export function withHooks(original: string, agent: Agent, commands: Record<HookEvent, string>): Merged {
  const notes: MergeNotes = {};
  let text = original;
  if (!parseJson(text)) {
    text = `{}${newlineOf(text)}${text}`;
    notes.added_root = true;
  }

  const find = (path: JsonPath): Node | undefined => nodeAt(parseJson(text), path);
  const add = (path: JsonPath, key: string | undefined, value: unknown): void => {
    const container = expectContainer(find(path), path, key === undefined ? "array" : "object");
    const inside = insideOf(text, container);
    if (inside.trim() === "") notes.was_empty = { ...notes.was_empty, [path.join(".")]: inside };
    text = append(text, container, key, value);
  };

  if (agent.version !== undefined && !find(["version"])) {
    add([], "version", agent.version);
    notes.added_version = { other_hooks: countHooks(text) };
  }
  for (const event of HOOK_EVENTS) {
    const name = agent.events[event];
    const entry = agent.entry(commands[event], event);
    text = withoutHandlers(text, name, 1);
    const [installed] = commandNodes(text, name);
    if (installed?.value === commands[event]) continue;
    if (installed) text = replaceValue(text, installed, commands[event]);
    else if (find(["hooks", name])) add(["hooks", name], undefined, entry);
    else if (find(["hooks"])) add(["hooks"], name, [entry]);
    else add([], "hooks", { [name]: [entry] });
  }
  return { text, notes };
}

/** The settings without our hooks, and without whatever was added only to hold them. */
export function withoutHooks(original: string, agent: Agent, notes: MergeNotes): string {
  let text = original;
  const find = (path: JsonPath): Node | undefined => nodeAt(parseJson(text), path);
  const tidy = (path: JsonPath): void => {
    const container = find(path);
    if (!container || insideOf(text, container).trim() !== "") return;
    const inside = notes.was_empty?.[path.join(".")];
    const keeps = inside !== undefined || path.length === 0;
    text = keeps ? replaceInside(text, container, inside ?? "") : remove(text, container);
  };

  for (const name of Object.values(agent.events).reverse()) {
    if (commandNodes(text, name).length === 0) continue;
    text = withoutHandlers(text, name, 0);
    tidy(["hooks", name]);
  }
  if (text === original) return text;
  tidy(["hooks"]);

  // Hooks that the person has added since then still need the version.
  const version = find(["version"]);
  if (version && notes.added_version?.other_hooks === countHooks(text)) text = remove(text, version);
  tidy([]);
  return notes.added_root ? text.replace(/^\{\}\r?\n/, "") : text;
}

/** The command of each of our hooks that the settings hold. */
export function installedCommands(text: string, agent: Agent): Partial<Record<HookEvent, string>> {
  const [start, end] = HOOK_EVENTS.map((event) => commandNodes(text, agent.events[event])[0]?.value);
  return { ...(start && { start }), ...(end && { end }) };
}

/** Cursor lists handlers directly; the other tools put them in groups. */
function commandNodes(text: string, event: string): Node[] {
  const entries = nodeAt(parseJson(text), ["hooks", event])?.children ?? [];
  return entries
    .flatMap((entry) => [entry, ...(nodeAt(entry, ["hooks"])?.children ?? [])])
    .flatMap((handler) => nodeAt(handler, ["command"]) ?? [])
    .filter((command) => isHookCommand(command.value));
}

/** Removes our handlers after the first `keep`, and each group that held nothing else. */
function withoutHandlers(text: string, event: string, keep: number): string {
  const handler = ownerOf(commandNodes(text, event).slice(keep).at(-1));
  if (!handler) return text;
  const list = handler.parent as Node;
  const isAloneInGroup = list.parent?.children?.[0]?.value === "hooks" && list.children?.length === 1;
  return withoutHandlers(remove(text, (isAloneInGroup && ownerOf(list)) || handler), event, keep);
}

function countHooks(text: string): number {
  const events = nodeAt(parseJson(text), ["hooks"])?.children ?? [];
  return events.flatMap((event) => event.children?.[1]?.children ?? []).length;
}

/** The object of which a value is a property. */
const ownerOf = (value: Node | undefined): Node | undefined => value?.parent?.parent;

function expectContainer(node: Node | undefined, path: JsonPath, type: "object" | "array"): Node {
  if (node?.type === type) return node;
  const place = path.length === 0 ? "its content" : `"${path.join(".")}"`;
  throw new PcseError("invalid_input", `${place} must be ${type === "array" ? "a list" : "an object"}`);
}
