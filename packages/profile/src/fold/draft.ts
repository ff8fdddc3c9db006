import { type Citation, type Decision, type ItemKind, PcseError, type ProfileItem } from "@pcse/types";
import { best } from "../collections.ts";
import { isForgottenMessage, isForgottenRule } from "../decisions/erase.ts";
import { idOf } from "../identity/hashes.ts";
import { wordingOf } from "../identity/signature.ts";
import { alreadySays, likeness } from "../similarity/likeness.ts";
import type { FoldState, Profile } from "./build-profile.ts";
import { isSamePassage } from "./cited.ts";
import { checkedText, stateOf } from "./decide.ts";
import type { Entry } from "./group.ts";
import { placeKey, placeKeyOf } from "./places.ts";
import { meaningOfQuote } from "./wordings.ts";

/** A rule as a model worded it, with the citations that code has checked. */
export interface DraftedRule {
  text: string;
  kind: Exclude<ItemKind, "preference">;
  cites: Citation[];
}

export type Drafting =
  | { outcome: "proposed"; decision: Decision }
  /** It is an item already. There is a decision where it brings new citations. */
  | { outcome: "known"; item: ProfileItem; decision?: Decision }
  | { outcome: "dropped"; reason: string };

export interface DraftingOptions {
  /** Whether citations are enough for a new rule. */
  isProven(cites: readonly Citation[]): boolean;
  /** ISO 8601. */
  at: string;
}

/** What becomes of each rule in one answer, given what the profile holds. The rules are in the model's order. */
export async function draftRules(
  profile: Profile,
  drafts: readonly DraftedRule[],
  { isProven, at }: DraftingOptions,
): Promise<Drafting[]> {
  const state = stateOf(profile);
  const decisions = state.threads.flatMap((thread) => thread.decisions);
  const findTwin = twinFinder(state, drafts);
  const proposed: string[] = [];

  async function draft({ text: given, kind, cites: all }: DraftedRule): Promise<Drafting> {
    const text = await checkedText(given, state.config);
    const cites = all.filter((cite) => !isForgottenMessage(cite, cite.message ?? cite.quote, decisions));
    const twin = findTwin(text, cites);
    if (!twin && (cites.length * 2 <= all.length || isForgottenRule(text, decisions))) {
      return { outcome: "dropped", reason: "you have forgotten it, or what it rests on" };
    }
    if (twin) return addTo(twin, cites, at);
    if (!isProven(cites)) {
      return { outcome: "dropped", reason: "it rests on one session, and nothing there makes it lasting" };
    }
    if (proposed.some((other) => saysTheSame(text, other))) {
      return { outcome: "dropped", reason: "the answer has it twice" };
    }
    const wording = wordingOf(text);
    const rank = proposed.push(text);
    const subject = { item_id: idOf(wording), kind, wordings: [wording], exchanges: [] };
    return { outcome: "proposed", decision: { action: "propose", at, ...subject, text, cites, rank } };
  }

  const draftings: Drafting[] = [];
  for (const rule of drafts) draftings.push(await draft(rule).catch(droppedByGate));
  return draftings;
}

function droppedByGate(error: unknown): Drafting {
  if (!PcseError.is(error) || error.field !== "text") throw error;
  return { outcome: "dropped", reason: typeof error.cause === "string" ? error.cause : error.message };
}

function addTo({ item, thread, mentions }: Entry, cites: Citation[], at: string): Drafting {
  if (item.status === "rejected") return { outcome: "dropped", reason: `you rejected it, as ${item.id}` };
  const held = new Set(mentions.filter(({ cite }) => cite?.quote).map(placeKeyOf));
  const added = cites.filter((cite) => !held.has(placeKey(cite)));
  if (!thread || item.code || added.length === 0) return { outcome: "known", item };
  const { id: item_id, kind, text } = item;
  const wordings = thread.decisions[0]?.wordings.slice(0, 1) ?? [];
  const decision: Decision = {
    action: "propose",
    at,
    item_id,
    kind,
    wordings,
    exchanges: [],
    text,
    cites: added,
  };
  return { outcome: "known", item, decision };
}

function saysTheSame(a: string, b: string): boolean {
  const [first, second] = [meaningOfQuote(a), meaningOfQuote(b)];
  return wordingOf(a) === wordingOf(b) || (alreadySays(first, second) && alreadySays(second, first));
}

/**
 * A model words a rule anew each time, so a twin is also known by resting on the same passages. A mined proposal is
 * no twin: the draft is to take its place.
 */
function twinFinder(
  { entries }: FoldState,
  drafts: readonly DraftedRule[],
): (text: string, cites: Citation[]) => Entry | undefined {
  const known = entries.filter(({ thread, item }) => thread || item.status === "active");
  const byText = (text: string): Entry | undefined =>
    known.find(
      ({ item, thread }) =>
        saysTheSame(text, item.text) ||
        thread?.inForce.some((decision) => decision.text && decision.wordings[0] === wordingOf(text)),
    );
  // One sentence can hold several rules. An item that the answer names is not also one of its other lines.
  const named = new Set(drafts.map(({ text }) => byText(text)));

  return (text, cites) => {
    const shareOf = ({ mentions }: Entry): number => {
      const quotes = new Map(mentions.map((mention) => [placeKeyOf(mention), mention.evidence.quote]));
      const shared = cites.filter((cite) => {
        const quote = quotes.get(placeKey(cite));
        return quote !== undefined && isSamePassage(quote, cite.quote);
      });
      return shared.length / Math.max(2, Math.min(cites.length, quotes.size));
    };
    const fitOf = (entry: Entry): number =>
      shareOf(entry) + likeness(meaningOfQuote(text), meaningOfQuote(entry.item.text));
    const close = known.filter(
      (entry) => !named.has(entry) && !entry.code && shareOf(entry) > 0 && fitOf(entry) >= 0.75,
    );
    return byText(text) ?? best(close, fitOf);
  };
}
