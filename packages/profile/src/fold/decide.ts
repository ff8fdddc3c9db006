import { stripControls } from "@pcse/text";
import { type Decision, PcseError } from "@pcse/types";
import { expectString, invalid } from "@pcse/types/internal";
import { distinct } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { messageName } from "../decisions/citations.ts";
import { claimsOf, placeOf } from "../decisions/claims.ts";
import { ACTIONS, approves, threadsOf } from "../decisions/threads.ts";
import { refusalOf } from "../extract/gate.ts";
import { codeWording, digest, idOf } from "../identity/hashes.ts";
import { signatureOf, wordingOf } from "../identity/signature.ts";
import { isSlot } from "../identity/topics.ts";
import { expectTime, isAhead } from "../time.ts";
import { type FoldState, foldStates, type Profile } from "./build-profile.ts";
import { anchorsOf, type Entry, themeOfGroup } from "./group.ts";
import type { Mention } from "./mentions.ts";
import { drawnTo } from "./paraphrases.ts";
import { repeatsOf } from "./repeats.ts";
import { THEMES } from "./theme-texts.ts";

export interface DecisionRequest {
  action: Decision["action"];
  /** The item, for all but `add` and `propose`. An id from before groups merged or split still works. */
  id?: string | undefined;
  /** For `add`, `propose` and `edit`. */
  text?: string | undefined;
  /** For `add` and `propose`. Without it, the rule is global. */
  project?: string | undefined;
  /** For `accept` and `edit`: the project to keep the item to, or null for every project. */
  scope?: string | null | undefined;
  /** ISO 8601. */
  at: string;
}

const MAX_TEXT_LENGTH = 1000;
const MIN_ID_LENGTH = 4;
/** A state file has four digits for a year. */
const LAST_INSTANT = Date.parse("9999-12-31T23:59:59.999Z");

/** The decision to store. It throws a PcseError for an unknown id, and for a text that the gate refuses. */
export async function decide(profile: Profile, request: DecisionRequest): Promise<Decision> {
  const state = stateOf(profile);
  const { action } = request;
  if (!ACTIONS.includes(action)) throw invalid("action", `one of ${ACTIONS.join(", ")}`, action);
  const at = expectTime(request.at, "at");
  const isNew = action === "add" || action === "propose";
  const entry = isNew ? undefined : findEntry(expectString(request.id, "id"), state);
  const subject = entry ? await onItem(entry, request, state) : await newRule(request, state);
  const placed = afterEarlier(at, subject, state);
  const isPushedAhead = isAhead(Date.parse(placed), at);
  const made = isPushedAhead && { made_at: new Date(at).toISOString() };
  const decision = { action, at: placed, ...made, ...subject };
  return entry && action !== "reject" && action !== "forget"
    ? keptToItsEvidence(decision, entry, state)
    : decision;
}

/** The person has judged the item as it was shown. What else they had said by then stays apart from it. */
function keptToItsEvidence(decision: Decision, entry: Entry, { mentions }: FoldState): Decision {
  const thread = threadsOf([...(entry.thread?.decisions ?? []), decision]).at(-1);
  if (!thread || entry.code) return decision;
  const others = mentions.filter(
    ({ evidence }) => !evidence.code && !decision.wordings.includes(evidence.wording),
  );
  const claimed = claimsOf([thread]);
  const drawn = [
    ...others.filter(({ record, evidence }) => claimed(record, evidence)),
    ...drawnTo(
      thread,
      entry.mentions.filter(({ cite }) => !cite),
      others.filter(({ evidence }) => evidence.kind !== "term"),
    ),
  ];
  const except = distinct([...(decision.except ?? []), ...drawn.map(({ evidence }) => evidence.wording)]);
  return except.length > 0 ? { ...decision, except } : decision;
}

export function stateOf(profile: Profile): FoldState {
  const state = foldStates.get(profile);
  if (!state) throw invalid("profile", "the object that buildProfile returned", profile);
  return state;
}

