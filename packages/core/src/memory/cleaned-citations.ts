// A drafted rule keeps its own quotes, which no rescan replaces. So they are checked against each transcript that is read.
import { mapCitations, placeOfExchange, withoutWords } from "@pcse/profile/internal";
import type { Transaction } from "@pcse/store";
import { stripControls } from "@pcse/text";
import type { Citation, Decision, Session } from "@pcse/types";

export interface CitationCheck {
  /** Whether there is anything to check in this session. */
  concerns(session_id: string): boolean;
  see(session: Session): void;
  /** Blanks the citations whose words are no longer in the sessions that were seen. */
  erase(transaction: Transaction): Promise<void>;
}

const WORD = /[\p{L}\p{N}]+/gu;
/** What PCSE put into the words, such as `[redacted]`. */
const INSERTED = /\[[^[\]]{0,40}\]/g;

const nameOf = ({ session_id, exchange_id, quote, message }: Citation): string =>
  JSON.stringify([session_id, exchange_id, quote, message]);

export function checkCitations(decisions: readonly Decision[]): CitationCheck {
  const cites = decisions
    .flatMap((decision) => decision.cites ?? [])
    .filter(({ quote, message }) => quote || message);
  const stale = new Set<string>();
  return {
    concerns: (session_id) => cites.some((cite) => cite.session_id === session_id),
    see({ session_id = "?", exchanges, custom_instructions = "" }) {
      const own = cites.filter((cite) => cite.session_id === session_id);
      if (own.length === 0) return;
      const typed = new Map(
        exchanges.map(({ user }, index) => [
          placeOfExchange({ session_id, exchanges }, index).exchange_id,
          user,
        ]),
      );
      for (const cite of own) {
        const source = stripControls(typed.get(cite.exchange_id) ?? custom_instructions);
        const words = `${cite.quote} ${cite.message ?? ""}`.replace(INSERTED, " ").match(WORD) ?? [];
        if (!words.every((word) => source.includes(word))) stale.add(nameOf(cite));
      }
    },
    async erase(transaction) {
      if (stale.size === 0) return;
      for (const decision of await transaction.decisions()) {
        const blanked = mapCitations(decision, (cite) =>
          stale.has(nameOf(cite)) ? withoutWords(cite) : cite,
        );
        if (blanked === decision) continue;
        await transaction.deleteDecisions([decision]);
        await transaction.putDecisions([blanked]);
        await transaction.noteErasure();
      }
      stale.clear();
    },
  };
}
