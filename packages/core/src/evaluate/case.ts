import { expectList, expectObject, expectString, invalid } from "@pcse/types/internal";
import { isObject } from "@pcse/util";

export interface EvaluationCase {
  name: string;
  /** What the person said, oldest first. */
  messages: string[];
  user_query: string;
  expected_active_profile_codes: string[];
  /** What the constraints are checked on; the briefing by default. */
  output_text?: string;
  output_constraints?: OutputConstraints;
}

export interface OutputConstraints {
  must_contain?: string[];
  must_not_contain?: string[];
  max_chars?: number;
  require_cjk?: boolean;
}

const strings = (value: unknown, field: string): string[] => expectList(value, field, expectString);

export function expectCase(value: unknown, fallbackName: string): EvaluationCase {
  const fields = expectObject(value, "the case");
  const { output_text: text, output_constraints: constraints } = fields;
  return {
    name: expectString(fields.name ?? fallbackName, "name"),
    messages: expectList(fields.messages ?? [], "messages", expectMessage).flat(),
    user_query: expectString(fields.user_query, "user_query"),
    expected_active_profile_codes: strings(
      fields.expected_active_profile_codes,
      "expected_active_profile_codes",
    ),
    ...(text != null && { output_text: expectString(text, "output_text") }),
    ...(constraints != null && { output_constraints: expectConstraints(constraints) }),
  };
}

/** A string, or an object with `content`. Only the person's messages teach anything. */
function expectMessage(value: unknown, field: string): string[] {
  if (!isObject(value)) return [expectString(value, field)];
  return (value.role ?? "user") === "user" ? [expectString(value.content, `${field}.content`)] : [];
}

function expectConstraints(value: unknown): OutputConstraints {
  const field = "output_constraints";
  const { must_contain, must_not_contain, max_chars, require_cjk, ...others } = expectObject(value, field);
  // A misspelt constraint would be a check that cannot fail.
  for (const key of Object.keys(others)) {
    throw invalid(
      `${field}.${key}`,
      "left out, or one of must_contain, must_not_contain, max_chars and require_cjk",
      others[key],
    );
  }
  if (max_chars != null && !(typeof max_chars === "number" && max_chars >= 0)) {
    throw invalid(`${field}.max_chars`, "a number of 0 or more", max_chars);
  }
  if (require_cjk != null && typeof require_cjk !== "boolean") {
    throw invalid(`${field}.require_cjk`, "true or false", require_cjk);
  }
  return {
    must_contain: strings(must_contain ?? [], `${field}.must_contain`),
    must_not_contain: strings(must_not_contain ?? [], `${field}.must_not_contain`),
    max_chars: max_chars ?? Infinity,
    require_cjk: require_cjk ?? false,
  };
}
