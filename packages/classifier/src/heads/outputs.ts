// What the outputs of the network of turns mean, in order. A class's score is its log-odds against a turn of no class.

/** Kinds of phrase that a reason can name, most telling first. The networks learn to find them beside their task. */
export const TURN_PHRASES = [
  "a flat no",
  "says it is wrong",
  "restates the request",
  "asks why it did that",
  "points out an omission",
  "asks to undo",
  "calls a halt",
  "says it is too much or too little",
  "says it does not work",
  "says it is still so",
  "reports a failing check",
  "reports an error",
  "cannot see the result",
  "a prohibition",
  "offers a replacement",
  "says what it should be",
  "asks to take something out",
  "a reservation",
  "names a fault",
  "holds error output",
] as const;

export const REACTION_PHRASES = [
  "the reply concedes",
  "the reply apologises",
  "the reply credits the catch",
  "the reply grants the point",
  "the reply diagnoses",
] as const;

export const TURN_OUTPUTS = [
  "misread",
  "failure",
  "explores",
  "user_clarifies",
  ...TURN_PHRASES,
  ...REACTION_PHRASES,
] as const;