/** The latest acceptance, rejection or rewording of an item. Deleting it undoes it. */
export function lastVerdictOn(profile: Profile, id: string): Decision {
  const { item, thread } = findEntry(id, stateOf(profile));
  const verdict = thread?.inForce.findLast(({ action }) => ["accept", "reject", "edit"].includes(action));
  if (verdict) return verdict;
  throw new PcseError("not_found", `There is nothing to undo for ${item.id}.`, { field: "id" });
}

type Subject = Omit<Decision, "action" | "at">;

async function newRule({ text, project }: DecisionRequest, state: FoldState): Promise<Subject> {
  const checked = await checkedText(text, state.config);
  const { wording, topics } = signatureOf(checked);
  return {
    item_id: idOf(project ? digest(`${wording} ${project}`) : wording),
    kind: "rule",
    wordings: [wording],
    exchanges: [],
    topics: topics.slice(0, 1),
    text: checked,
    ...(project && { project }),
  };
}

async function onItem(
  entry: Entry,
  { action, text, scope }: DecisionRequest,
  state: FoldState,
): Promise<Subject> {
  const { item, code, mentions, thread } = entry;
  const edited = action === "edit" ? await checkedText(text, state.config) : undefined;
  const named = { item_id: item.id, kind: item.kind, exchanges: [] };
  if (code) return { ...named, wordings: [codeWording(code)], code, ...(edited && { text: edited }) };

  const earlier = thread?.decisions ?? [];
  const signature = edited === undefined ? undefined : signatureOf(edited);
  // They are hidden behind the rule, and would take its place in the list.
  const repeats = action === "forget" ? repeatsOf(entry, state.entries) : [];
  const wordings = distinct([
    ...earlier.flatMap((decision) => decision.wordings),
    ...[entry, ...repeats].flatMap((each) => each.mentions.map(({ evidence }) => evidence.wording)),
    ...(signature ? [signature.wording] : []),
    ...(action === "forget" ? [...citedWordings(entry, state), ...themeWording(entry, state)] : []),
  ]);
  const topics = distinct(anchorsOf(entry));
  const except = [
    ...wordingsOfOthers([entry, ...repeats], topics, state),
    ...preferencesBeside([entry, ...repeats], state),
  ];
  const isFeedback = action === "helpful" || action === "unhelpful";
  const keepsText = action === "accept" || action === "edit";
  return {
    ...named,
    wordings,
    exchanges: isFeedback ? [] : distinct(mentions.map(nameOfPlace)),
    topics,
    ...(except.length > 0 && { except }),
    ...(keepsText && { text: edited ?? item.text }),
    ...(keepsText && scopeOf(entry, scope)),
  };
}

const nameOfPlace = ({ cite, record, evidence }: Mention): string =>
  cite ? messageName(cite) : placeOf(record, evidence);

/** A project that the person once chose stays through later rewordings. */
function scopeOf(
  { item, thread }: Entry,
  chosen: string | null | undefined,
): Pick<Subject, "project" | "pinned"> {
  if (chosen !== undefined && thread?.pinned) {
    const message = `${item.id} was added for one project, and stays there. Add it again where you want it.`;
    throw new PcseError("invalid_input", message, { field: "project" });
  }
  if (chosen !== undefined) return chosen === null ? {} : { project: chosen, pinned: true };
  const pinned = thread?.inForce.findLast(approves)?.pinned;
  return item.project ? { project: item.project, ...(pinned && { pinned }) } : {};
}

/** The cited sentences, to be known when they are said again. One that another item rests on would take it along. */
function citedWordings(entry: Entry, { entries }: FoldState): string[] {
  const quoted = entry.mentions.flatMap(({ cite }) => (cite?.quote ? [wordingOf(cite.quote)] : []));
  if (quoted.length === 0) return [];
  const others = new Set(
    entries
      .flatMap((other) => (other === entry ? [] : (other.thread?.decisions ?? [])))
      .flatMap(({ wordings }) => wordings),
  );
  return quoted.filter((wording) => !others.has(wording));
}

/** The hash of its theme's text, which later hints would otherwise propose, unless that is another item's already. */
function themeWording(entry: Entry, { entries }: FoldState): string[] {
  const text = THEMES.get(themeOfGroup(entry) ?? "")?.text;
  return text && !entries.some((other) => other !== entry && other.item.text === text)
    ? [wordingOf(text)]
    : [];
}

