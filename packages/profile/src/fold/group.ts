import type { Decision, ItemKind, ProfileItem } from "@pcse/types";
import { familyOf } from "../catalogue/codes.ts";
import { distinct } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { approves, type Thread } from "../decisions/threads.ts";
import { codeWording, idOf } from "../hashes.ts";
import { termText } from "../mining/terms.ts";
import { isSlot } from "../topics.ts";
import { countSessions, type Mention } from "./mentions.ts";
import { clearestQuote } from "./paraphrases.ts";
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
  slots: string[];
}

/** Two doubtful remarks that share a phrase are chance; the same words twice are not. */
const MIN_PARAPHRASE_SUPPORT = 0.8;
const MIN_ROUTINE_TIMES = 3;

/** The group as an item, or nothing where it has not earned a place in the list. */
export function entryOf(group: Group, now: number, config: Config): Entry | undefined {
  const { kind, code, mentions, thread } = group;
  const decisions = thread?.inForce ?? [];
  if (thread && decisions.length === 0) return undefined;
  const rejectedAt = decisions.findLastIndex(({ action }) => action === "reject");
  const approval = decisions.slice(rejectedAt + 1).find(approves);
  const decided = approval ? "active" : rejectedAt >= 0 ? "rejected" : undefined;
  const isOffered = decisions.some(({ action }) => action === "propose");
  const status = decided ?? earnedStatus(group, now) ?? (isOffered ? "proposed" : undefined);
  if (!status) return undefined;

  const approved = decisions.findLast((decision) => approves(decision) && decision.text);
  // A text that was only proposed must never stand in an active item.
  const worded = approved ?? (status === "active" ? undefined : decisions.find(({ text }) => text));
  const text = worded?.text ?? textOf(group, config);
  if (!text) return undefined;

  const accepted = approval !== undefined;
  const project = code ? undefined : projectOf(group, worded);
  const activeSince = approval?.at ?? (status === "active" ? activatingMention(mentions)?.at : undefined);
  const sessions = countSessions(mentions);
  const item: ProfileItem = {
    id: thread?.id ?? idOf(code ? codeWording(code) : (mentions[0]?.evidence.wording ?? "")),
    kind,
    text,
    status,
    ...(code && { code }),
    ...(project && { project }),
    strength: strengthOf(mentions, { accepted, decisions, now }),
    times: mentions.length,
    sessions,
    ...(activeSince && { active_since: activeSince }),
    evidence: mentions.map(({ evidence, record, at }) => ({
      quote: evidence.quote,
      session_id: record.session_id,
      exchange_id: record.exchanges[evidence.exchange]?.id ?? String(evidence.exchange + 1),
      ...(at && { at }),
    })),
  };
  const passing = !accepted && !isStanding(mentions) && !isHabit(mentions) && code !== undefined;
  return { ...group, item, accepted, passing, slots: slotsOf(group, worded) };
}

function earnedStatus({ kind, code, mentions }: Group, now: number): "active" | "proposed" | undefined {
  if (mentions.length === 0 || hasLapsed(mentions, now)) return undefined;
  const recurs = countSessions(mentions) > 1;
  if (code) {
    if (isStanding(mentions) || isHabit(mentions) || isFresh(mentions)) return "active";
    return recurs ? "proposed" : undefined;
  }
  if (isStanding(mentions)) return "proposed";
  if (!recurs) return undefined;
  const isVerbatim = mentions.every(({ evidence }) => evidence.wording === mentions[0]?.evidence.wording);
  if (isVerbatim || kind === "term") return "proposed";
  const isEnough =
    kind === "routine" ? mentions.length >= MIN_ROUTINE_TIMES : supportOf(mentions) >= MIN_PARAPHRASE_SUPPORT;
  return isEnough ? "proposed" : undefined;
}

const activatingMention = (mentions: Mention[]): Mention | undefined =>
  mentions.find(({ evidence, record }) => evidence.standing || record !== mentions[0]?.record) ?? mentions[0];

function textOf({ kind, code, mentions }: Group, config: Config): string | undefined {
  if (code) return config.profile_codes.codes[code]?.description;
  const quote = clearestQuote(mentions);
  return kind === "term"
    ? termText(quote)
    : quote.replace(/^[a-z](?=[a-z']*(?: |$))/, (a) => a.toUpperCase());
}

/** It belongs to its project until it shows up in another, or outside any. */
function projectOf({ mentions, thread }: Group, worded: Decision | undefined): string | undefined {
  if (thread?.pinned) return thread.pinned;
  const projects = mentions.map(({ record }) => record.project);
  if (worded) projects.push(worded.project);
  const [only, ...others] = distinct(projects);
  return others.length === 0 ? only : undefined;
}

function slotsOf({ code, mentions }: Group, worded: Decision | undefined): string[] {
  if (code) return [`=${familyOf(code)}:${code}`];
  const topics = worded ? worded.topics : mentions.at(-1)?.evidence.topics;
  return (topics ?? []).filter(isSlot);
}
