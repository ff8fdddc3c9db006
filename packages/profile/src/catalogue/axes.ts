import type { Axis } from "./entries.ts";

const axis = (description: string, family: string): Axis => ({
  description,
  range: [0, 1],
  low: `${family}.LOW`,
  medium: `${family}.MEDIUM`,
  high: `${family}.HIGH`,
});

export const AXES: Record<string, Axis> = {
  concise: axis("How short an answer is", "STYLE.CONCISE"),
  depth: axis("How deep an explanation goes", "STYLE.DEPTH"),
  steps: axis("Whether an explanation goes step by step", "STYLE.STEPS"),
  visual: axis("The use of diagrams", "STYLE.VISUAL"),
  examples: axis("The use of examples", "STYLE.EXAMPLES"),
  formal: axis("How formal the tone is", "TONE.FORMAL"),
  direct: axis("How blunt feedback is", "TONE.DIRECT"),
  bullets: axis("Bullet points or prose", "FORMAT.BULLETS"),
  tables: axis("The use of tables", "FORMAT.TABLES"),
  markdown: axis("Markdown or plain text", "FORMAT.MARKDOWN"),
  emoji: axis("The use of emoji", "FORMAT.EMOJI"),
  conclusion_first: axis("Whether the conclusion comes first", "FORMAT.CONCLUSION_FIRST"),
  language: {
    description: "The language of replies, from English to Chinese",
    range: [0, 1],
    low: "LANGUAGE.REPLY.ENGLISH",
    medium: "Either",
    high: "LANGUAGE.REPLY.CHINESE",
  },
  ask_first: axis("Asking first or acting", "WORK.ASK_FIRST"),
  scope: axis("How far a change may reach", "WORK.SCOPE"),
  testing: axis("Whether changes come with tests", "WORK.TESTING"),
};
