import type { Decision, Evidence, ItemKind } from "@pcse/types";
import { expectList, expectObject, expectRatio, expectString, invalid } from "@pcse/types/internal";

const KINDS: ItemKind[] = ["preference", "rule", "routine", "term"];

const ACTIONS: Decision["action"][] = [
  "accept",
  "reject",
  "forget",
  "add",
  "edit",
  "propose",
  "helpful",
  "unhelpful",
];

type Expect<Value> = (value: unknown, field: string) => Value;

function oneOf<Choice extends string>(choices: Choice[]): Expect<Choice> {
  return (value, field) => {
    if (!choices.includes(value as Choice)) throw invalid(field, `one of ${choices.join(", ")}`, value);
    return value as Choice;
  };
}

export const expectAction: Expect<Decision["action"]> = oneOf(ACTIONS);

export function expectTime(value: unknown, field: string): string {
  const text = expectString(value, field);
  if (Number.isNaN(Date.parse(text))) throw invalid(field, "an ISO 8601 time", value);
  return text;
}

function expectIndex(value: unknown, field: string): number {
  if (!Number.isSafeInteger(value) || (value as number) < 0) throw invalid(field, "a whole number", value);
  return value as number;
}

function expectSpan(value: unknown, field: string): void {
  if (expectList(value, field, expectIndex).length !== 2) throw invalid(field, "a start and an end", value);
}

const expectStrings: Expect<string[]> = (value, field) => expectList(value, field, expectString);

type Checks = Record<string, Expect<unknown>>;

function expectFields(value: unknown, field: string, required: Checks, optional: Checks): unknown {
  const object = expectObject(value, field);
  for (const [key, expect] of Object.entries(required)) expect(object[key], `${field}.${key}`);
  for (const [key, expect] of Object.entries(optional)) {
    if (object[key] !== undefined) expect(object[key], `${field}.${key}`);
  }
  return object;
}

/** Checks evidence that came from outside, such as a state file. `field` names it in the error. */
export function expectEvidence(value: unknown, field: string): Evidence {
  return expectFields(
    value,
    field,
    {
      kind: oneOf(KINDS),
      exchange: expectIndex,
      quote: expectString,
      wording: expectString,
      confidence: expectRatio,
    },
    { span: expectSpan, topics: expectStrings, code: expectString },
  ) as Evidence;
}

/** Checks a decision that came from outside, such as a state file. `field` names it in the error. */
export function expectDecision(value: unknown, field: string): Decision {
  return expectFields(
    value,
    field,
    {
      action: expectAction,
      at: expectTime,
      item_id: expectString,
      kind: oneOf(KINDS),
      wordings: expectStrings,
      exchanges: expectStrings,
    },
    {
      topics: expectStrings,
      except: expectStrings,
      code: expectString,
      text: expectString,
      project: expectString,
    },
  ) as Decision;
}
