import type { Format } from "../../format.ts";
import { asList, asObject, asString } from "../../json.ts";
import { textOf } from "../common/content.ts";
import { roleOf, type Step, toExchanges } from "../common/steps.ts";
import { fromHtml } from "./html.ts";

const isMessage = (value: unknown): boolean => "from" in asObject(value) && "value" in asObject(value);

function messagesOf(record: unknown): unknown[] {
  const { conversations, items } = asObject(record);
  return asList(conversations ?? items ?? record);
}

function messageSteps(message: unknown): Step[] {
  const { from, value } = asObject(message);
  const role = roleOf(from);
  const text = textOf(value);
  return role ? [{ role, text: role === "assistant" ? fromHtml(text) : text }] : [];
}

export const sharegpt: Format = {
  name: "sharegpt",
  title: "ShareGPT",

  recognizes: (record) => isMessage(record) || messagesOf(record).some(isMessage),

  open(file) {
    const loose: Step[] = [];
    return {
      push(record) {
        const { id, model } = asObject(record);
        const messages = messagesOf(record);
        if (isMessage(record)) loose.push(...messageSteps(record));
        else if (messages.length === 0) file.skip("empty conversation");
        else {
          const exchanges = toExchanges(messages.flatMap(messageSteps));
          file.emit({
            session_id: typeof id === "number" ? String(id) : asString(id),
            model: asString(model),
            exchanges,
          });
        }
      },
      end() {
        if (loose.length > 0) file.emit({ exchanges: toExchanges(loose) });
      },
    };
  },
};
