import { type Candidate, type Config, coordinates } from "@pcse/profile";
import { familyOf, statedCodes } from "@pcse/profile/internal";
import type { ProfileItem } from "@pcse/types";
import { type Line, lineOfCode, lineOfItem, makeLine } from "./line.ts";

/**
 * The lines of the stored preferences that hold in one project. In each family the project's own outrank the
 * global ones, and those that remain put the person at one level of the family's axis.
 */
export function settlePreferences(items: readonly ProfileItem[], config: Config): Line[] {
  const families = new Map<string, ProfileItem[]>();
  for (const item of items) {
    const family = familyOf(item.code ?? item.id);
    families.set(family, [...(families.get(family) ?? []), item]);
  }
  return [...families.values()].flatMap((members) => {
    const local = members.filter((item) => item.project !== undefined);
    const rivals = local.length > 0 ? local : members;
    const strongest = rivals.reduce((best, item) => (item.strength > best.strength ? item : best));
    return members.map((item) => {
      if (item === strongest) return lineAtCoordinate(item, rivals, config);
      const winner = rivals.includes(item) ? "a stronger preference" : "the project's own preference";
      return makeLine({ ...lineOfItem(item, config), barred: `${winner} outranks it` });
    });
  });
}

function lineAtCoordinate(item: ProfileItem, rivals: ProfileItem[], config: Config): Line {
  const line = lineOfItem(item, config);
  const [place] = coordinates([item], config).length > 0 ? coordinates(rivals, config) : [];
  if (!place || place.code === item.code) return line;

  const moved = place.code === undefined ? undefined : lineOfCode(place.code, config);
  const position = `the ${place.axis} coordinate is ${place.level} (${place.value})`;
  if (!moved) return makeLine({ ...line, barred: `${position}, which has no code` });
  return makeLine({ ...moved, id: line.id, strength: line.strength, support: position });
}

/** For each family that the current message speaks of: its line, and how much the message counts. */
export function currentRequests(
  current: readonly Candidate[] = [],
  config: Config,
): Map<string, { line: Line; weight: number }> {
  const requests = new Map<string, { line: Line; weight: number }>();
  // The last request of a family stands, and one made for this once goes last.
  const isOnce = ({ scope }: Candidate): number => Number(scope === "once");
  for (const { code, confidence, source } of current.toSorted((a, b) => isOnce(a) - isOnce(b))) {
    const line = lineOfCode(code, config);
    const weight = confidence * config.relevance_rules.current_candidate_source_weights[source];
    const counts = weight > 0 && confidence >= config.gateway_rules.thresholds.min_confidence_session;
    if (line && counts) requests.set(familyOf(code), { line, weight });
  }
  return requests;
}

const codesOfRules = new WeakMap<Line, string[]>();

/** Whether a line, a free-text rule too, goes against what the current message asks for. */
export function goesAgainst(line: Line, requests: Map<string, { line: Line }>): boolean {
  if (requests.size === 0) return false;
  if (!codesOfRules.has(line)) {
    codesOfRules.set(line, line.code ? [line.code] : line.kind === "rule" ? statedCodes(line.substance) : []);
  }
  return (codesOfRules.get(line) ?? []).some(
    (code) => (requests.get(familyOf(code))?.line.code ?? code) !== code,
  );
}
