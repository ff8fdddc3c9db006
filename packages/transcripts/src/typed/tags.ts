// What an element's name says of who wrote it. The lists hold only what shape cannot tell.
import type { Element } from "./pieces.ts";

/** Words joined by a dash, an underscore, a dot or a colon, or in camel case. */
const COMPOUND = /^[a-z\d]+(?:[-_:.]+[a-z\d]+)+$/i;
const CAMEL_CASE = /^[A-Z]?[a-z]+(?:[A-Z][a-z\d]+)+$/;

/** Words of the harness's trade. A name with one of them is no part of the person's own markup. */
const HARNESS_WORD =
  /(?:^|_)(?:system|ide|hook|reminders?|instructions?|context|environment|env|memory|memories|mode|skills?|session|editor|attached|workspace)(?:_|$)/;
const NOTICE_WORD =
  /(?:^|_)(?:notifications?|notices?|events?|heartbeat|tick|scheduled?|cron|automation|wakeup|teammate|subagent|monitor)(?:_|$)/;

const SIMPLE_WRAPPERS = new Set(["heartbeat", "tick", "timestamp", "skill", "system", "INSTRUCTIONS"]);
/** People use these names to lay out a prompt, but only a tool gives them a source. */
const ATTACHMENTS = new Set(["context", "file", "attachment", "document", "channel"]);
const SOURCE_ATTRIBUTE = /\b(?:ref|source|src|path|name|uri)=/;

const ENVELOPE =
  /^(?:(?:user|human)s?_(?:query|request|input|message|prompt|task|question|text|feedback)|(?:voice|speech|spoken|dictated)_(?:input|message|transcript(?:ion)?|request|text))$/;
const SPEECH_WORD = /(?:^|_)(?:realtime|voice|speech|spoken|audio|dictation)(?:_|$)/;
const PASTE = /^pasted?_(?:content|text)$/;

/** Lower case, with underscores between the words. */
const wordsOf = (name: string): string =>
  name
    .replace(/([a-z\d])([A-Z])/g, "$1_$2")
    .replace(/[-_:.]+/g, "_")
    .toLowerCase();

export const isCompound = (name: string): boolean => COMPOUND.test(name) || CAMEL_CASE.test(name);

/** It reports that something happened, and so may set the model to work. */
export const namesNotice = (name: string): boolean => NOTICE_WORD.test(wordsOf(name));

/** Its name alone shows that a tool wrote it. */
export function isHarnessElement({ name, attributes }: Element): boolean {
  if (SIMPLE_WRAPPERS.has(name)) return true;
  if (ATTACHMENTS.has(name)) return SOURCE_ATTRIBUTE.test(attributes);
  const words = wordsOf(name);
  const isJoined = isCompound(name) || words.startsWith("system_");
  return isJoined && (HARNESS_WORD.test(words) || NOTICE_WORD.test(words));
}

/** It holds the person's request, and sets it apart from a tool's text. */
export const namesEnvelope = (name: string): boolean => ENVELOPE.test(wordsOf(name));

export const namesSpeech = (name: string): boolean => SPEECH_WORD.test(wordsOf(name));

export const namesPaste = (name: string): boolean => PASTE.test(wordsOf(name));
