// Model-written examples, which every model is trained on beside the labelled sessions. They cover what those
// have little of: Chinese, everyday chat, and turns that only look like friction.
import type { Exchange } from "@pcse/types";
import type { ModelDimension } from "../../model/model.ts";
import { type Sample, samplesOf } from "../samples.ts";
import { CHAT_FAILURES, CHAT_MISREADS, CHAT_ORDINARY, QUESTIONS_ANSWERED } from "./chat-turns.ts";
import { ASKING, BRIEF_RESULTS, MORE_PUZZLED, OFFERING } from "./closings.ts";
import {
  CODING_FAILURES,
  CODING_MISREADS,
  CODING_OPENERS,
  CODING_ORDINARY,
  RESUMED_FAILURES,
} from "./coding-turns.ts";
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

function answered(example: string): Labelled[][] {
  const [question = "", answers = ""] = example.split(" => ");
  return turns(answers.replaceAll(" / ", "|"), [], [question]);
}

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
    ...turns(MISREADS + MILD_MISREADS + CODING_MISREADS + CHAT_MISREADS, ["misread"]),
    ...turns(FAILURES + MILD_FAILURES + CODING_FAILURES + CHAT_FAILURES, ["failure"]),
    ...[
      PUZZLED,
      MORE_PUZZLED,
      NOT_PUZZLED,
      OPENING_TURNS,
      ORDINARY_TURNS,
      MILD_ORDINARY,
      CODING_ORDINARY,
      CHAT_ORDINARY,
    ].flatMap((text) => turns(text, [])),
    ...turns(ANSWERS, [], QUESTIONS),
    ...turns(RESUMED_FAILURES, ["failure"]).map((exchanges) => exchanges.slice(1)),
    ...split(QUESTIONS_ANSWERED).flatMap(answered),
    ...turns(OPENING_TURNS + CODING_OPENERS, []).map((exchanges) => exchanges.slice(1)),
  ],
  clarification: () => [
    ...replies(split(CLARIFYING_REPLIES), true),
    ...replies(longReplies(FINDINGS, WAITING_CLOSINGS, 2), true),
    ...replies(split(FINISHED_REPLIES), false),
    ...replies(longReplies(RESULTS, OFFERING_CLOSINGS, 2), false),
    ...replies(longReplies(FINDINGS, OFFERING_CLOSINGS, 1), false),
    ...replies(split(ASKING), true),
    ...replies(longReplies(FINDINGS, ASKING, 1), true),
    ...replies(split(OFFERING), false),
    ...replies(longReplies(BRIEF_RESULTS, OFFERING, 1), false),
    ...replies(longReplies(RESULTS, OFFERING, 1), false),
    ...turns(PUZZLED + MORE_PUZZLED, ["user_clarifies"]),
    ...turns(NOT_PUZZLED, []),
  ],
};

export function writtenSamples(dimension: ModelDimension): Sample[] {
  const samples = SESSIONS[dimension]().flatMap((exchanges) => samplesOf({ exchanges }, dimension));
  // Far more of these are flagged than of real exchanges. A signal of their own takes up that difference.
  for (const { features } of samples) features.flag("is a written example");
  return samples;
}
