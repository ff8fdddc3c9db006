export type ItemKind = "preference" | "rule" | "routine" | "term";

/** One sentence of the person's that passed the gate. */
export interface Evidence {
  kind: ItemKind;
  /** The index of its exchange in the session. */
  exchange: number;
  /** Redacted and short. Empty where it came in a state file without quotes. */
  quote: string;
  /** A hash of the normalised sentence, by which decisions find it again. */
  wording: string;
  confidence: number;
  /** The Profile Code of a preference. */
  code?: string;
}

/** The person's say on an item. It attaches to evidence, since groups merge and split. */
export interface Decision {
  action: "accept" | "reject" | "forget" | "add" | "edit";
  /** ISO 8601. */
  at: string;
  item_id: string;
  kind: ItemKind;
  wordings: string[];
  exchanges: string[];
  code?: string;
  /** The accepted wording. A rejection or a forgetting holds none. */
  text?: string;
  project?: string;
}

/** Something learned: a fold over evidence and decisions. */
export interface ProfileItem {
  id: string;
  kind: ItemKind;
  text: string;
  status: "proposed" | "active" | "rejected";
  code?: string;
  /** Absent where it holds in every project. */
  project?: string;
  /** From 0 to 1. It grows with recurrence and fades with time. */
  strength: number;
  /** How often it was said. */
  times: number;
  /** In how many sessions. */
  sessions: number;
  /** When it was accepted or added, or became active by itself. */
  active_since?: string;
  evidence: { quote: string; session_id: string; exchange_id: string; at?: string }[];
}
