import { PcseError } from "@pcse/types";
import type { Node } from "jsonc-parser";
import type { HookEvent } from "../tool.ts";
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

/** How one tool lists hooks in its JSON settings. */
export interface HookLists {
  /** The tool's own name for each event that it has. */
  events: Partial<Record<HookEvent, string>>;
  /** What goes into that event's list. With no matcher, it also runs after a compaction. */
  entry(command: string, event: HookEvent): object;
  /** A `version` that the file must declare. */
  version?: number;
  /** A hook that moves up its list loses the tool's trust, so a group of ours that others follow is only emptied. */
  trustsByPosition?: boolean;
}

type Commands = Partial<Record<HookEvent, string>>;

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
export function withHooks(original: string, agent: HookLists, commands: Commands): Merged {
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
  for (const [event, name] of eventsOf(agent)) {
    const command = commands[event];
    if (command === undefined) continue;
    const entry = agent.entry(command, event);
    text = withoutHandlers(text, agent, name, 1);
    const [installed] = commandNodes(text, name);
    if (installed?.value === command) continue;
    const emptied = agent.trustsByPosition ? find(["hooks", name])?.children?.find(isEmptyGroup) : undefined;
    if (installed) text = replaceValue(text, installed, command);
    else if (emptied) text = replaceValue(text, emptied, entry);
    else if (find(["hooks", name])) add(["hooks", name], undefined, entry);
    else if (find(["hooks"])) add(["hooks"], name, [entry]);
    else add([], "hooks", { [name]: [entry] });
  }
  return { text, notes };
}

/** The settings without our hooks, and without whatever was added only to hold them. */
export function withoutHooks(original: string, agent: HookLists, notes: MergeNotes): string {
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
    text = withoutHandlers(text, agent, name, 0);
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
export function installedCommands(text: string, agent: HookLists): Commands {
  return Object.fromEntries(
    eventsOf(agent).flatMap(([event, name]) =>
      commandNodes(text, name)
        .slice(0, 1)
        .map(({ value }) => [event, value]),
    ),
  );
}

const eventsOf = ({ events }: HookLists): [HookEvent, string][] =>
  Object.entries(events) as [HookEvent, string][];

const isEmptyGroup = (group: Node): boolean =>
  group.children?.length === 1 && nodeAt(group, ["hooks"])?.children?.length === 0;

/** Cursor and Copilot CLI list handlers directly; the other tools put them in groups. */
function commandNodes(text: string, event: string): Node[] {
  const entries = nodeAt(parseJson(text), ["hooks", event])?.children ?? [];
  return entries
    .flatMap((entry) => [entry, ...(nodeAt(entry, ["hooks"])?.children ?? [])])
    .flatMap((handler) => nodeAt(handler, ["command"]) ?? [])
    .filter((command) => isHookCommand(command.value));
}

/** Removes our handlers after the first `keep`, and each group that held nothing else. */
function withoutHandlers(text: string, agent: HookLists, event: string, keep: number): string {
  const handler = ownerOf(commandNodes(text, event).slice(keep).at(-1));
  if (!handler) return text;
  const list = handler.parent as Node;
  const isAloneInGroup = list.parent?.children?.[0]?.value === "hooks" && list.children?.length === 1;
  const group = isAloneInGroup ? ownerOf(list) : undefined;
  const holdsPlace = agent.trustsByPosition && group && group !== group.parent?.children?.at(-1);
  const rest = holdsPlace ? replaceValue(text, group, { hooks: [] }) : remove(text, group ?? handler);
  return withoutHandlers(rest, agent, event, keep);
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
