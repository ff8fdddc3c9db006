import type { Decision, ItemKind, ProfileItem } from "@pcse/types";
import { distinct } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { placeOfExchange } from "../decisions/citations.ts";
import { approves, type Thread } from "../decisions/threads.ts";
import { instructionText } from "../extract/instructions.ts";
import { permitsShipping } from "../extract/shipping.ts";
import { termText } from "../extract/terms.ts";
import { codeWording, idOf } from "../identity/hashes.ts";
import { isSlot } from "../identity/topics.ts";
import { countSessions, type Mention, recurs } from "./mentions.ts";
import { clearestQuote } from "./paraphrases.ts";
import { oncePerMessage } from "./places.ts";
import { hasLapsed, isFresh, isHabit, isStanding, strengthOf, supportOf } from "./strength.ts";

/** All that was said and decided about one thing. */
export interface Group {
  kind: ItemKind;
  code: string | undefined;
  mentions: Mention[];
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
  /** How many the whole history has. */
  sessions: number;
  config: Config;
}

/** A sentence that nothing marks as a rule must come back word for word in this many sessions. */
const MIN_SNIPPET_SESSIONS = 3;

/** The longer the history, the more often two remarks share a phrase by chance. */
const minSupport = (sessions: number): number => Math.min(0.75, 0.2 + sessions / 80);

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
  const item: ProfileItem = {
    id: thread?.id ?? idOf(code ? codeWording(code) : (mentions[0]?.evidence.wording ?? "")),
    kind,
    text,
    status,
    ...(code && { code }),
    ...(project && { project }),
    strength: strengthOf(sayings, { accepted, decisions, now }),
    times: sayings.length,
    sessions,
    ...(activeSince && { active_since: activeSince }),
    evidence: sayings.map(({ evidence, record, at, cite }) => ({
      quote: evidence.quote,
      session_id: record.session_id,
      exchange_id: (cite ?? placeOfExchange(record, evidence.exchange)).exchange_id,
      ...(at && { at }),
      ...(cite?.message && { message: cite.message }),
    })),
    ...(decisions.some(({ rank }) => rank) && { drafted: true }),
    ...(!code && permitsShipping(text) && { permits_shipping: true }),
  };
  const passing = code !== undefined && !accepted && !isStanding(mentions) && !isHabit(mentions);
  return { ...group, item, accepted, passing };
}

function earnedStatus(
  { kind, code, mentions }: Group,
  { now, sessions }: FoldContext,
): "active" | "proposed" | undefined {
  if (mentions.length === 0 || hasLapsed(mentions, now)) return undefined;
  if (code) {
    if (isStanding(mentions) || isHabit(mentions) || isFresh(mentions)) return "active";
    return recurs(mentions) ? "proposed" : undefined;
  }
  if (isStanding(mentions)) return "proposed";
  if (!recurs(mentions)) return undefined;
  if (kind === "term") return "proposed";
  const isUnmarked = mentions.every(({ evidence }) => evidence.topics?.length === 0);
  if (isUnmarked && countSessions(mentions) < MIN_SNIPPET_SESSIONS) return undefined;
  return supportOf(mentions) >= minSupport(sessions) ? "proposed" : undefined;
}

const activatingMention = (mentions: Mention[]): Mention | undefined =>
  mentions.find(({ evidence, record }) => evidence.standing || record !== mentions[0]?.record) ?? mentions[0];

function textOf({ kind, code, mentions }: Group, config: Config): string | undefined {
  if (code) return config.profile_codes.codes[code]?.description;
  if (kind !== "term") return instructionText(clearestQuote(mentions));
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
  const own = anchors.length > 0 ? anchors : (mentions[0]?.evidence.topics ?? []).slice(0, 1);
  const all = thread ? [...thread.decisions.flatMap(({ topics = [] }) => topics), ...anchors] : own;
  return all.filter((topic) => !isSlot(topic));
}
