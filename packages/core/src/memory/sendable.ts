import { type Config, refusalOf } from "@pcse/profile";
import { sentences, stripControls } from "@pcse/text";
import { redact } from "@pcse/text/redact";

/** A text as it may be shown or sent: with its secrets redacted, and without the sentences that the gate refuses. */
export async function sendable(text: string, config: Config): Promise<string> {
  // Blanked pastes leave long runs of spaces.
  const compact = stripControls(text)
    .replace(/[^\S\n]+/g, " ")
    .replace(/ ?\n\s*/g, "\n")
    .trim();
  const redacted = await redact(compact);
  if (!(await refusalOf(redacted, config))) return redacted;
  const kept: string[] = [];
  for (const sentence of sentences(redacted)) {
    if (!(await refusalOf(sentence.text, config))) kept.push(sentence.text);
  }
  return kept.join("\n");
}
