/** Where a secret lies in a text; `end` is exclusive. */
export interface Span {
  start: number;
  end: number;
}
