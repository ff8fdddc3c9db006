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