/** A decision on one item must leave the rest of the list as the person saw it. */
function wordingsOfOthers(own: Entry[], topics: string[], { entries }: FoldState): string[] {
  const anchors = new Set(topics.filter((topic) => !isSlot(topic)));
  return distinct(
    entries
      .flatMap((other) => (own.includes(other) ? [] : other.mentions))
      .filter(({ evidence }) => evidence.topics?.some((topic) => anchors.has(topic)))
      .map(({ evidence }) => evidence.wording),
  );
}

/** The same goes for a preference that rests on one of the same messages. */
function preferencesBeside(own: Entry[], { entries }: FoldState): string[] {
  const messageOf = ({ record, evidence }: Mention): string => `${record.key} ${evidence.exchange}`;
  const messages = new Set(own.flatMap(({ mentions }) => mentions.map(messageOf)));
  return entries.flatMap(({ code, mentions }) =>
    code && mentions.some((mention) => messages.has(messageOf(mention))) ? codeWording(code) : [],
  );
}

function findEntry(given: string, { entries }: FoldState): Entry {
  const id = given.trim().toLowerCase();
  const exact = entries.find(({ item }) => item.id === id);
  if (exact) return exact;
  const matches = entries.filter(({ item, thread, mentions }) =>
    [
      item.id,
      ...(thread?.decisions.flatMap(({ item_id, wordings }) => [item_id, ...wordings]) ?? []),
      ...mentions.map(({ evidence }) => evidence.wording),
    ].some((name) => id.length >= MIN_ID_LENGTH && name.startsWith(id)),
  );
  const shown = JSON.stringify(stripControls(given).slice(0, 24));
  const [match, another] = matches;
  if (!match) {
    throw new PcseError("not_found", `No item has the id ${shown}. "pcse rules" lists them.`, {
      field: "id",
    });
  }
  if (another) {
    const ids = matches.map(({ item }) => item.id).join(", ");
    throw new PcseError("invalid_input", `The id ${shown} fits several items: ${ids}.`, { field: "id" });
  }
  return match;
}

/** A decision made in view of another is the later one, even if the clock stood still or runs behind. */
function afterEarlier(at: number, { item_id, wordings }: Subject, { threads }: FoldState): string {
  const latest = threads
    .flatMap(({ decisions }) => decisions)
    .filter((other) => other.item_id === item_id || other.wordings.some((one) => wordings.includes(one)))
    .reduce((time, other) => Math.max(time, Date.parse(other.at)), -Infinity);
  return new Date(Math.min(Math.max(at, latest + 1), LAST_INSTANT)).toISOString();
}

export async function checkedText(value: unknown, config: Config): Promise<string> {
  const text = stripControls(expectString(value, "text").replace(/\s+/g, " ")).trim();
  if (text === "") {
    const message = 'The text is empty. Write a rule, such as "Ask before adding a dependency".';
    throw new PcseError("invalid_input", message, { field: "text" });
  }
  if (text.length > MAX_TEXT_LENGTH) {
    const message = `The text has ${text.length} characters, and the limit is ${MAX_TEXT_LENGTH}. Split it into several rules.`;
    throw new PcseError("limit_exceeded", message, { field: "text" });
  }
  const refusal = await refusalOf(text, config);
  if (refusal) {
    throw new PcseError("invalid_input", `The text was not stored: ${refusal}. Reword it without that.`, {
      field: "text",
      cause: refusal,
    });
  }
  return text;
}

/**
 * A decision from a source that is not trusted, made harmless: free text waits for `accept`. Gives nothing
 * where the gate refuses the text.
 */
export async function asProposal(decision: Decision, config: Config): Promise<Decision | undefined> {
  const { text, ...bare } = decision;
  const { action, code } = decision;
  if (code && !Object.hasOwn(config.profile_codes.codes, code)) return undefined;
  if (!approves(decision) && action !== "propose") return bare;
  if (code) return { ...bare, action: action === "propose" ? action : "accept" };
  try {
    return { ...bare, action: "propose", text: await checkedText(text, config) };
  } catch (error) {
    if (PcseError.is(error)) return undefined;
    throw error;
  }
}
