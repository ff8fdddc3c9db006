export type ItemKind = "preference" | "rule" | "routine" | "term";

/** One sentence or clause of the person's that passed the gate. */
export interface Evidence {
  kind: ItemKind;
  /** The index of its exchange in the session. */
  exchange: number;
  /** Where it stands in that message: the first character, and the one after the last. */
  span?: [number, number];
  /** Redacted and short. Empty where it came in a state file without quotes. */
  quote: string;
  /** A hash of the normalised sentence, by which decisions find it again. */
  wording: string;
  /** Hashes of its key phrases, best first, by which paraphrases are grouped. */
  topics?: string[];
  /** Hashes of the runs of sentences that it stands in, by which a template is known. */
  passages?: string[];
  confidence: number;
  /** It was marked as lasting, as by "always" or "from now on". */
  standing?: true;
  /** The Profile Code of a preference. */
  code?: string;
}

/** A message that a model cited for a rule that it drafted, and in which code found the cited words. */
export interface Citation {
  session_id: string;
  exchange_id: string;
  /** ISO 8601. */
  at?: string;
  project?: string;
  /** The sentence that holds the cited words, redacted. Empty where it came in a state file without quotes. */
  quote: string;
  /** The message as the model saw it. */
  message?: string;
  /** The person marked it as lasting, as by "always" or "from now on". */
  lasting?: true;
}

/** What the person decided about an item. It points at the evidence, since items merge and split as more is said. */
export interface Decision {
  /** `propose` records a text that waits for `accept`. `helpful` and `unhelpful` move the strength. */
  action: "accept" | "reject" | "forget" | "add" | "edit" | "propose" | "helpful" | "unhelpful" | "merge";
  /** ISO 8601. */
  at: string;
  item_id: string;
  kind: ItemKind;
  wordings: string[];
  /** Where the item was said: hashed exchange ids, each with a place in the message. */
  exchanges: string[];
  /** The decision also covers any paraphrase that holds one of these topics. */
  topics?: string[];
  /** Wordings that are close to it, but were not part of the item when the person decided. */
  except?: string[];
  code?: string;
  /** Only `accept`, `add`, `edit` and `propose` hold one, and forgetting erases it. */
  text?: string;
  project?: string;
  /** In a `forget` that belongs to no item: hashes that name whole sessions, their exchanges, or texts. */
  erases?: string[];
  /** When it was really made, where `at` had to follow a decision that is dated in the future. */
  made_at?: string;
  /** The person chose `project`, so the item stays there wherever else it is said. */
  pinned?: true;
  /** In a `propose` that a model drafted: the messages that it rests on. Forgetting erases them. */
  cites?: Citation[];
  /** Its place in the model's answer, from 1. */
  rank?: number;
  /** In a `merge`, which is a say on projects and on no item: the projects that become `project`. */
  merged?: string[];
}

/** Something that was learned. It is worked out from the evidence and the decisions, and never stored. */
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
  /** Oldest first. */
  evidence: {
    quote: string;
    session_id: string;
    exchange_id: string;
    at?: string;
    /** The message that the quote is from, where a model cited it. */
    message?: string;
    /** It illustrates the item best, among the quotes that are not its text. */
    best?: boolean;
  }[];
  /** The figure behind a preference that was measured from how the person works, and never said. */
  measured?: string;
  /** A model worded it, in `pcse reflect`. */
  drafted?: true;
  /** It could be read as leave to commit, push or deploy, so it wants a second look before it is accepted. */
  permits_shipping?: true;
  /** The older items that it contradicts and has superseded. */
  history?: { id: string; text: string; at?: string }[];
  /** The ids of active items that it contradicts, and will supersede once it is accepted. */
  replaces?: string[];
}
