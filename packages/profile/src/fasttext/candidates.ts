import { familyOf } from "../catalogue/codes.ts";
import type { FastTextSettings } from "../config/config.ts";
import type { Candidate } from "../preferences/candidate.ts";
import { markedScope } from "../preferences/cue.ts";
import type { Passage } from "../preferences/passages.ts";
import { MAKING, NOT_THEIRS } from "../preferences/signs.ts";
import { loadModel, type Predict } from "./engine.ts";
import { codeOfLabel, modelInput } from "./input.ts";

const models = new WeakMap<FastTextSettings, Promise<Predict | undefined>>();

/** What the model finds in each sentence, in the families that the other sources saw nothing of. */
export async function modelCandidates(
  message: string,
  passages: readonly Passage[],
  others: readonly Candidate[],
  settings: FastTextSettings,
): Promise<Candidate[]> {
  if (!models.has(settings)) models.set(settings, loadModel(settings.model_path ?? ""));
  const predict = await models.get(settings);
  if (!predict) return [];

  const found: Candidate[] = [];
  for (const { text, start } of passages) {
    const end = start + text.length;
    // A bag of words cannot tell whose wish it is, what it is about, or for how long it holds.
    if (NOT_THEIRS.test(text) || MAKING.test(text)) continue;
    const scope = markedScope(text);
    const here = others.filter((other) => other.start < end && start < other.end);
    const seen = new Set(here.map(({ code }) => familyOf(code)));
    const typed = message
      .slice(start, end)
      .replace(/./gs, (character, place) => (text[place] === "¤" ? " " : character));

    for (const { label, probability } of predict(
      await modelInput(typed, settings),
      settings.top_k,
      settings.min_confidence,
    )) {
      const code = codeOfLabel(label, settings);
      if (seen.has(familyOf(code))) continue;
      seen.add(familyOf(code));
      found.push({
        code,
        confidence: Math.round(probability * 1e4) / 1e4,
        source: "fasttext",
        start,
        end,
        scope,
      });
    }
  }
  return found;
}
