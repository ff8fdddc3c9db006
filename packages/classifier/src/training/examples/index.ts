// Model-written examples, which every model is trained on beside the labelled sessions. They cover what those
// have little of: Chinese, everyday chat, and turns that only look like friction.
import type { Exchange } from "@pcse/types";
import type { ModelDimension } from "../../model/model.ts";
import { type Sample, samplesOf } from "../samples.ts";
import { FAILURES, MISREADS, PUZZLED } from "./corrections.ts";
import { FINDINGS, OFFERING_CLOSINGS, RESULTS, WAITING_CLOSINGS } from "./long-replies.ts";
import { ANSWERS, NOT_PUZZLED, OPENING_TURNS, ORDINARY_TURNS } from "./ordinary-turns.ts";
import { MILD_FAILURES, MILD_MISREADS, MILD_ORDINARY } from "./reactions.ts";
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
  split(text).map((example, index) => {
    const [user = "", assistant = pick(NEUTRAL_REPLIES, index)] = example.split(" => ");
    return [opening(index, before), { user, assistant, labels }];
  });

const replies = (texts: string[], clarification: boolean): Labelled[][] =>
  texts.map((assistant, index) => [
    ...(index % 2 === 0 ? [] : [opening(index, STATEMENTS)]),
    { user: pick(REQUESTS, index), assistant, clarification },
  ]);

const longReplies = (bodies: string, closings: string, copies: number): string[] =>
  split(closings).flatMap((closing, index) =>
    split(bodies)
      .filter((_, place, all) => (place + index) % all.length < copies)
      .map((body) => `${body}\n\n${closing}`),
  );

const SESSIONS: Record<ModelDimension, () => Labelled[][]> = {
  friction: () => [
    ...turns(MISREADS + MILD_MISREADS, ["misread"]),
    ...turns(FAILURES + MILD_FAILURES, ["failure"]),
    ...[PUZZLED, NOT_PUZZLED, OPENING_TURNS, ORDINARY_TURNS, MILD_ORDINARY].flatMap((text) =>
      turns(text, []),
    ),
    ...turns(ANSWERS, [], QUESTIONS),
    ...turns(OPENING_TURNS, []).map((exchanges) => exchanges.slice(1)),
  ],
  clarification: () => [
    ...replies(split(CLARIFYING_REPLIES), true),
    ...replies(longReplies(FINDINGS, WAITING_CLOSINGS, 2), true),
    ...replies(split(FINISHED_REPLIES), false),
    ...replies(longReplies(RESULTS, OFFERING_CLOSINGS, 2), false),
    ...replies(longReplies(FINDINGS, OFFERING_CLOSINGS, 1), false),
    ...turns(PUZZLED, ["user_clarifies"]),
    ...turns(NOT_PUZZLED, []),
  ],
};

export function writtenSamples(dimension: ModelDimension): Sample[] {
  return SESSIONS[dimension]().flatMap((exchanges) => samplesOf({ exchanges }, dimension));
}
