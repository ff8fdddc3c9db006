import { createHash } from "node:crypto";
import type { ExchangeEvent } from "@pcse/types";
import type { Step } from "../common/steps.ts";
import { withoutRepeatedPrompts } from "./copies.ts";
import type { Copy, Entry, Prompt } from "./entries.ts";

interface Turn {
  /** Absent where Codex set itself to work. */
  prompt?: Step;
  replies: { copy: Copy; text: string; model?: string }[];
  events: ExchangeEvent[];
}

const COPIES_BEST_FIRST: Copy[] = ["page", "event", "item", "recap"];
/** Shorter turn ids are counters, which every thread reuses. */
const UNIQUE_ID_LENGTH = 16;

/** Gives a prompt the same id in a thread and in its forks, which copy it under a new time. */
function promptIds(lineage: string | undefined): (text: string, turn?: string) => string | undefined {
  const counts = new Map<string, number>();
  return (text, turn = "") => {
    const place = (counts.get(turn) ?? 0) + 1;
    counts.set(turn, place);
    if (turn.length >= UNIQUE_ID_LENGTH) return place === 1 ? turn : `${turn}:${place}`;
    if (lineage === undefined) return undefined;
    return createHash("sha256").update([lineage, turn, place, text].join("\0")).digest("hex").slice(0, 32);
  };
}

function rollBack(turns: Turn[], count: number): void {
  for (let left = count; left > 0 && turns.length > 0; ) if (turns.pop()?.prompt) left--;
}

function turnSteps({ prompt, replies, events }: Turn): Step[] {
  const best = COPIES_BEST_FIRST.find((copy) => replies.some((reply) => reply.copy === copy));
  return [
    { role: "user", text: "", ...prompt, events },
    ...replies
      .filter(({ copy }) => copy === best)
      .map(({ text, model }): Step => ({ role: "assistant", text, model })),
  ];
}

/** The conversation as it stood at the end. `lineage` is the id of the thread that a line of forks began with. */
export function replay(entries: readonly Entry[], lineage: string | undefined): Step[] {
  const turns: Turn[] = [];
  const idOf = promptIds(lineage);
  let turnId: string | undefined;
  let model: string | undefined;
  let phase: "idle" | "started" | "prompted" = "idle";

  const open = (prompt?: Step): Turn => {
    const turn = { prompt, replies: [], events: [] };
    turns.push(turn);
    return turn;
  };
  const current = (): Turn => turns.at(-1) ?? open();
  const wake = (): void => {
    if (current().replies.length + current().events.length > 0) open();
  };
  const prompt = ({ text, at, turn = turnId }: Prompt): void => {
    open({ role: "user", text, at, id: idOf(text, turn), via: phase === "prompted" ? "queue" : "prompt" });
    if (phase === "started") phase = "prompted";
  };

  for (const entry of withoutRepeatedPrompts(entries)) {
    switch (entry.kind) {
      case "prompt":
        prompt(entry);
        break;
      case "reply":
        current().replies.push({ ...entry, model });
        break;
      case "event":
        current().events.push(entry.event);
        break;
      case "context":
        turnId = entry.turn ?? turnId;
        model = entry.model ?? model;
        break;
      case "turn_start":
        phase = "started";
        wake();
        break;
      case "turn_end":
        phase = "idle";
        break;
      case "wake":
        if (phase === "idle") wake();
        break;
      case "rollback":
        rollBack(turns, entry.turns);
        break;
    }
  }
  return turns.flatMap(turnSteps);
}
