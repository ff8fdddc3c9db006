import { BRIEFING_HEADING, sentences } from "@pcse/text";
import { statedCodes } from "./extract/preferences.ts";
import { alreadySays } from "./similarity/likeness.ts";
import { type Meaning, meaningOf } from "./similarity/meaning.ts";

/** A heading or lead-in, such as "Never:", that turns the list under it into prohibitions. */
const FORBIDDING_LEAD =
  /^[#*\s]*(?:(?:you must |what |things )?(?:never|don['’]?ts?|do not|not|to avoid|avoid)(?: (?:to )?do)?|禁止(?:事项)?|不要)[*:：\s]*$/i;
const LIST_MARK = /^\s*(?:[-*+]|\d+[.)])\s+/;

/** Whether a file says a rule already, or the preference with this code. */
export type AlreadySays = (text: string, code: string | undefined) => boolean;

/** Reads a file of instructions, such as CLAUDE.md. */
export function readInstructionFile(file: string): AlreadySays {
  const meanings: Meaning[] = [];
  const codes = new Set<string>();
  for (const { sentence, isForbidden } of instructionsIn(file)) {
    meanings.push(meaningOf(sentence, isForbidden));
    for (const code of statedCodes(isForbidden ? `Never ${sentence}` : inFirstPerson(sentence)))
      codes.add(code);
  }

  const isSaid = (text: string): boolean => {
    const parts = sentences(text).map((part) => meaningOf(part.text));
    return parts.length > 0 && parts.every((part) => meanings.some((said) => alreadySays(said, part)));
  };
  const answers = new Map<string, boolean>();
  return (text, code) => {
    if (code !== undefined && codes.has(code)) return true;
    const answer = answers.get(text) ?? isSaid(text);
    answers.set(text, answer);
    return answer;
  };
}

/** A file speaks of the person as "the user", which in a message would be someone else. */
function inFirstPerson(sentence: string): string {
  return sentence
    .replace(/\b(?:the user|they) (prefer|like|want|dislike|hate|expect)s?\b/i, "I $1")
    .replace(/^用户/, "我");
}

function* instructionsIn(text: string): Generator<{ sentence: string; isForbidden: boolean }> {
  let list: "plain" | "forbidden" | "briefing" = "plain";
  for (const row of text.split(/\r\n?|\n/)) {
    if (row.trim() === "") continue;
    const isListItem = LIST_MARK.test(row);
    if (!isListItem) list = FORBIDDING_LEAD.test(row.slice(0, 40)) ? "forbidden" : "plain";
    // A briefing that was saved into the file must not empty the one that replaces it.
    if (row.includes(BRIEFING_HEADING)) list = "briefing";
    if (list === "briefing") continue;
    for (const sentence of sentences(row.replace(LIST_MARK, "").replace(/[*`]/g, ""))) {
      yield { sentence: sentence.text, isForbidden: isListItem && list === "forbidden" };
    }
  }
}
