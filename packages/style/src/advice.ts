// The fixed catalogue of what a briefing may say of a style. No line gives leave to commit, push or deploy.
import type { MeasuredTrait, Style } from "./style.ts";
import { TRAITS, type TraitName } from "./traits.ts";
import { amount, fraction } from "./wording.ts";

export interface Advice {
  /** Stable, since a rejection rests on it. */
  name: string;
  text: string;
  /** The figure behind it. */
  support: string;
}

interface Entry {
  trait: TraitName;
  place: "low" | "high";
  /** The value must also be this far out, or the words would claim too much. */
  beyond: number;
  /** Lines on one subject would say much the same, so only the first is given. */
  subject?: string;
  text(value: number): string;
}

/** With less, a style is that of one task. */
const FEWEST = { sessions: 5, messages: 50 };

const about = (value: number): number => (value < 12 ? Math.round(value) : Math.round(value / 5) * 5);

/** Those that change most of what an agent does come first. */
export const ADVICE: Readonly<Record<string, Entry>> = {
  explores: {
    trait: "explores",
    place: "high",
    beyond: 0.3,
    text: (share) =>
      `About ${fraction(share)} of their messages want an answer or a plan, and no edit. When they ask a question, answer it and wait.`,
  },
  other_language: {
    trait: "other_language",
    place: "high",
    beyond: 0.5,
    text: () =>
      "They mostly write in a language other than English. Answer in that language, even after English logs or code.",
  },
  steers: {
    trait: "steers",
    place: "high",
    beyond: 0.15,
    text: (share) =>
      `They cut in on about ${fraction(share)} of the turns. Before a large step, say in a line what it will be.`,
  },
  go_aheads: {
    trait: "go_aheads",
    place: "high",
    beyond: 0.15,
    text: (share) =>
      `About ${fraction(share)} of their replies are a bare go-ahead. Within an agreed task, go on through edits and checks without pausing; what is shared or hard to undo still needs their word.`,
  },
  terse: {
    trait: "message_words",
    place: "low",
    beyond: 7,
    subject: "length",
    text: (words) =>
      `They write about ${about(words)} words a message. Work out what a short one refers to from the last turn and the code, before asking.`,
  },
  thorough: {
    trait: "message_words",
    place: "high",
    beyond: 25,
    subject: "length",
    text: (words) =>
      `They write long messages, of about ${about(words)} words. Check that each point in one is dealt with before finishing.`,
  },
  executes: {
    trait: "explores",
    place: "low",
    beyond: 0.1,
    text: () =>
      "They seldom ask for options or opinions. Make the edit that they ask for, and keep discussion short.",
  },
  asks_why: {
    trait: "asks_why",
    place: "high",
    beyond: 0.15,
    text: (share) =>
      `About ${fraction(share)} of their messages ask why or how something works. Give the reason along with a change.`,
  },
  opens_briefly: {
    trait: "opening_words",
    place: "low",
    beyond: 10,
    subject: "length",
    text: (words) =>
      `They open a session with about ${about(words)} words. Look at the project's recent changes for the context, before asking for it.`,
  },
  pastes: {
    trait: "pastes",
    place: "high",
    beyond: 0.2,
    text: (share) =>
      `About ${fraction(share)} of their messages hold pasted output or plans. Start from what is pasted, rather than gathering it again.`,
  },
  tentative: {
    trait: "tentative",
    place: "high",
    beyond: 0.15,
    text: () =>
      'They often put an idea with "maybe" or "I think". Weigh such an idea, and say so if another way is better.',
  },
  steps_away: {
    trait: "minutes_between",
    place: "high",
    beyond: 8,
    text: (minutes) =>
      `About ${about(minutes)} minutes pass between their messages. End a turn with a short summary that makes sense to someone coming back.`,
  },
};

/** What an agent could do about the ways in which this style is clearly unlike most. */
export function adviceFor({ traits, sessions, messages }: Style): Advice[] {
  if (sessions < FEWEST.sessions || messages < FEWEST.messages) return [];
  const subjects = new Set<string>();
  return Object.entries(ADVICE).flatMap(([name, entry]) => {
    const trait = traits[entry.trait];
    const { subject = name } = entry;
    if (trait.value === null || !applies(entry, trait) || subjects.has(subject)) return [];
    subjects.add(subject);
    const { value, usual, unit } = trait;
    const support = `${TRAITS[entry.trait].label.toLowerCase()}: ${amount(value, unit)}, where ${amount(usual, unit)} is usual`;
    return [{ name, text: entry.text(value), support }];
  });
}

function applies({ place, beyond }: Entry, trait: MeasuredTrait): boolean {
  return trait.place === place && (place === "high" ? trait.value >= beyond : trait.value <= beyond);
}
