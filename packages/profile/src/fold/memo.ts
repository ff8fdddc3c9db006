// Most of a fold's cost is in the models, and from one fold to the next they are asked the same questions.
import { hash } from "node:crypto";
import { EXTRACTOR_VERSION } from "../extract/evidence.ts";

/** Raise it when a `memoised` function comes to give another answer to the same input. */
const MEMO_VERSION = `2.${EXTRACTOR_VERSION}`;

/** The models' answers in one fold, by a hash of each question. It is JSON, and holds none of the person's words. */
export interface FoldMemo {
  version: string;
  answers: Record<string, unknown>;
}

interface Fold {
  known: FoldMemo["answers"];
  used: FoldMemo["answers"];
  /** By function, and then by input, for the inputs that are texts. These are asked for again and again. */
  byText: Map<unknown, Map<string, unknown>>;
}

let current: Fold | undefined;

/** Runs a synchronous fold with an earlier one's memo, which changes no result. Also gives this fold's memo. */
export function withMemo<Result>(memo: FoldMemo | undefined, fold: () => Result): [Result, FoldMemo] {
  const outer = current;
  const answers = {};
  current = {
    known: (memo?.version === MEMO_VERSION && memo.answers) || {},
    used: answers,
    byText: new Map(),
  };
  try {
    return [fold(), { version: MEMO_VERSION, answers }];
  } finally {
    current = outer;
  }
}

/** `answer` must depend on nothing but its input. Both must be JSON, and the answer must not quote the input. */
export function memoised<Input, Output>(
  name: string,
  answer: (input: Input) => Output,
): (input: Input) => Output {
  const lookUp = ({ known, used }: Fold, input: Input): unknown => {
    const key = hash("sha256", name + JSON.stringify(input), "base64url").slice(0, 14);
    used[key] ??= known[key] ?? answer(input);
    return used[key];
  };
  return (input) => {
    if (!current) return answer(input);
    if (typeof input !== "string") return lookUp(current, input) as Output;
    const answers = current.byText.get(answer) ?? new Map<string, unknown>();
    if (answers.size === 0) current.byText.set(answer, answers);
    if (!answers.has(input)) answers.set(input, lookUp(current, input));
    return answers.get(input) as Output;
  };
}
