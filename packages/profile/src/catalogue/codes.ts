import type { CodeEntry } from "./entries.ts";

const entry = (description: string, statement: string): CodeEntry => ({
  description,
  prompt_instruction: statement,
});

const language = (name: string): CodeEntry => entry(`Replies in ${name}`, `They want replies in ${name}.`);

export const CODES = {
  "STYLE.CONCISE.HIGH": entry("Short answers", "They prefer short, concise answers with no padding."),
  "STYLE.CONCISE.MEDIUM": entry("Answers of moderate length", "They prefer answers of moderate length."),
  "STYLE.CONCISE.LOW": entry("Long, full answers", "They prefer long, full answers to terse ones."),
  "STYLE.DEPTH.HIGH": entry(
    "Deep explanations",
    "They want explanations in depth, with the details and the underlying mechanism.",
  ),
  "STYLE.DEPTH.LOW": entry(
    "Simple, high-level explanations",
    "They want simple, high-level explanations in plain words.",
  ),
  "STYLE.STEPS.HIGH": entry("Step-by-step explanations", "They like things explained step by step."),
  "STYLE.STEPS.LOW": entry("No walk-throughs", "They want the result without a step-by-step walk-through."),
  "STYLE.VISUAL.HIGH": entry("Diagrams and visuals", "They like visual explanations, such as diagrams."),
  "STYLE.VISUAL.LOW": entry("No diagrams", "They prefer words to diagrams and other visuals."),
  "STYLE.EXAMPLES.HIGH": entry("Examples", "They like concrete examples with an explanation."),
  "STYLE.EXAMPLES.LOW": entry("No examples", "They prefer explanations without examples or analogies."),
  "TONE.FORMAL.HIGH": entry("A formal tone", "They prefer a formal, professional tone."),
  "TONE.FORMAL.LOW": entry("A casual tone", "They prefer a casual, conversational tone."),
  "TONE.DIRECT.HIGH": entry(
    "Blunt feedback",
    "They want blunt, honest feedback, with no flattery or apologies.",
  ),
  "TONE.DIRECT.LOW": entry("Gentle feedback", "They prefer gentle, encouraging feedback."),
  "FORMAT.BULLETS.HIGH": entry("Bullet points", "They like answers as bullet points."),
  "FORMAT.BULLETS.LOW": entry("Prose, not bullet points", "They prefer prose paragraphs to bullet points."),
  "FORMAT.TABLES.HIGH": entry("Tables", "They like comparisons and data laid out in tables."),
  "FORMAT.TABLES.LOW": entry("No tables", "They prefer answers without tables."),
  "FORMAT.MARKDOWN.HIGH": entry("Markdown formatting", "They like answers in Markdown, with headings."),
  "FORMAT.MARKDOWN.LOW": entry("Plain text", "They prefer plain text, without Markdown formatting."),
  "FORMAT.EMOJI.HIGH": entry("Emoji", "They like emoji in replies."),
  "FORMAT.EMOJI.LOW": entry("No emoji", "They want no emoji in replies."),
  "FORMAT.CONCLUSION_FIRST.HIGH": entry(
    "The conclusion first",
    "They want the conclusion first, and the reasons after it.",
  ),
  "LANGUAGE.REPLY.ENGLISH": language("English"),
  "LANGUAGE.REPLY.CHINESE": language("Chinese"),
  "LANGUAGE.REPLY.SPANISH": language("Spanish"),
  "LANGUAGE.REPLY.FRENCH": language("French"),
  "LANGUAGE.REPLY.GERMAN": language("German"),
  "LANGUAGE.REPLY.PORTUGUESE": language("Portuguese"),
  "LANGUAGE.REPLY.RUSSIAN": language("Russian"),
  "LANGUAGE.REPLY.JAPANESE": language("Japanese"),
  "LANGUAGE.REPLY.KOREAN": language("Korean"),
  "WORK.ASK_FIRST.HIGH": entry(
    "Ask before acting",
    "They want to be asked first, before changes are made and when something is unclear.",
  ),
  "WORK.ASK_FIRST.LOW": entry(
    "Act without checking in",
    "They prefer that routine steps of a task go ahead without asking for confirmation.",
  ),
  "WORK.SCOPE.HIGH": entry(
    "Related clean-ups are welcome",
    "They welcome refactoring and fixes to related code along the way.",
  ),
  "WORK.SCOPE.LOW": entry("Minimal changes", "They want minimal changes, limited to what they asked for."),
  "WORK.TESTING.HIGH": entry(
    "Tests with every change",
    "They expect tests to be written and run with changes.",
  ),
  "WORK.TESTING.LOW": entry("No tests unless asked", "They want no tests written or run unless they ask."),
} satisfies Record<string, CodeEntry>;

export type ShippedCode = keyof typeof CODES;

/** `STYLE.CONCISE.HIGH` is of the family `STYLE.CONCISE`. Two codes of one family contradict each other. */
export function familyOf(code: string): string {
  const end = code.lastIndexOf(".");
  return end === -1 ? code : code.slice(0, end);
}

/** What a negated request asks for, where that is clear: "not in English" names no other language. */
export function oppositeOf(code: string): string | undefined {
  if (code.endsWith(".HIGH")) return `${familyOf(code)}.LOW`;
  if (code.endsWith(".LOW")) return `${familyOf(code)}.HIGH`;
  return undefined;
}
