import type { ReportContents } from "@pcse/core";
import { defaultConfig } from "@pcse/profile";
import type { ProfileItem } from "@pcse/types";

export const LEFT_OUT = "Wording left out";

/** A preference has the catalogue's wording, unless the person edited it. Any other item is in their own words. */
const safeText = ({ code, measured, text }: Partial<ProfileItem>): string =>
  (measured && text) || (code && defaultConfig.profile_codes.codes[code]?.description) || LEFT_OUT;

/** The contents with none of the person's words, so that no section can show one by mistake. */
export function withoutQuotes(contents: ReportContents): ReportContents {
  const { portrait, findings, episodes, items, briefing, impact } = contents;
  const byId = new Map(items.map((item) => [item.id, item]));
  const reworded = <Line extends { id: string; text: string }>(line: Line): Line => ({
    ...line,
    text: safeText(byId.get(line.id) ?? {}),
  });

  return {
    ...contents,
    portrait: portrait && { ...portrait, shorthand: { ...portrait.shorthand, terms: [] } },
    findings: Object.fromEntries(
      Object.entries(findings).map(([name, found]) => [name, { ...found, worst: [] }]),
    ),
    episodes: episodes.map((episode) => ({ ...episode, quotes: [] })),
    items: items.map((item) => ({
      ...reworded(item),
      evidence: item.evidence.map((said) => ({ ...said, quote: "" })),
      history: undefined,
    })),
    briefing: { ...briefing, lines: briefing.lines.map(reworded) },
    impact: impact && {
      ...impact,
      rules: impact.rules.map(reworded),
      still_repeated: impact.still_repeated.map(reworded),
    },
  };
}
