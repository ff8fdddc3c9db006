import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Exchange, type SessionScore, tallyVerdicts } from "@pcse/types";

type LabelledExchange = Exchange & { labels?: string[] };

const IS_OVERHEAD = {
  clarification: ({ labels, events }: LabelledExchange): boolean =>
    events?.includes("asked") || (labels ?? []).some((label) => label.endsWith("_clarifies")),
  friction: ({ labels }: LabelledExchange): boolean =>
    (labels ?? []).some((label) => label === "misread" || label === "failure"),
};

export type LabelledDimension = keyof typeof IS_OVERHEAD;

/** Each person's session scores, oldest first. They come from the labels, so no model version moves them. */
export function labelledHistories(folder: string, dimension: LabelledDimension): Map<string, SessionScore[]> {
  const histories = new Map<string, SessionScore[]>();
  for (const file of readdirSync(folder).sort()) {
    for (const line of readFileSync(join(folder, file), "utf8").trim().split("\n")) {
      const session: { person: string; exchanges: LabelledExchange[] } = JSON.parse(line);
      const typed = session.exchanges.filter(({ labels }) => !labels?.includes("scripted"));
      const score = tallyVerdicts(
        typed,
        typed.map((exchange) => ({ score: IS_OVERHEAD[dimension](exchange) ? 1 : 0, reason: "label" })),
      );
      if (score.total_exchanges > 0)
        histories.set(session.person, [...(histories.get(session.person) ?? []), score]);
    }
  }
  return histories;
}

/** Every run of ten sessions in a row. */
export function windowsOf(scores: SessionScore[]): SessionScore[][] {
  return scores.slice(9).map((_, start) => scores.slice(start, start + 10));
}
