// Model-written examples, which every model is trained on beside the labelled sessions. They cover what those
// have little of: Chinese, everyday chat, and turns that only look like friction.
import type { Exchange } from "@pcse/types";
import type { ModelDimension } from "../../model/model.ts";
import { type Sample, samplesOf } from "../samples.ts";
import { FAILURES, MISREADS, PUZZLED } from "./corrections.ts";
import { ANSWERS, NOT_PUZZLED, ORDINARY_TURNS } from "./ordinary-turns.ts";
import { CLARIFYING_REPLIES, FINISHED_REPLIES } from "./replies.ts";

const REQUESTS = [
  "Please take care of this",
  "Update it",
  "Can you help me with the plan?",
  "Write something for the launch",
  "帮我处理一下",
];
const STATEMENTS = [
  "Done.",
  "I changed the three places and it is ready.",
  "Here is the result.",
  "已经处理好了。",
];
const QUESTIONS = [
  "Should I keep the old one?",
  "Done. Want me to add more?",
  "Is it urgent?",
  "需要保留旧的吗？",
];
const NEUTRAL_REPLIES = ["OK.", "Done.", "", "One moment.", "Here it is.", "Updated.", "好的。"];

type Labelled = Exchange & { labels?: string[] };

const split = (text: string): string[] =>
  text
    .split(/[|\n]/)
    .map((example) => example.trim().replaceAll(" // ", "\n"))
    .filter(Boolean);

const pick = (choices: string[], index: number): string => choices[index % choices.length] as string;

const opening = (index: number, replies: string[]): Labelled => ({
  user: pick(REQUESTS, index),
  assistant: pick(replies, index),
});

const turns = (
  text: string,
  labels: string[],
  before = [...STATEMENTS, ...QUESTIONS.slice(1, 2)],
): Labelled[][] =>
  split(text).map((user, index) => [
    opening(index, before),
    { user, assistant: pick(NEUTRAL_REPLIES, index), labels },
  ]);

const replies = (text: string, clarification: boolean): Labelled[][] =>
  split(text).map((assistant, index) => [
    ...(index % 2 === 0 ? [] : [opening(index, STATEMENTS)]),
    { user: pick(REQUESTS, index), assistant, clarification },
  ]);

const SESSIONS: Record<ModelDimension, () => Labelled[][]> = {
  friction: () => [
    ...turns(MISREADS, ["misread"]),
    ...turns(FAILURES, ["failure"]),
    ...[PUZZLED, NOT_PUZZLED, ORDINARY_TURNS].flatMap((text) => turns(text, [])),
    ...turns(ANSWERS, [], QUESTIONS),
  ],
  clarification: () => [
    ...replies(CLARIFYING_REPLIES, true),
    ...replies(FINISHED_REPLIES, false),
    ...turns(PUZZLED, ["user_clarifies"]),
    ...turns(NOT_PUZZLED, []),
  ],
};

export function writtenSamples(dimension: ModelDimension): Sample[] {
  return SESSIONS[dimension]().flatMap((exchanges) => samplesOf({ exchanges }, dimension));
}
