import { readTurn } from "@pcse/text";
import type { Exchange, SessionRecord } from "@pcse/types";
import { withoutCredentials } from "../intake/credentials.ts";
import { framedSentences } from "../intake/templates.ts";

/** A session with the words that a packet needs, which a record alone has dropped. */
export interface WordedSession {
  record: SessionRecord;
  /** For each exchange: what the person typed, and how the reply ended. Neither is redacted yet. */
  texts: { typed: string; replyEnd: string; framed?: ReturnType<typeof framedSentences> }[];
  customInstructions?: string | undefined;
}

/** How many of a reply's last characters are kept. */
export const REPLY_END = 400;

export function textsOf(exchange: Exchange, source: string | undefined): WordedSession["texts"][number] {
  if (exchange.via === "machine") return { typed: "", replyEnd: "" };
  // A clone, since a slice would keep the whole of a long paste or reply in memory.
  return structuredClone({
    typed: withoutCredentials(readTurn(exchange).prose, exchange).replace(/ {2,}/g, " "),
    framed: framedSentences(exchange, source),
    replyEnd: withoutCredentials(exchange.assistant.trimEnd(), exchange).slice(-REPLY_END),
  });
}

/** All that is left of a session whose transcript is gone. */
export function quotedTexts({ exchanges, evidence }: SessionRecord): WordedSession["texts"] {
  return exchanges.map(({ quote = "" }, index) => {
    const mined = evidence.filter(({ exchange }) => exchange === index).map((each) => each.quote);
    const typed = [quote, ...new Set(mined.filter((each) => !quote.includes(each)))].join("\n");
    return { typed, replyEnd: "" };
  });
}
