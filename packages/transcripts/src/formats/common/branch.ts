import type { FileContext } from "../../format.ts";
import { WITHDRAWN_TURN } from "../../typed/exchanges.ts";
import { countPrompts, type Step } from "./steps.ts";

export interface TreeNode {
  id: string;
  parent: string | undefined;
  at: string | undefined;
}

/**
 * The messages that the person last saw, from the root to `leafId`, or else to the newest leaf.
 * An unknown parent counts as the root, and a cycle ends the walk.
 */
export function visibleBranch<Node extends TreeNode>(nodes: readonly Node[], leafId?: string): Node[] {
  const byId = new Map<string | undefined, Node>(nodes.map((node) => [node.id, node]));
  const branch = new Set<Node>();
  let node = byId.get(leafId) ?? newestLeaf(nodes);
  while (node && !branch.has(node)) {
    branch.add(node);
    node = byId.get(node.parent);
  }
  return [...branch].reverse();
}

function newestLeaf<Node extends TreeNode>(nodes: readonly Node[]): Node | undefined {
  const parents = new Set(nodes.map(({ parent }) => parent));
  const leaves = nodes.filter(({ id }) => !parents.has(id));
  const timeOf = new Map<string | undefined, string | undefined>(nodes.map(({ id, at }) => [id, at]));
  const time = (node: Node): string => node.at ?? timeOf.get(node.parent) ?? "";
  let newest: Node | undefined;
  for (const leaf of leaves.length > 0 ? leaves : nodes) {
    if (!newest || time(leaf) >= time(newest)) newest = leaf;
  }
  return newest;
}

/** A record of a log that branches in place. A `parent` of null starts the conversation again. */
export interface Branching {
  id: string | undefined;
  parent: unknown;
  steps: Step[];
}

/**
 * The steps of the branch that a log ends on. Prompts on other branches are counted as withdrawn. Where a link is
 * missing, as after a damaged line, a record follows the one before it.
 */
export function shownSteps(records: readonly Branching[], file: FileContext): Step[] {
  const indexes = new Map<unknown, number>();
  const parents = records.map(({ id, parent }, index) => {
    const found = parent === null ? -1 : (indexes.get(parent) ?? index - 1);
    if (id !== undefined) indexes.set(id, index);
    return found;
  });
  const branch: Step[][] = [];
  for (let index = records.length - 1; index >= 0; index = parents[index] ?? -1)
    branch.push(records[index]?.steps ?? []);
  const shown = branch.reverse().flat();
  file.skip(WITHDRAWN_TURN, countPrompts(records.flatMap(({ steps }) => steps)) - countPrompts(shown));
  return shown;
}
