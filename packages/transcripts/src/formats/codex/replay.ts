import { createHash } from "node:crypto";
import type { ExchangeEvent } from "@pcse/types";
import { MACHINE_TURN, WITHDRAWN_TURN } from "../../typed/exchanges.ts";
import type { Step } from "../common/steps.ts";
import { withoutRepeatedPrompts } from "./copies.ts";
import type { Copy, Entry, Prompt } from "./entries.ts";

interface Turn {
  /** Absent where Codex set itself to work. */
  prompt?: Step;
  /** A copy of a turn from another agent's history. */
  isImported: boolean;
  replies: { copy: Copy; text: string; model?: string }[];
  events: ExchangeEvent[];
}

const COPIES_BEST_FIRST: Copy[] = ["page", "event", "item", "recap"];
const IMPORTED_TURN = "external-import-turn-";
/** Codex never asks leave for these, so to cut one short is to interrupt. */
const UNGUARDED_CALLS: unknown[] = ["write_stdin", "request_user_input", "wait", "wait_agent", "sleep"];
/** Codex words the request for a review itself, unless the person gives their own instructions. */
const REVIEW_REQUEST = "Review the ";
const REFUSED = Symbol("refused call");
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

/** Gives how many prompts it withdrew. */
function rollBack(turns: Turn[], count: number): number {
  let withdrawn = 0;
  while (withdrawn < count && turns.length > 0) if (turns.pop()?.prompt) withdrawn++;
  return withdrawn;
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

export interface Replay {
  steps: Step[];
  /** How many turns were left out, by reason. */
  skipped: Record<string, number>;
  imported: number;
}

/** The conversation as it stood at the end. `lineage` is the id of the thread that a line of forks began with. */
export function replay(entries: readonly Entry[], lineage: string | undefined): Replay {
  const turns: Turn[] = [];
  const idOf = promptIds(lineage);
  let turnId: string | undefined;
  let model: string | undefined;
  let phase: "idle" | "started" | "prompted" = "idle";
  let asksLeave = true;
  let lastCall: unknown;
  let isReviewing = false;
  let withdrawn = 0;
  const notices = { event: 0, page: 0, item: 0, recap: 0 };

  const open = (prompt?: Step): Turn => {
    const turn = { prompt, replies: [], events: [], isImported: turnId?.startsWith(IMPORTED_TURN) ?? false };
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
        if (isReviewing && entry.text.startsWith(REVIEW_REQUEST)) notices[entry.copy]++;
        else prompt(entry);
        break;
      case "reply":
        current().replies.push({ ...entry, model });
        break;
      case "event":
        // Refusing a call also aborts the turn, and the two are one event.
        if (entry.event !== "interrupted" || lastCall !== REFUSED) current().events.push(entry.event);
        break;
      case "call":
        lastCall = entry.name;
        break;
      case "abort":
        // Approvals are not recorded, so an abort counts as one wherever there could have been one.
        if (!asksLeave || UNGUARDED_CALLS.includes(lastCall)) break;
        current().events.push("rejected");
        lastCall = REFUSED;
        break;
      case "review_start":
      case "review_end":
        isReviewing = entry.kind === "review_start";
        if (isReviewing) wake();
        break;
      case "context":
        turnId = entry.turn ?? turnId;
        model = entry.model ?? model;
        if (entry.approvals !== undefined) asksLeave = entry.approvals !== "never";
        break;
      case "turn_start":
        phase = "started";
        wake();
        break;
      case "turn_end":
        phase = "idle";
        lastCall = undefined;
        isReviewing = false;
        break;
      case "wake":
        notices[entry.copy]++;
        if (phase === "idle") wake();
        break;
      case "rollback":
        withdrawn += rollBack(turns, entry.turns);
        break;
    }
  }
  return {
    steps: turns.filter(({ isImported }) => !isImported).flatMap(turnSteps),
    skipped: { [MACHINE_TURN]: Math.max(...Object.values(notices)), [WITHDRAWN_TURN]: withdrawn },
    imported: turns.filter((turn) => turn.isImported && turn.prompt).length,
  };
}
