import type { Config } from "@pcse/profile";
import { asksToShip, axisOf, familyOf } from "@pcse/profile/internal";
import { estimateTokens, stripControls } from "@pcse/text";
import type { ItemKind, ProfileItem } from "@pcse/types";
import { perConfig } from "./per-config.ts";

/** Something that a briefing could say. */
export interface Line {
  id: string;
  kind: ItemKind | "finding";
  /** As it would be printed, without its dash. */
  text: string;
  tokens: number;
  /** The instruction alone, without the words that introduce it. */
  substance: string;
  strength: number;
  /** What it rests on, as in "said 3 times in 2 sessions". */
  support: string;
  project: string | undefined;
  code: string | undefined;
  family: string | undefined;
  axis: string | undefined;
  /** Why it is left out whatever the task. */
  barred: string | undefined;
}

type Given = Pick<Line, "id" | "kind" | "text" | "strength" | "support"> & Partial<Line>;

export function makeLine(given: Given): Line {
  // One shape for every line keeps the loops over a thousand of them fast.
  return {
    id: given.id,
    kind: given.kind,
    text: given.text,
    tokens: given.tokens ?? estimateTokens(`\n- ${given.text}`),
    substance: given.substance ?? given.text,
    strength: given.strength,
    support: given.support,
    project: given.project,
    code: given.code,
    family: given.family,
    axis: given.axis,
    barred: given.barred,
  };
}

const codeLines = perConfig(() => new Map<string, Line>());

/** The catalogue's line for a code, or nothing for a code that it lacks. */
export function lineOfCode(code: string, config: Config): Line | undefined {
  const known = codeLines(config).get(code);
  if (known || !Object.hasOwn(config.profile_codes.codes, code)) return known;
  const statement = oneLine(config.profile_codes.codes[code]?.prompt_instruction ?? "");
  const line = makeLine({
    id: code,
    kind: "preference",
    text: control(code, statement, config),
    substance: statement,
    strength: 0,
    support: "asked for in this message",
    code,
    family: familyOf(code),
    axis: axisOf(code, config),
  });
  codeLines(config).set(code, line);
  return line;
}

export function lineOfItem(item: ProfileItem, config: Config): Line {
  const substance = oneLine(item.text);
  const own = { id: item.id, strength: item.strength, support: supportOf(item), project: item.project };
  if (item.measured) return makeLine({ ...own, kind: "finding", text: substance, support: item.measured });
  if (item.kind !== "preference" || item.code === undefined) {
    const text =
      item.kind === "routine" ? routineText(item, substance) : `${INTRODUCTIONS[item.kind]} ${substance}`;
    return makeLine({ ...own, kind: item.kind, text, substance, barred: barOf(item, substance) });
  }

  const line = lineOfCode(item.code, config);
  if (!line)
    return makeLine({ ...own, kind: item.kind, text: substance, barred: "its code is not in the catalogue" });
  const entry = config.profile_codes.codes[item.code];
  if ([entry?.description, entry?.prompt_instruction, item.code, ""].includes(item.text)) {
    return makeLine({ ...line, ...own });
  }
  const text = control(item.code, `${INTRODUCTIONS.preference} ${substance}`, config);
  return makeLine({
    ...own,
    kind: item.kind,
    text,
    substance,
    code: line.code,
    family: line.family,
    axis: line.axis,
  });
}

const INTRODUCTIONS: Record<Exclude<ItemKind, "routine">, string> = {
  preference: "Their preference:",
  rule: "Their rule:",
  term: "Their shorthand:",
};

const SAYS_WHEN = /^(?:after|before|when|whenever|once|always|every|each)\b|^每次/i;

/** A mined routine is a follow-up in the person's words, such as "Update the docs", and says nothing of when. */
function routineText({ drafted }: ProfileItem, substance: string): string {
  if (drafted || SAYS_WHEN.test(substance)) return substance;
  return /[?？]$/.test(substance)
    ? `Before you call a change done, settle their usual question: ${substance}`
    : `Before you call a change done, do this unasked where it applies: ${substance}`;
}

function control(code: string, statement: string, config: Config): string {
  const { include_natural_language_controls, include_raw_codes } = config.compiler_rules.rendering;
  return [include_natural_language_controls && statement, include_raw_codes && `[${code}]`]
    .filter(Boolean)
    .join(" ");
}

function barOf({ kind, drafted }: ProfileItem, substance: string): string | undefined {
  if (substance === "") return "it has no text";
  // The person has read a drafted routine as the whole instruction that it is, with a warning beside it.
  if (kind === "routine" && !drafted && asksToShip(substance))
    return "it would read as leave to commit, push or deploy unasked";
  return undefined;
}

function supportOf({ times, sessions }: ProfileItem): string {
  if (times === 0) return "added by the person";
  if (times === 1) return "said once";
  return `said ${times} times in ${sessions} ${sessions === 1 ? "session" : "sessions"}`;
}

/** A line break would let an item's text pass for a line, or a heading, of its own. */
function oneLine(text: string): string {
  return stripControls(text.replace(/[\s\u0085]+/g, " ")).trim();
}
