import { type Config, refusalOf } from "@pcse/profile";
import { observeTerms } from "@pcse/style/internal";
import { readTurn } from "@pcse/text";
import type { Session, TermUse } from "@pcse/types";
import { showsCredential } from "./credentials.ts";

/** A session's candidates for shorthand, less any that stood in a sentence with a secret or a sensitive fact. */
export async function termsIn(session: Session, config: Config): Promise<TermUse[]> {
  const refusals = new Map<string, Promise<string | undefined>>();
  const isRefused = async ({ text, exchanges }: TermUse): Promise<boolean> => {
    const lower = text.toLowerCase();
    for (const index of exchanges) {
      if (showsCredential(text, session.exchanges[index])) return true;
      for (const sentence of readTurn(session.exchanges[index] ?? { user: "" }).sentences) {
        if (!sentence.text.toLowerCase().includes(lower)) continue;
        if (!refusals.has(sentence.text)) refusals.set(sentence.text, refusalOf(sentence.text, config));
        if (await refusals.get(sentence.text)) return true;
      }
    }
    return false;
  };
  const kept: TermUse[] = [];
  for (const term of observeTerms(session)) if (!(await isRefused(term))) kept.push(term);
  return kept;
}
