import { PcseError } from "@pcse/types";

/** Far above any honest answer, which has some 10,000 characters and 20 rules. */
const LONGEST_ANSWER = 1_000_000;
const MOST_RULES = 200;

const STRING_OR_BRACE = /"(?:[^"\\]|\\[\s\S])*"?|[{}]/g;

const refuse = (fault: string): PcseError =>
  new PcseError("invalid_input", `The answer ${fault}. Nothing was changed.`, { field: "answer" });

/** The entries of an answer's `rules`, unchecked. The answer is parsed JSON, or a text that holds it somewhere. */
export function rulesIn(answer: unknown): unknown[] {
  const rules = rulesOf(typeof answer === "string" ? lastAnswerIn(answer) : answer);
  if (!rules) throw refuse('holds no JSON object with a list named "rules"');
  if (rules.length > MOST_RULES) throw refuse(`has ${rules.length} rules, and the limit is ${MOST_RULES}`);
  return rules;
}

function rulesOf(value: unknown): unknown[] | undefined {
  const rules = (value as { rules?: unknown } | null | undefined)?.rules;
  return Array.isArray(rules) ? rules : undefined;
}

/** A model may think aloud, or quote the form, before it answers. So the last attempt counts, even if it is broken. */
function lastAnswerIn(text: string): unknown {
  if (text.length > LONGEST_ANSWER) throw refuse(`is longer than ${LONGEST_ANSWER} characters`);
  let last: { start: number; json: string } | undefined;
  const opening = /\{\s*"/g;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfObject(text, match.index);
    const json = text.slice(match.index, end);
    if (/"rules"\s*:/.test(json)) {
      if (end === undefined) throw refuse("is cut off: its JSON never ends. Ask for it again");
      last = { start: match.index, json };
    }
    opening.lastIndex = end ?? text.length;
  }
  if (!last) return undefined;
  try {
    return JSON.parse(last.json);
  } catch {
    const line = text.slice(0, last.start).split("\n").length;
    throw refuse(`is not valid JSON, in the object that starts on line ${line}. Ask for it again`);
  }
}

function endOfObject(text: string, start: number): number | undefined {
  let depth = 0;
  STRING_OR_BRACE.lastIndex = start;
  for (let token = STRING_OR_BRACE.exec(text); token; token = STRING_OR_BRACE.exec(text)) {
    if (token[0] === "{") depth++;
    if (token[0] === "}" && --depth === 0) return STRING_OR_BRACE.lastIndex;
  }
  return undefined;
}
