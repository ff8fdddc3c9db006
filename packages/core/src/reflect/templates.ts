import { withoutTemplates } from "../intake/templates.ts";
import type { WordedSession } from "./worded-session.ts";

/** Takes out of each message the sentences that a template repeats, by the test that mining applies to its evidence. */
export function withoutTemplateText(sessions: readonly WordedSession[]): WordedSession[] {
  const asEvidence = sessions.map(({ record, texts }) => ({
    ...record,
    evidence: texts.flatMap(({ framed = [] }, exchange) =>
      framed.map((sentence) => ({
        kind: "rule" as const,
        exchange,
        wording: "",
        confidence: 0,
        ...sentence,
      })),
    ),
  }));
  const kept = new Set(withoutTemplates(asEvidence).flatMap(({ evidence }) => evidence));
  return sessions.map((session, index) => {
    const texts = session.texts.map((text) => ({ ...text }));
    for (const sentence of asEvidence[index]?.evidence ?? []) {
      const text = texts[sentence.exchange];
      if (text && !kept.has(sentence)) text.typed = text.typed.replace(sentence.quote, "");
    }
    return { ...session, texts };
  });
}
