import type { Decision, Evidence, ItemKind, ProfileItem } from "@pcse/types";
import { distinct } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { placeOfExchange } from "../decisions/citations.ts";
import { approves, type Thread } from "../decisions/threads.ts";
import { permitsShipping } from "../extract/shipping.ts";
import { termText } from "../extract/terms.ts";
import { codeWording, idOf } from "../identity/hashes.ts";
import { isSlot } from "../identity/topics.ts";
import { bestWording } from "./best-wording.ts";
import { type Instruction, instructionOf, type Remarks } from "./instruction.ts";
import { countSessions, isStanding, type Mention, recurs } from "./mentions.ts";
import { sharedPhrases } from "./paraphrases.ts";
import { oncePerMessage } from "./places.ts";
import { knownOf, themeOfKnown } from "./restating.ts";
import { hasLapsed, isFresh, isHabit, strengthOf, supportOf } from "./strength.ts";

/** All that was said and decided about one thing. */
export interface Group {
  kind: ItemKind;
  code: string | undefined;
  mentions: Mention[];
  /** Of a mined rule or routine. */
  remarks?: Remarks;
  /** The key phrases of the mined groups that a drafted rule has absorbed. */
  anchors: string[];
  thread: Thread | undefined;
}

/** An item, with what it was made from. */
export interface Entry extends Group {
  item: ProfileItem;
  /** The person accepted, added or edited it. */
  accepted: boolean;
  /** It rests on one request that was not marked as lasting. */
  passing: boolean;
}

/** What every group is judged against. */
export interface FoldContext {
  now: number;
  /** How many pieces of evidence the whole history has. */
  evidence: number;
  config: Config;
}

/** The longer the history, the more often two remarks are alike by chance. */
const minSupport = (evidence: number): number => Math.min(0.45, Math.sqrt(evidence) / 50);

/** The group as an item, or nothing where it has not earned a place in the list. */
export function entryOf(group: Group, context: FoldContext): Entry | undefined {
  const { kind, code, mentions, thread } = group;
  const { now, config } = context;
  const decisions = thread?.inForce ?? [];
  if (thread && decisions.length === 0) return undefined;
  const rejectedAt = decisions.findLastIndex(({ action }) => action === "reject");
  const approval = decisions.slice(rejectedAt + 1).find(approves);
  const decided = approval ? "active" : rejectedAt >= 0 ? "rejected" : undefined;
  const isOffered = decisions.some(({ action }) => action === "propose");
  const status = decided ?? earnedStatus(group, context) ?? (isOffered ? "proposed" : undefined);
  if (!status) return undefined;

  const approved = decisions.findLast((decision) => approves(decision) && decision.text);
  // A text that was only proposed must never stand in an active item.
  const offered = decisions.find(({ text, cites }) => text && !cites) ?? decisions.find(({ text }) => text);
  const worded = approved ?? (status === "active" ? undefined : offered);
  const text = worded?.text ?? textOf(group, config);
  if (!text) return undefined;

  const accepted = approval !== undefined;
  const project = code ? undefined : projectOf(group, worded);
  const activeSince = approval?.at ?? (status === "active" ? activatingMention(mentions)?.at : undefined);
  const sessions = countSessions(mentions);
  const sayings = oncePerMessage(mentions);
  const best = bestQuoteOf(sayings, text);
  const item: ProfileItem = {
    id: thread?.id ?? idOf(code ? codeWording(code) : (mentions[0]?.evidence.wording ?? "")),
    kind: thread ? kind : kindOf(group),
    text,
    status,
    ...(code && { code }),
    ...(project && { project }),
    strength: strengthOf(sayings, {
      clarity: worded ? undefined : instructionIn(group)?.clarity,
      accepted,
      decisions,
      now,
    }),
    times: sayings.length,
    sessions,
    ...(activeSince && { active_since: activeSince }),
    evidence: sayings.map(({ evidence, record, at, cite }) => ({
      quote: evidence.quote,
      session_id: record.session_id,
      exchange_id: (cite ?? placeOfExchange(record, evidence.exchange)).exchange_id,
      ...(at && { at }),
      ...(evidence === best && { best: true }),
      ...(cite?.message && { message: cite.message }),
    })),
    ...(decisions.some(({ rank }) => rank) && { drafted: true }),
    ...(!code && permitsShipping(text) && { permits_shipping: true }),
  };
  const passing = code !== undefined && !accepted && !isStanding(mentions) && !isHabit(mentions);
  return { ...group, item, accepted, passing };
}

