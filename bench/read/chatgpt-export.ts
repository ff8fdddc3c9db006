import { randomUUID } from "node:crypto";
import type { Exchange } from "@pcse/types";
import { endless, realExchanges } from "./texts.ts";

const EXCHANGES_IN_A_CONVERSATION = 6;
/** The samples of real exports hold 5 to 100 KB for each exchange, mostly search results and metadata. */
const SEARCH_RESULTS = Array.from({ length: 16 }, (_, rank) => ({
  type: "search_result",
  url: `https://example.com/articles/${rank}`,
  title: `Result number ${rank}`,
  snippet: "A few lines from the page, which the export keeps and no reader needs. ".repeat(2),
  ref_id: { turn_index: 0, ref_type: "search", ref_index: rank },
}));

/** The text of a ChatGPT export of about this size, in pieces, with its words taken from the corpus. */
export function* chatGptExport(bytes: number): Generator<string> {
  const exchanges = endless(realExchanges());
  for (let number = 0, written = 0; written < bytes; number++) {
    const turns = Array.from({ length: EXCHANGES_IN_A_CONVERSATION }, () => exchanges.next().value);
    const text = JSON.stringify(conversation(turns, number));
    yield (number === 0 ? "[" : ",") + text;
    written += Buffer.byteLength(text);
  }
  yield "]";
}

function conversation(exchanges: Exchange[], number: number): object {
  const mapping: Record<string, object> = {};
  const startedAt = 1_700_000_000 + number * 1800;
  let time = startedAt;
  let parent: string | null = null;
  const add = (role: string, text: string, metadata: object): void => {
    const id = randomUUID();
    const content = { content_type: "text", parts: [text] };
    mapping[id] = {
      id,
      parent,
      message: { id, author: { role }, create_time: time++, content, metadata, recipient: "all" },
    };
    parent = id;
  };
  for (const { user, assistant } of exchanges) {
    add("user", user, {});
    add("assistant", assistant, { model_slug: "some-model", search_result_groups: SEARCH_RESULTS });
  }
  return { conversation_id: randomUUID(), create_time: startedAt, mapping, current_node: parent };
}
