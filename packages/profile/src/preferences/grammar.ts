import type { Phrasebook } from "./cue.ts";

/** What the extractor must know of a language. Every pattern reads normalised text. */
export interface Grammar extends PolaritySigns, ScopeSigns, VoiceSigns, SubjectSigns {
  phrasebooks: Phrasebook[];
  /** Makes a phrase match whole words only. */
  whole(phrase: string): string;
  /** Global. */
  clauseBreak: RegExp;
  /** All that may stand beside a cue in a later member of a list, as in "no emoji, tables or headings". */
  listGlue: RegExp;
  /** In a sentence: one negation covers the whole list. */
  alternative: RegExp;
}

/** Whether the person is for a thing or against it. */
export interface PolaritySigns {
  /** Global. Two of them cancel out. */
  negator: RegExp;
  /** Global. It looks like a negation, and is none. */
  falseNegator: RegExp;
  /** Just before a cue: there is too much of it. */
  excess: RegExp;
  /** After a cue: a poor opinion of it. */
  scorn: RegExp;
  /** A whole clause that rejects what the one before it named, as "stop using them". */
  dismissal: RegExp;
  /** A whole clause that asks for more of what the one before it named, as "keep them coming". */
  endorsement: RegExp;
  /** A clause that announces a list of dislikes, as "two pet peeves:". */
  grievance: RegExp;
  /** Before a cue: the assistant keeps doing this, which people say when they want the reverse. */
  complaint: RegExp;
  /** Anywhere in the clause: there is too little of it. */
  shortfall: RegExp;
  /** Between two cues: the second is only what the first is preferred to. */
  comparison: RegExp;
}

/** For how long a wish holds. */
export interface ScopeSigns {
  /** Any sign that a wish is general, such as "I prefer". */
  standing: RegExp;
  /** The plainest of those signs, such as "from now on". */
  lasting: RegExp;
  once: RegExp;
  /** The request is about one particular thing, or an earlier answer. */
  particular: RegExp;
  /** The wording of a brief for one piece of output, as "the response" or "in 4 bullet points". */
  specification: RegExp;
  /** Answers in general, or the assistant's ways, and not the next answer alone. */
  answersAtLarge: RegExp;
  /** Just before a noun: one of them, or a certain one. */
  singular: RegExp;
  /** A request to make or change something. */
  making: RegExp;
}

/** Who speaks, and whether they wish for anything. */
export interface VoiceSigns {
  /** Someone else's wish, a past one or an imagined one. */
  notTheirs: RegExp;
  /** The person takes the word back from someone else, or from the past. */
  theirsAgain: RegExp;
  /** The clause takes no side, or speaks only of one past answer. */
  indifference: RegExp;
  /** A question that asks for facts, not a politely put request. */
  question: RegExp;
  /** The clause asks for something, or gives an opinion. */
  wish: RegExp;
  /** The one who writes, or the assistant. */
  persons: RegExp;
  /** Captures who wants something, or what should be some way. */
  subject: RegExp;
  /** The clause names the two who talk, or their replies, and so cannot be about a text being made. */
  conversation: RegExp;
  /** The person speaks of what they need or how they learn. */
  selfReport: RegExp;
}

/** Whether a cue is about answers or about something else. */
export interface SubjectSigns {
  /** Before a cue: a program or a product is to behave so. */
  otherAgent: RegExp;
  /** Just before a cue: it is the thing to be explained. */
  asksAbout: RegExp;
  answerNoun: RegExp;
  answerVerb: RegExp;
  /** Global. What an answer is about, or when a wish applies. */
  topic: RegExp;
  /** Just before a cue: the topic has ended, and the wish begins. */
  afterTopic: RegExp;
  /** Code, a document or another thing that is being made. */
  artefact: RegExp;
  /** Global. Words for working on anything at all, which make a clause no more specific. */
  generalWork: RegExp;
  /** The words of a text that people do not use when they talk about answers. */
  foreignWords(text: string): string[];
  /** A cue that seldom describes anything but talk, as "jargon", unlike "short". */
  unmistakable: RegExp;
  /** Whether a cue in its clause describes or is part of something other than an answer. */
  belongsElsewhere(before: string, cue: string, after: string): boolean;
}
