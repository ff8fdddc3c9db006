import { reportContents } from "@pcse/core";
import { defaultConfig } from "@pcse/profile";
import { compareRates } from "@pcse/stats";
import type { Session } from "@pcse/types";
import { recordSession } from "../../core/src/intake/record.ts";
import { scoreRecords } from "../../core/src/measure/dimension.ts";
import { builtInScorers } from "../../core/src/scorers/load.ts";

export const MARKUP = `<img src=x onerror="alert(1)"></q><script>alert(2)</script>`;
/** It occurs in all that the person typed, and nowhere else. */
export const OWN_WORD = "quillfeather";

const DAY = 86_400_000;

function session(index: number): Session {
  const turn = (user: string, friction = false) => ({ user, assistant: "Done.", friction });
  const corrections = Array.from({ length: index % 4 }, () =>
    turn(`No, ${OWN_WORD} 不对 ${MARKUP} is wrong`, true),
  );
  return {
    session_id: `s${index}`,
    source: index % 2 ? "codex" : "claude-code",
    project: index % 3 ? `shop-${index % 11}` : `<b>${"long".repeat(30)}</b>`,
    started_at: new Date(Date.UTC(2030, 0, 1) + (index * DAY) / 4).toISOString(),
    exchanges: [turn("Add a basket page"), ...corrections, turn("Thanks")],
  };
}

/** A history with every section filled, and markup wherever text from outside can stand. */
export async function contentsOf(count: number) {
  const scorers = await builtInScorers();
  const records = [];
  for (let index = 0; index < count; index++)
    records.push(await recordSession(session(index), { scorers, withStyle: true }));
  const contents = reportContents(
    { records, dimensions: scoreRecords(records, scorers) },
    { decisions: [], config: defaultConfig, now: "2034-01-01T00:00:00Z" },
  );

  contents.portrait?.shorthand.terms.push({ text: `${OWN_WORD} ${MARKUP}`, uses: 9, sessions: 3 });
  // Without a flag, it would have no card.
  contents.findings.vocabulary.rate.flagged = 1;
  contents.standing = { is_stored: true, has_drafts: false, proposals: 2, delivery: "none" };

  const text = `Never touch ${OWN_WORD} ${MARKUP}`;
  const evidence = records.map(({ session_id, started_at }, index) => ({
    quote: `take ${index}: leave ${OWN_WORD} alone ${MARKUP}`,
    session_id,
    exchange_id: "e1",
    at: started_at,
  }));
  const item = { text, status: "active", strength: 1, times: count, sessions: count, evidence } as const;
  const period = { times: 2, sessions: 5 };
  contents.items = [
    { ...item, id: "r1", kind: "rule" },
    { ...item, id: "p1", kind: "preference", code: "STYLE.CONCISE.HIGH" },
  ];
  contents.briefing = {
    tokens: 30,
    lines: ["r1", "p1", "unknown"].map((id) => ({ id, text, taken: true, why: text })),
  };
  contents.impact = {
    rules: [{ id: "r1", kind: "rule", text, active_since: "2030-01-02", before: period, after: period }],
    still_repeated: [{ id: "r1", text, written_in: "briefing", times: 4, times_since: 2 }],
    observed: { ...compareRates([], []), sessions: { a: 0, b: 1 } },
    withhold_share: 0,
  };
  return contents;
}