const gist = (text: string): string => text.toLowerCase().replace(/[\s.!。！]+$/, "");

/** The best of the quotes that add something to the text. */
function bestQuoteOf(sayings: Mention[], text: string): Evidence | undefined {
  const said = gist(text);
  const idle = new Set(
    distinct(sayings.map(({ evidence }) => evidence.quote)).filter((quote) => gist(quote) === said),
  );
  return bestWording(sayings.filter(({ evidence }) => !idle.has(evidence.quote)))?.mentions.at(-1)?.evidence;
}

function earnedStatus(group: Group, { now, evidence }: FoldContext): "active" | "proposed" | undefined {
  const { kind, code, mentions } = group;
  if (mentions.length === 0 || hasLapsed(mentions, now)) return undefined;
  if (code) {
    // What a script asks of every run says nothing of how the person wants to be answered.
    const typed = mentions.filter(({ record }) => !record.maybe_headless);
    if (typed.length > 0 && (isStanding(typed) || isHabit(typed) || isFresh(typed))) return "active";
    return recurs(mentions) || isStanding(mentions) ? "proposed" : undefined;
  }
  if (!isStanding(mentions) && !recurs(mentions)) return undefined;
  if (kind === "term" || isStanding(mentions)) return "proposed";
  // Most groups end here, before the work of choosing a text.
  if (supportOf(mentions) < minSupport(evidence)) return undefined;
  const clarity = instructionIn(group)?.clarity ?? 0;
  return supportOf(mentions, clarity) >= minSupport(evidence) ? "proposed" : undefined;
}

/** Rules and routines are grouped together, and the wording that is shown decides which one a group is. */
const kindOf = (group: Group): ItemKind =>
  (group.kind === "rule" && instructionIn(group)?.kind) || group.kind;

export function themeOfGroup({ remarks, thread, mentions }: Group): string | undefined {
  const known = thread && knownOf(thread, mentions);
  return known ? themeOfKnown(known) : remarks?.theme;
}

function instructionIn(group: Group): Instruction | undefined {
  const { kind, code, mentions, remarks } = group;
  if (code || kind === "term") return undefined;
  return instructionOf(remarks ?? { mentions, core: mentions, theme: themeOfGroup(group) });
}

const activatingMention = (mentions: Mention[]): Mention | undefined =>
  mentions.find(({ evidence, record }) => evidence.standing || record !== mentions[0]?.record) ?? mentions[0];

function textOf(group: Group, config: Config): string | undefined {
  const { kind, code, mentions } = group;
  if (code) return config.profile_codes.codes[code]?.description;
  if (kind !== "term") return instructionIn(group)?.text;
  return termText(mentions.findLast(({ evidence }) => evidence.quote !== "")?.evidence.quote ?? "");
}

/** It belongs to its project until it shows up in another, or outside any. */
function projectOf({ mentions, thread }: Group, worded: Decision | undefined): string | undefined {
  if (thread?.pinned) return thread.pinned;
  if (worded?.pinned) return worded.project;
  const projects = mentions.map(({ record }) => record.project);
  // A draft names no project: its scope is that of its citations.
  if (worded && !worded.cites) projects.push(worded.project);
  const [only, ...others] = distinct(projects);
  return others.length === 0 ? only : undefined;
}

/** The topics by which a further paraphrase is known to belong to the group. */
export function anchorsOf({ thread, anchors, mentions }: Group): string[] {
  const all = thread
    ? [...thread.decisions.flatMap(({ topics = [] }) => topics), ...anchors]
    : sharedPhrases(mentions);
  return all.filter((topic) => !isSlot(topic));
}
