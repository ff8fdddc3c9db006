import type { SessionScorer } from "@pcse/types";
import { explicitLabel } from "@pcse/types/internal";

const friction: SessionScorer = {
  name: "friction",
  version: "0",
  score: async (session) =>
    session.exchanges.map((exchange, index) => {
      const label = explicitLabel(exchange.friction, `exchanges[${index}].friction`);
      if (label !== undefined) return { score: label, reason: "explicit_label" };
      const head = index === 0 ? "" : exchange.user.slice(0, 300);
      if (/^no\b|why did you|i said|不对/i.test(head)) return { score: 1, reason: "misread: an objection" };
      if (/still|error|fail|报错/i.test(head)) return { score: 1, reason: "failure: a report of a fault" };
      return { score: 0, reason: "no correction" };
    }),
};

export default friction;
