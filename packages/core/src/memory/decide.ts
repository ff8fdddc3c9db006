import { type DecisionRequest, decide as makeDecision, type Profile } from "@pcse/profile";
import { lastVerdictOn } from "@pcse/profile/internal";
import { type Decision, PcseError, type ProfileItem } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { expectChoice } from "./arguments.ts";
import { withdrawBriefings } from "./erase.ts";
import { factsIn, namesIn, profileOf, scoredHistory } from "./history.ts";
import { projectFor } from "./projects.ts";
import { findItem } from "./rules.ts";
import { saveDecisions } from "./save.ts";

/** For `accept` and `edit`: a project's name or folder, or null for every project. By default, where it was said. */
type Scope = string | null | undefined;

export type Say =
  /** `id` is an item's id, the start of one, or a Profile Code. */
  | { action: "accept" | "reject" | "forget"; id: string; scope?: Scope }
  | { action: "edit"; id: string; text: string; scope?: Scope }
  /** Without a project, the rule holds everywhere. */
  | { action: "add"; text: string; project?: string | undefined };

const ACTIONS = ["accept", "reject", "forget", "edit", "add"];

type Request = Omit<DecisionRequest, "at">;

export async function decide(context: Context, userId: string, say: Say): Promise<ProfileItem> {
  expectChoice(say?.action, "action", ACTIONS);
  return record(context, userId, say);
}

export function propose(
  context: Context,
  userId: string,
  text: string,
  options: { project?: string | undefined } = {},
): Promise<ProfileItem> {
  return record(context, userId, { action: "propose", text, project: options.project });
}

/** Takes back the latest acceptance, rejection or rewording of an item. A forgetting has erased too much for that. */
export function undo(context: Context, userId: string, id: string): Promise<ProfileItem> {
  return context.store.write(userId, async (transaction) => {
    const facts = await factsIn(transaction);
    const history = scoredHistory(facts);
    const before = profileOf(context, facts, history);
    const verdict = lastVerdictOn(before, (await findItem(before, id)).id);
    // The fold saw it under its project's present name, which may not be the stored one.
    const isVerdict = ({ action, at, item_id }: Decision): boolean =>
      action === verdict.action && at === verdict.at && item_id === verdict.item_id;
    await transaction.deleteDecisions(facts.decisions.filter(isVerdict));
    const decisions = facts.decisions.filter((decision) => !isVerdict(decision));
    const after = profileOf(context, { ...facts, decisions }, history);
    return findItem(after, verdict.item_id).catch(() => asItStood(before, verdict.item_id));
  });
}

function record(context: Context, userId: string, request: Request): Promise<ProfileItem> {
  return context.store.write(userId, async (transaction) => {
    const facts = await factsIn(transaction);
    const history = scoredHistory(facts);
    const before = profileOf(context, facts, history);
    const gone = request.action === "forget" && (await alreadyForgotten(request.id, before, facts.decisions));
    if (gone) return gone;
    const decision = await makeDecision(before, {
      ...request,
      id: before.items.find(({ code }) => code !== undefined && code === request.id)?.id ?? request.id,
      project: projectFor(userId, request.project, history, before.items, namesIn(facts))?.name,
      scope:
        request.scope === null
          ? null
          : projectFor(userId, request.scope, history, before.items, namesIn(facts))?.name,
      at: context.now(),
    });
    if (request.action === "forget") {
      await saveDecisions(transaction, [decision]);
      withdrawBriefings(context, userId);
      return asItStood(before, decision.item_id);
    }

    const after = profileOf(context, { ...facts, decisions: [...facts.decisions, decision] }, history);
    const item = await findItem(after, decision.item_id).catch(() => undefined);
    if (!item && request.action === "propose") {
      const message = "The person has forgotten that rule. Only they can add it again.";
      throw new PcseError("invalid_input", message, { field: "text" });
    }
    const isRepeat = request.action === "propose" && before.items.some(({ id }) => id === item?.id);
    if (!isRepeat) await saveDecisions(transaction, [decision]);
    return item ?? asItStood(before, decision.item_id);
  });
}

/** The item as it last stood. One that a newer item has replaced survives only in that item's history. */
async function asItStood(profile: Profile, id: string): Promise<ProfileItem> {
  const item = await findItem(profile, id);
  const earlier = item.history?.find((entry) => entry.id === id);
  if (!earlier) return item;
  return { id, kind: item.kind, text: earlier.text, ...NO_LONGER_LISTED, evidence: [] };
}

const NO_LONGER_LISTED = { status: "rejected", strength: 0, times: 0, sessions: 0 } as const;
const SHORTEST_ID = 4;

/** What little is left of an item that was forgotten, so that forgetting it again is no error. */
async function alreadyForgotten(
  given: unknown,
  profile: Profile,
  decisions: readonly Decision[],
): Promise<ProfileItem | undefined> {
  if (typeof given !== "string" || given.length < SHORTEST_ID) return undefined;
  const start = given.trim().toLowerCase();
  const forgetting = decisions.find(
    ({ action, item_id, wordings, code, erases }) =>
      action === "forget" &&
      !erases &&
      (code === given || [item_id, ...wordings].some((name) => name.startsWith(start))),
  );
  if (!forgetting) return undefined;
  const isGone = await findItem(profile, given).then(
    () => false,
    (error: unknown) => PcseError.is(error) && error.code === "not_found",
  );
  return isGone
    ? { id: forgetting.item_id, kind: forgetting.kind, text: "", ...NO_LONGER_LISTED, evidence: [] }
    : undefined;
}
