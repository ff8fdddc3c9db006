/** How an exchange was opened. In a `machine` turn the person typed nothing. */
export type Via = "prompt" | "command" | "rejection" | "queue" | "machine";

/** What cut into a reply. `asked` means that the assistant used its question tool. */
export type ExchangeEvent = "asked" | "rejected" | "interrupted";

/** One thing that the person typed, and all the visible reply up to the next. */
export interface Exchange {
  /** The source's own id for the person's message. */
  id?: string;
  /** ISO 8601. */
  at?: string;
  /** Defaults to `prompt`. */
  via?: Via;
  user: string;
  assistant: string;
  events?: ExchangeEvent[];
  /** Overrides the `clarification` and `rules` scorers. As in the original, null means false. */
  clarification?: boolean | 0 | 1 | null;
  /** Overrides the `friction` scorer. */
  friction?: boolean;
}

export interface Session {
  session_id?: string;
  /** The tool that wrote it, such as `claude-code`. */
  source?: string;
  model?: string;
  cwd?: string;
  /** The project's name, which is the same across worktrees and machines. */
  project?: string;
  /** ISO 8601. */
  started_at?: string;
  /** A script may have asked it: the tool records a headless run as it does one typed prompt and its answer. */
  maybe_headless?: boolean;
  /** What the person had told the tool to keep in mind in every chat. It is no typed turn. */
  custom_instructions?: string;
  exchanges: Exchange[];
}
