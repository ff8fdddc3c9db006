// Most of a fold's cost is in the models, and from one fold to the next they are asked the same questions.
import { hash } from "node:crypto";
import { EXTRACTOR_VERSION } from "../extract/evidence.ts";

/** Raise it when a `memoised` function comes to give another answer to the same input. */
const MEMO_VERSION = `1.${EXTRACTOR_VERSION}`;

type Answer = number | number[];

/** The models' answers in one fold, by a hash of each question. It is JSON, and holds no text. */
export interface FoldMemo {
  version: string;
  answers: Record<string, Answer>;
}

let current: { known: FoldMemo["answers"]; used: FoldMemo["answers"] } | undefined;

/** Runs a synchronous fold with an earlier one's memo, which changes no result. Also gives this fold's memo. */
export function withMemo<Result>(memo: FoldMemo | undefined, fold: () => Result): [Result, FoldMemo] {
  const outer = current;
  const answers = {};
  current = { known: (memo?.version === MEMO_VERSION && memo.answers) || {}, used: answers };
  try {
    return [fold(), { version: MEMO_VERSION, answers }];
  } finally {
    current = outer;
  }
}

/** `answer` must depend on nothing but its input, which must be JSON. */
export function memoised<Input, Output extends Answer>(
  name: string,
  answer: (input: Input) => Output,
): (input: Input) => Output {
  return (input) => {
    if (!current) return answer(input);
    const { known, used } = current;
    const key = hash("sha256", name + JSON.stringify(input), "base64url").slice(0, 14);
    used[key] ??= known[key] ?? answer(input);
    return used[key] as Output;
  };
}
