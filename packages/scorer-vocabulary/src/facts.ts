/** What happened to a term in one exchange. The numbers are stored; where several apply, the highest is kept. */
export const Role = {
  /** The assistant spelled it out unasked. */
  introduced: 0,
  /** The person used it. */
  used: 1,
  /** The person used it, and so did the assistant in the reply before or after. */
  shared: 2,
  /** "X means …" of plain words, which is an explanation only if they are already a term. */
  maybeExplained: 3,
  /** "What is X?" of plain words, likewise. */
  maybeAsked: 4,
  explained: 5,
  personAsked: 6,
  assistantAsked: 7,
} as const;

export type Role = (typeof Role)[keyof typeof Role];

/** A term, by its hash, and what happened to it. */
export type TermUse = [term: number, role: Role];

/** A session's mentions, a list for each exchange. */
export type Facts = TermUse[][];
