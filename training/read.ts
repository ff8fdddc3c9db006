// Sessions on standard input become the networks' inputs, so that Python reads no text itself.
import { json } from "node:stream/consumers";
import type { Session } from "@pcse/types";
import { REACTION_PHRASES, TURN_PHRASES } from "../packages/classifier/src/heads/outputs.ts";
import { fingerprint } from "../packages/classifier/src/model/model.ts";
import type { Input } from "../packages/classifier/src/reading/input.ts";
import { replyInput } from "../packages/classifier/src/reading/reply-input.ts";
import { turnInput } from "../packages/classifier/src/reading/turn-input.ts";
import { replyFeatures } from "../packages/classifier/src/v1/features/reply.ts";
import { turnFeatures, turnInContext } from "../packages/classifier/src/v1/features/turn.ts";
import { readExchange } from "../packages/classifier/src/v1/reading/turns.ts";

const PHRASES: readonly string[] = [...TURN_PHRASES, ...REACTION_PHRASES];

const plain = ({ passages, scalars, bags }: Input) => ({
  passages: passages.map(({ ids, marks }) => [ids, marks]),
  scalars,
  bags,
});

// `hints` and `phrases` are what the phrase lists of the first model format find. The networks learn to guess them.
function readSession({ exchanges }: Session): unknown[] {
  return exchanges.map((exchange, index) => {
    const sentences = [...turnInContext(exchanges, index), ...readExchange(exchange).opening];
    const found = new Set(sentences.flatMap(({ cues }) => cues.map(({ name }) => name)));
    return {
      turn: {
        ...plain(turnInput(exchanges, index)),
        hints: turnFeatures(exchanges, index).signals,
        phrases: PHRASES.map((name) => Number(found.has(name))),
      },
      reply: { ...plain(replyInput(exchanges, index)), hints: replyFeatures(exchanges, index).signals },
    };
  });
}

const sessions = (await json(process.stdin)) as Session[];
console.log(JSON.stringify({ sessions: sessions.map(readSession), fingerprints: sessions.map(fingerprint) }));
