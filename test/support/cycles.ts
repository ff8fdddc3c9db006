/**
 * Each import counts between the two entries of the folder in which its paths part. Any cycle of files shows there,
 * and so do two folders that need each other.
 */
export function cyclesAmong(imports: readonly (readonly string[])[]): string[] {
  const needs = new Map<string, Set<string>>();
  for (const pair of imports) {
    const [from, to] = pair.map((path) => path.split("/"));
    const depth = from.findIndex((part, index) => part !== to[index]) + 1;
    const [importer, imported] = [from, to].map((parts) => parts.slice(0, depth).join("/"));
    needs.set(importer, (needs.get(importer) ?? new Set<string>()).add(imported));
  }

  const cycles: string[] = [];
  const done = new Set<string>();
  const visit = (entry: string, trail: string[]): void => {
    if (trail.includes(entry)) cycles.push([...trail.slice(trail.indexOf(entry)), entry].join(" → "));
    else if (!done.has(entry)) {
      for (const next of needs.get(entry) ?? []) visit(next, [...trail, entry]);
      done.add(entry);
    }
  };
  for (const entry of needs.keys()) visit(entry, []);
  return cycles;
}
