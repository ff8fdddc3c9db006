import type { ProfileItem } from "@pcse/types";
import { familyOf } from "./catalogue/codes.ts";
import { type Axis, LEVELS, type Level } from "./catalogue/entries.ts";
import type { Config } from "./config/config.ts";

export interface Coordinate {
  axis: string;
  family: string;
  /** Within the axis's range. */
  value: number;
  level: Level;
  /** Absent where the catalogue has no code for that level. */
  code?: string;
}

const DIRECTION: Record<Level, number> = { low: -1, medium: 0, high: 1 };
/** How far from the middle the faintest active preference lies; strength adds the rest of the way. */
const LEAST_OFFSET = 0.2;

/** Where the active preferences put the person on each axis that they have said something about. */
export function coordinates(items: readonly ProfileItem[], config: Config): Coordinate[] {
  const active = items.filter((item) => item.kind === "preference" && item.status === "active");
  return scalesOf(config).flatMap(({ name, range, codes }) => {
    let offset = 0;
    let weight = 0;
    let family = "";
    for (const item of active) {
      const level = LEVELS.find((each) => codes[each] !== undefined && codes[each] === item.code);
      if (!level) continue;
      const say = Math.max(item.strength, Number.EPSILON);
      offset += say * DIRECTION[level] * (LEAST_OFFSET + (0.5 - LEAST_OFFSET) * item.strength);
      weight += say;
      family = familyOf(item.code ?? "");
    }
    if (weight === 0) return [];

    const [from, to] = range;
    const value = Math.round((from + (to - from) * (0.5 + offset / weight)) * 1e4) / 1e4;
    const level = levelOf(value, config);
    const code = codes[level];
    return [{ axis: name, family, value, level, ...(code && { code }) }];
  });
}

/** The name of the axis on which a code's family lies. */
export function axisOf(code: string, config: Config): string | undefined {
  const family = familyOf(code);
  return scalesOf(config).find(({ families }) => families.includes(family))?.name;
}

/** An axis with the code at each of its levels. */
interface Scale {
  name: string;
  range: Axis["range"];
  codes: Record<Level, string | undefined>;
  families: string[];
}

const scales = new WeakMap<Config, Scale[]>();

function scalesOf(config: Config): Scale[] {
  const known = scales.get(config);
  if (known) return known;
  const made = Object.entries(config.coordinate_system.axes).map(([name, axis]) => {
    const codes = codesOnAxis(name, axis, config);
    const families = Object.values(codes).flatMap((code) => (code ? [familyOf(code)] : []));
    return { name, range: axis.range, codes, families };
  });
  scales.set(config, made);
  return made;
}

/** A level that holds a description has the code that is named after it: `*.AXIS.LEVEL`. */
function codesOnAxis(name: string, axis: Axis, config: Config): Record<Level, string | undefined> {
  const { codes } = config.profile_codes;
  const codeAt = (level: Level): string | undefined => {
    if (Object.hasOwn(codes, axis[level])) return axis[level];
    const ending = `.${name}.${level}`.toUpperCase();
    return Object.keys(codes).find((code) => `.${code}`.endsWith(ending));
  };
  return { low: codeAt("low"), medium: codeAt("medium"), high: codeAt("high") };
}

/** A value in a gap between two ranges, or on their shared bound, leans to medium. */
function levelOf(value: number, config: Config): Level {
  const ranges = config.compiler_rules.axis_discretization;
  const holds = (level: Level): boolean => value >= ranges[level][0] && value <= ranges[level][1];
  return (["medium", "high", "low"] as const).find(holds) ?? "medium";
}
