import { type Decision, PcseError } from "@pcse/types";
import { byCodePoint } from "@pcse/util";
import type { Context } from "../context/context.ts";
import { mergesIn, presentName } from "../intake/project-names.ts";
import { expectMerge } from "./arguments.ts";
import { type Facts, factsIn, namesIn, profileOf, scoredHistory } from "./history.ts";
import { knownProjects, projectFor } from "./projects.ts";
import { shortDigest } from "./recorder.ts";
import { moveDecisions, projectsThatSaid } from "./renames.ts";
import { saveDecisions } from "./save.ts";

export interface ProjectSummary {
  name: string;
  sessions: number;
  /** The active rules that hold in this project alone. */
  rules: number;
  /** When its latest session began. */
  last_used?: string;
  /** Where its sessions ran, the latest first. They need not exist. */
  folders: string[];
  /** The names that the person merged into it. */
  merged: string[];
}

export interface Merge {
  names: string[];
  into: string;
}

/** The most used first. */
export async function listProjects(context: Context, userId: string): Promise<ProjectSummary[]> {
  return summariesOf(context, await context.store.snapshot(userId));
}

function summariesOf(context: Context, facts: Facts): ProjectSummary[] {
  const history = scoredHistory(facts);
  const { items } = profileOf(context, facts, history);
  const names = namesIn(facts);
  const merged = [...new Set(mergesIn(facts.decisions).flatMap(({ merged = [] }) => merged))].sort(
    byCodePoint,
  );
  return knownProjects(history, items)
    .map(({ name }) => {
      const own = history.filter(({ project }) => project === name).reverse();
      const last_used = own[0]?.started_at;
      return {
        name,
        sessions: own.length,
        rules: items.filter(({ project, status }) => project === name && status === "active").length,
        ...(last_used && { last_used }),
        folders: [...new Set(own.flatMap(({ cwd }) => cwd ?? []))],
        merged: merged.filter((other) => other !== name && presentName(names, other) === name),
      };
    })
    .sort((a, b) => b.sessions - a.sessions);
}

/** Makes several projects one. The sessions keep the names that they were read under, so that it can be undone. */
export function mergeProjects(context: Context, userId: string, merge: Merge): Promise<ProjectSummary> {
  const { names: given, into: target } = expectMerge(merge);
  return context.store.write(userId, async (transaction) => {
    const facts = await factsIn(transaction);
    const history = scoredHistory(facts);
    const { items } = profileOf(context, facts, history);
    const known = summariesOf(context, facts).map(({ name }) => name);
    const into = projectFor(userId, target.trim(), history, items, namesIn(facts))?.name;
    if (!into) throw new PcseError("invalid_input", "The name to merge into is empty.", { field: "into" });
    const names = given.map((each) => {
      const project = projectFor(userId, each, history, items, namesIn(facts));
      // A folder in which no session has run yet is merged for the sessions to come.
      if (project && (known.includes(project.name) || project.folder)) return project.name;
      const message = `No project is called ${JSON.stringify(each)}. "pcse projects" lists them. Nothing was merged.`;
      throw new PcseError("not_found", message, { field: "names" });
    });
    const merged = [...new Set(names)].filter((name) => name !== into).sort(byCodePoint);
    if (merged.length === 0) {
      const message = `There is nothing to merge: all of that is ${into} already.`;
      throw new PcseError("invalid_input", message, { field: "names" });
    }

    // Merges apply in order, even if the clock stood still.
    const latest = Date.parse(mergesIn(facts.decisions).at(-1)?.at ?? "") || 0;
    const decision: Decision = {
      action: "merge",
      at: new Date(Math.max(Date.parse(context.now()), latest + 1)).toISOString(),
      item_id: shortDigest([into, merged]),
      kind: "rule",
      wordings: [],
      exchanges: [],
      project: into,
      merged,
    };
    await saveDecisions(transaction, [decision]);
    const after = summariesOf(context, { ...facts, decisions: [...facts.decisions, decision] });
    return (
      after.find(({ name }) => name === into) ?? { name: into, sessions: 0, rules: 0, folders: [], merged }
    );
  });
}

/** Takes back the latest merge, or the latest that names this project. */
export function undoMerge(context: Context, userId: string, project?: string): Promise<Merge> {
  return context.store.write(userId, async (transaction) => {
    const facts = await factsIn(transaction);
    const merges = mergesIn(facts.decisions);
    const present = projectFor(userId, project, scoredHistory(facts), [], namesIn(facts))?.name;
    const merge =
      merges.findLast(({ merged }) => project === undefined || merged?.includes(project)) ??
      merges.findLast((each) => each.project === present);
    if (!merge) {
      const what = project === undefined ? "No merge is" : `No merge of ${JSON.stringify(project)} is`;
      throw new PcseError("not_found", `${what} left to undo. "pcse projects" shows what was merged.`);
    }
    await transaction.deleteDecisions([merge]);

    // A rule that was accepted meanwhile goes back to the one project that said it, or it would hold everywhere.
    const decisions = facts.decisions.filter((decision) => decision !== merge);
    const history = scoredHistory({ ...facts, decisions });
    const accepted = decisions.filter(
      ({ action, project, pinned }) =>
        project === merge.project && (action === "accept" || action === "edit") && !pinned,
    );
    await moveDecisions(transaction, accepted, (decision) => {
      const [only, ...others] = projectsThatSaid(decision, history);
      return others.length === 0 && only !== merge.project ? only : undefined;
    });
    return { names: merge.merged ?? [], into: merge.project ?? "" };
  });
}
