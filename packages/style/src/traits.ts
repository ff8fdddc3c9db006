import { Mark } from "./marks.ts";
import type { Turn, TypedSession } from "./turns.ts";

/** A `share` runs from 0 to 1. The others are typical amounts: geometric means, which one outlier hardly moves. */
export type Unit = "share" | "words" | "minutes" | "messages";

export interface TraitDefinition {
  unit: Unit;
  /** What the value counts, for a table's row. */
  label: string;
  /** With fewer observations than this, there is too little data. */
  fewest: number;
  /** What one message adds, if it counts: 0 or 1 for a share, or else an amount above 0. */
  observe(turn: Turn, index: number, session: TypedSession): number | undefined;
}

/** A longer gap is a break, and says nothing of how long the agent ran. */
const LONGEST_WAIT_MINUTES = 120;
/** A shorter gap, which a clock's grain could make, counts as this. */
const SHORTEST_WAIT_MINUTES = 0.1;
/** The tools whose logs show a reply being cut short. A file in PCSE's own format may name no tool. */
const RECORDS_INTERRUPTIONS = new Set([
  undefined,
  "aider",
  "claude-code",
  "codex",
  "copilot-cli",
  "cursor",
  "gemini-cli",
  "opencode",
  "pi",
  "vscode-copilot-chat",
]);

const has = (turn: Turn, mark: number): boolean => (turn.marks & mark) !== 0;
const hasWords = ({ words }: Turn): boolean => words > 0;

function share(
  label: string,
  mark: number,
  counts?: (turn: Turn, index: number) => boolean,
): TraitDefinition {
  const observe = (turn: Turn, index: number): number | undefined =>
    counts && !counts(turn, index) ? undefined : turn.marks & mark ? 1 : 0;
  return { unit: "share", label, fewest: 20, observe };
}

const DEFINITIONS = {
  message_words: {
    unit: "words",
    label: "Length of a message",
    fewest: 20,
    observe: ({ words }) => words || undefined,
  },
  opening_words: {
    unit: "words",
    label: "Context in a first message",
    fewest: 4,
    observe: ({ words }, index) => (index === 0 && words) || undefined,
  },
  explores: share("Wants an answer, not a change", Mark.explores),
  asks_why: share("Asks for an explanation", Mark.asksWhy),
  go_aheads: share("Just gives the go-ahead", Mark.goAhead, (_, index) => index > 0),
  takes_offers: share("Says yes to an offer", Mark.takesOffer, (turn) => has(turn, Mark.wasOffered)),
  steers: {
    unit: "share",
    label: "Interrupts or steers mid-task",
    fewest: 20,
    observe: (turn, _, { source }) =>
      RECORDS_INTERRUPTIONS.has(source) ? Number(turn.isQueued || has(turn, Mark.cutIn)) : undefined,
  },
  minutes_between: {
    unit: "minutes",
    label: "Time between messages",
    fewest: 15,
    observe: ({ minutes = Infinity }) =>
      minutes <= LONGEST_WAIT_MINUTES ? Math.max(minutes, SHORTEST_WAIT_MINUTES) : undefined,
  },
  session_messages: {
    unit: "messages",
    label: "Length of a session",
    fewest: 4,
    observe: (_, index, { turns }) => (index === 0 ? turns.length : undefined),
  },
  names_code: share("Names files, code or links", Mark.namesCode),
  pastes: share("Pastes logs, code or plans", Mark.pastes),
  courteous: share("Asks politely", Mark.courteous),
  says_we: share("Says “we” or “let's”", Mark.saysWe),
  tentative: share("Says “maybe” or “I think”", Mark.tentative),
  lower_case: share("Starts in lower case", Mark.lowerCase, (turn) => has(turn, Mark.hasCase)),
  full_stop: share("Ends with a full stop", Mark.fullStop, hasWords),
  other_language: share("Writes in another language", Mark.otherLanguage, hasWords),
} satisfies Record<string, TraitDefinition>;

export type TraitName = keyof typeof DEFINITIONS;

export const TRAITS: Readonly<Record<TraitName, TraitDefinition>> = DEFINITIONS;

/** In the order of an embedding's values. */
export const TRAIT_NAMES = Object.keys(TRAITS) as readonly TraitName[];

export const byTrait = <Value>(find: (name: TraitName) => Value): Record<TraitName, Value> =>
  Object.fromEntries(TRAIT_NAMES.map((name) => [name, find(name)])) as Record<TraitName, Value>;
