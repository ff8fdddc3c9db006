import { decide as makeDecision, type Profile } from "@pcse/profile";
import { PcseError, type ProfileItem } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { namesIn, profileOf, scoredHistory } from "./history.ts";
import { projectFor } from "./projects.ts";

export async function rules(
  context: Context,
  userId: string,
  options: { project?: string | undefined } = {},
): Promise<ProfileItem[]> {
  const facts = await context.store.snapshot(userId);
  const history = scoredHistory(facts);
  const { items } = profileOf(context, facts, history);
  const name = projectFor(userId, options.project, history, items, namesIn(facts))?.name;
  return items.filter(({ project }) => name === undefined || project === undefined || project === name);
}

export async function rule(context: Context, userId: string, id: string): Promise<ProfileItem> {
  return findItem(profileOf(context, await context.store.snapshot(userId)), id);
}

/** By id, by the start of one, by an id from before groups merged, or by Profile Code. */
export async function findItem(profile: Profile, given: string): Promise<ProfileItem> {
  const exact = profile.items.find(({ id, code }) => id === given || (code !== undefined && code === given));
  if (exact) return exact;
  // Making a decision is the only way to look up an item by an earlier id. This one is thrown away.
  const { item_id } = await makeDecision(profile, {
    action: "helpful",
    id: given,
    at: new Date(0).toISOString(),
  });
  const holds = (item: ProfileItem): boolean =>
    item.id === item_id || item.history?.some(({ id }) => id === item_id) === true;
  const item = profile.items.find(holds);
  if (item) return item;
  throw new PcseError(
    "not_found",
    `The item ${item_id} is no longer listed. "pcse rules" shows those that are.`,
    { field: "id" },
  );
}
