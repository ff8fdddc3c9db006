import type { Portrait } from "@pcse/core";
import { type Contrast, isMeasured, TRAIT_NAMES, type Trait } from "@pcse/style";
import { amount, growthInWords, range, TRAITS } from "@pcse/style/internal";
import { clip, plain, table } from "../../table.ts";
import { color } from "../../terminal.ts";
import { screenOf, section } from "../../views/section.ts";
import { counted, day } from "../../wording.ts";

const SCALE_WIDTH = 11;
const MOST_DIFFERENCES = 3;
const MOST_TERMS = 12;

export function styleScreen(portrait: Portrait): string {
  const { sessions, messages, drift, hash } = portrait;
  const since = drift?.since ? `, from ${plain(day(drift.since))}` : "";
  return screenOf([
    [`Your style, from ${counted(messages, "message")} in ${counted(sessions, "session")}.`],
    section("Traits", "with a 95% interval, and your place among users of coding agents", traits(portrait)),
    isMeasured(portrait) ? [] : ["Most traits need 20 messages, in two sessions or more."],
    section("Drift", `your later sessions${since}, against the earlier`, drift ? contrastLines(drift) : []),
    section("Differences", "each against all your other sessions", groups(portrait)),
    section("Shared terms", "used by you both, and by few others", terms(portrait)),
    section("Hash", "", isMeasured(portrait) ? [color.dim(hash)] : []),
  ]);
}

function traits({ traits }: Portrait): string[] {
  const rows = TRAIT_NAMES.map((name) => {
    const trait = traits[name];
    const { label } = TRAITS[name];
    if (trait.value === null) return [label, "", "", color.dim(trait.place)];
    const value = amount(trait.value, trait.unit);
    return [
      label,
      trait.place === "usual" ? value : color.bold(value),
      color.dim(range(trait)),
      scale(trait),
    ];
  });
  return table(rows, "lrr");
}

function scale({ percentile, place }: Exclude<Trait, { value: null }>): string {
  const before = Math.min(SCALE_WIDTH - 1, Math.floor((percentile / 100) * SCALE_WIDTH));
  const line = `${color.dim("─".repeat(before))}${color.cyan("●")}${color.dim("─".repeat(SCALE_WIDTH - 1 - before))}`;
  return place === "usual" ? line : `${line} ${place}`;
}

export function differenceLines(differences: Contrast["differences"]): string[] {
  const rows = differences.map(({ trait, unit, from, to }) => [
    TRAITS[trait].label,
    `${amount(from, unit)} → ${amount(to, unit)}`,
  ]);
  return table(rows).map((row) => `  ${row}`);
}

function contrastLines({ cosine, differences }: Contrast): string[] {
  const likeness = `Likeness ${cosine.toFixed(2)}${differences.length === 0 ? ", and no trait clearly differs" : ""}`;
  return [likeness, ...differenceLines(differences.slice(0, MOST_DIFFERENCES))];
}

function groups({ by }: Portrait): string[] {
  return Object.entries({ project: by.project, tool: by.source, model: by.model }).flatMap(([kind, groups]) =>
    groups.flatMap((group) => {
      const [likeness = "", ...rest] = contrastLines(group);
      const title = `${color.dim(kind)} ${clip(plain(group.name), 36)}, ${counted(group.sessions, "session")}`;
      return [`${title}: ${likeness.toLowerCase()}`, ...rest];
    }),
  );
}

function terms({ shorthand }: Portrait): string[] {
  const shown = shorthand.terms.slice(0, MOST_TERMS).sort((a, b) => b.uses - a.uses);
  if (shown.length === 0) return [];
  const rest = shorthand.terms.length - shown.length;
  return [
    ...table(
      shown.map(({ text, uses, sessions }) => [
        plain(text),
        color.dim(`${counted(uses, "message")}, in ${counted(sessions, "session")}`),
      ]),
    ),
    ...(rest > 0 ? [color.dim(`and ${rest} more`)] : []),
    growthInWords(shorthand),
  ];
}
