// Codex runs a hook only once the person has trusted it. It records that in config.toml, under the hook's position
// in hooks.json, with a hash of its definition.
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { PcseError } from "@pcse/types";
import { isObject, messageOf } from "@pcse/util";
import { followLinks } from "@pcse/util/replace-file";
import { getNodeValue } from "jsonc-parser";
import { parse } from "smol-toml";
import type { HookEvent } from "../tool.ts";
import { HOOK_LISTS } from "./agents.ts";
import { isHookCommand } from "./command.ts";
import { nodeAt, parseJson } from "./json-text.ts";
import { openTextFile } from "./text-file.ts";

interface PlacedHook {
  /** Codex's name for the event, such as `session_start`. */
  event: string;
  /** The event, the group's index and the handler's, as in `session_start:0:0`. */
  position: string;
  matcher: unknown;
  handler: Record<string, unknown>;
}

const snakeCase = (name: string): string => name.replace(/\B[A-Z]/g, "_$&").toLowerCase();
const tableAt = (table: unknown, key: string): Record<string, unknown> =>
  isObject(table) && isObject(table[key]) ? table[key] : {};

/** What keeps Codex from running our hooks. `lastFired` gives milliseconds since 1970, or 0. */
export function codexProblems(path: string, text: string, lastFired: (event: HookEvent) => number): string[] {
  const configPath = join(dirname(path), "config.toml");
  const config = readToml(configPath);
  if (tableAt(config, "features").hooks === false)
    return [`"hooks = false" in ${configPath} switches the hooks off.`];

  const states = tableAt(tableAt(config, "hooks"), "state");
  const names = [path, join(followLinks(dirname(path)), basename(path))];
  const changed = statSync(path).mtimeMs;
  const ours = placedHooks(text).filter(({ handler }) => isHookCommand(handler.command));
  const hooks = Object.entries(HOOK_LISTS.codex.events).flatMap(([event, name]) => {
    const hook = ours.find((each) => each.event === snakeCase(name));
    if (!hook) return [];
    const state = Object.assign({}, ...names.map((file) => tableAt(states, `${file}:${hook.position}`)));
    const hasRun = lastFired(event as HookEvent) > changed;
    // One that has run is trusted, even if another version of Codex hashes it in another way.
    const isTrusted = state.trusted_hash === hashOf(hook) || (hasRun && state.trusted_hash !== undefined);
    return [{ name, isTrusted, hasRun, isOff: state.enabled === false }];
  });
  // Early versions of Codex ask for no trust, and keep no record of it.
  if (Object.keys(states).length === 0 && hooks.some(({ hasRun }) => hasRun)) return [];

  const listed = (some: typeof hooks): string => some.map(({ name }) => name).join(", ");
  const off = listed(hooks.filter(({ isOff }) => isOff));
  const untrusted = listed(hooks.filter(({ isOff, isTrusted }) => !isOff && !isTrusted));
  return [
    off && `These hooks are switched off: ${off}. Switch them on with /hooks in Codex.`,
    untrusted &&
      `These hooks are not trusted yet: ${untrusted}. Start "codex", and trust them when it asks. Until then "codex exec" skips them silently.`,
  ].filter(Boolean);
}

/** The person's own hooks that an edit moves, and that Codex will therefore stop trusting. */
export function codexWarnings(before: string, after: string): string[] {
  const theirs = (text: string): PlacedHook[] =>
    placedHooks(text).filter(({ handler }) => !isHookCommand(handler.command));
  const kept = theirs(after);
  return theirs(before)
    .filter(({ position }, index) => position !== kept[index]?.position)
    .map(
      ({ handler }) =>
        `This moves your hook ${JSON.stringify(handler.command)}, and Codex trusts a hook by its position. It will not run until you start "codex" and trust it again.`,
    );
}

function placedHooks(text: string): PlacedHook[] {
  const node = nodeAt(parseJson(text), ["hooks"]);
  const events: unknown = node && getNodeValue(node);
  const listOf = (value: unknown): Record<string, unknown>[] =>
    Array.isArray(value) ? value.map((each) => (isObject(each) ? each : {})) : [];
  return Object.entries(isObject(events) ? events : {}).flatMap(([name, groups]) =>
    listOf(groups).flatMap(({ matcher, hooks }, group) =>
      listOf(hooks).map((handler, index) => {
        const event = snakeCase(name);
        return { event, position: `${event}:${group}:${index}`, matcher, handler };
      }),
    ),
  );
}

/** Codex hashes JSON with sorted keys and its defaults filled in. */
function hashOf({ event, matcher, handler }: PlacedHook): string {
  const {
    async = false,
    command,
    statusMessage,
    timeout = event === "session_end" ? 1 : 600,
    type,
  } = handler;
  const json = JSON.stringify({
    event_name: event,
    hooks: [{ async, command, statusMessage, timeout, type }],
    matcher,
  });
  return `sha256:${createHash("sha256").update(json).digest("hex")}`;
}

function readToml(path: string): unknown {
  const text = openTextFile(path).text ?? "";
  try {
    return parse(text, { integersAsBigInt: "asNeeded" });
  } catch (cause) {
    // The rest of the parser's message quotes the file, which may hold keys.
    const [what] = messageOf(cause).split("\n");
    throw new PcseError("invalid_input", `${path}, line ${(cause as { line?: number }).line}: ${what}.`, {
      cause,
    });
  }
}
