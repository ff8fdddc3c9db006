// Input that was scored already: the original's session scores, `pcse score --json`, or a state file.
import { type State, type StateSession, verifyState } from "@pcse/state";
import { type Style, TRAIT_NAMES } from "@pcse/style";
import type { Reading, ReadyScore } from "@pcse/transcripts";
import { PcseError, type Scorer } from "@pcse/types";
import { isObject, titleOf } from "@pcse/util";
import { oldestFirst } from "../intake/order.ts";
import type { Dimension } from "./dimension.ts";

export interface LayerRecord {
  file: string;
  value: unknown;
}

export type Ready = Extract<Reading, { kind: "score" | "record" }>;

const TEXT_FIELDS = ["session_id", "source", "project", "model", "started_at"] as const;
const COUNT_FIELDS = ["total_flagged", "total_clarifications", "total_exchanges"] as const;

export function readyDimensions(
  readings: Ready[],
  scorers: readonly Scorer[],
  matches: (score: StateSession) => boolean,
): { dimensions: Dimension[]; layerRecord?: LayerRecord; savedStyle?: Style; unmatched: number } {
  const filtered = (
    all: { scorer: Dimension["scorer"]; sessions: StateSession[] }[],
  ): ReturnType<typeof readyDimensions> => ({
    dimensions: all.map(({ scorer, sessions }) => ({
      scorer,
      sessions: sessions.filter(matches).map((score) => ({ score, verdicts: [] })),
    })),
    unmatched: all[0]?.sessions.filter((score) => !matches(score)).length ?? 0,
  });
  const scores = readings.flatMap((reading) => (reading.kind === "score" ? [reading.score] : []));
  const record = readings.find((reading) => reading.kind === "record");
  if (!record)
    return filtered([
      { scorer: scorerOf(scores, scorers), sessions: oldestFirst(scores.map(toStateSession)) },
    ]);

  if (readings.length > 1) {
    const message = `${record.file} holds a finished result, which cannot be joined with others. Give it alone, or use pcse compare.`;
    throw new PcseError("invalid_input", message);
  }
  if (!isState(record.value)) return { dimensions: [], layerRecord: record, unmatched: 0 };
  const { dimensions, style } = inFile(record.file, () => verifyState(record.value));
  const kept = filtered(Object.values(dimensions));
  // A saved style stands for all the file's sessions, so no filter can narrow it.
  return style && hasOurTraits(style) && kept.unmatched === 0 ? { ...kept, savedStyle: style } : kept;
}

const hasOurTraits = (style: NonNullable<State["style"]>): style is Style =>
  TRAIT_NAMES.every((name, index) => style.names[index] === name && name in style.traits);

export const isState = (value: unknown): boolean => isObject(value) && value.format === "pcse-state";

/** Puts the file's name before any PcseError from `work`. */
export function inFile<Result>(file: string, work: () => Result): Result {
  try {
    return work();
  } catch (cause) {
    if (!PcseError.is(cause)) throw cause;
    throw new PcseError(cause.code, `${titleOf(file)}: ${cause.message}`, { field: cause.field, cause });
  }
}

/** Scores that name no scorer are the original's, unless one scorer was asked for. */
function scorerOf(scores: ReadyScore[], asked: readonly Scorer[]): Dimension["scorer"] {
  const named = scores.flatMap(({ scorer }) =>
    isObject(scorer) ? [{ name: String(scorer.name), version: String(scorer.version) }] : [],
  );
  const [first] = named;
  const other = named.find(({ name }) => name !== first?.name);
  if (other) {
    throw new PcseError(
      "invalid_input",
      `The scores mix two scorers, ${first?.name} and ${other.name}. Give one scorer's.`,
    );
  }
  return first ?? { name: (asked.length === 1 && asked[0]?.name) || "clarification", version: "unknown" };
}

function toStateSession(score: ReadyScore): StateSession {
  const texts = TEXT_FIELDS.filter((key) => typeof score[key] === "string");
  const counts = COUNT_FIELDS.filter((key) => Number.isInteger(score[key]) && Number(score[key]) >= 0);
  const known = Object.fromEntries([...texts, ...counts].map((key) => [key, score[key]]));
  return { ...known, ratio: score.ratio, session_score: score.session_score };
}
