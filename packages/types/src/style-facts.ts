/** What a session shows of a style. It holds no text. Each list has one entry for each exchange. */
export interface StyleFacts {
  /** The version of the code that counted these facts. */
  version: string;
  /** How many words of the message were the person's own. */
  words: number[];
  /** What else the message showed, one bit for each thing. */
  marks: number[];
}

/** A word or a phrase that both sides of a session used, and that few other people do. */
export interface TermUse {
  text: string;
  /** The indexes of the exchanges in which the person typed it. */
  exchanges: number[];
}
