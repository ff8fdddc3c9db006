import type { Exchange, Session } from "@pcse/types";
import { expectList, expectString, explicitLabel } from "@pcse/types/internal";
import type { ModelDimension } from "../model/model.ts";

const CODES: Record<ModelDimension, string[]> = {
  friction: ["misread", "failure"],
  clarification: ["assistant_clarifies", "user_clarifies"],
};

export function codesOf(exchange: Exchange): string[] | undefined {
  const { labels } = exchange as { labels?: unknown };
  return labels === undefined ? undefined : expectList(labels, "labels", expectString);
}

/**
 * The right verdict from the text alone, by the exchange's boolean, or else its `labels`. There is none for an
 * exchange that has neither, or that no person typed.
 */
export function labelOf(exchange: Exchange, dimension: ModelDimension): boolean | undefined {
  const codes = codesOf(exchange);
  if (exchange.via === "machine" || codes?.includes("scripted")) return undefined;
  const explicit = explicitLabel(exchange[dimension], dimension);
  if (explicit === undefined) return codes?.some((code) => CODES[dimension].includes(code));
  // Such a label may stand for the event, and then says nothing of the text.
  if (dimension === "clarification" && exchange.events?.includes("asked")) return undefined;
  return explicit === 1;
}

/** The session without what would give a scorer the answer: labels, and the event `asked`. */
export function withoutAnswers(session: Session): Session {
  const exchanges = session.exchanges.map((exchange: Exchange & { labels?: unknown; rules?: unknown }) => {
    const {
      labels: _labels,
      rules: _rules,
      friction: _friction,
      clarification: _clarification,
      ...rest
    } = exchange;
    return rest.events ? { ...rest, events: rest.events.filter((event) => event !== "asked") } : rest;
  });
  return { ...session, exchanges };
}
