import { pcseHome } from "@pcse/hooks";
import { createLlmScorer, createModel, openVerdictFile, readModelSettings } from "@pcse/llm";
import { redact } from "@pcse/text/redact";
import type { Scorer } from "@pcse/types";
import { verdictCachePath } from "../context/location.ts";

/** The scorer `llm`, for the model that the `OPENAI_` variables name. */
export function loadModelScorer(): Scorer {
  const model = createModel(readModelSettings());
  // The warning is printed here, and not by each front end, so that none can leave it out.
  console.warn(
    `The llm scorer sends the text of your conversations to ${model.server} (model ${model.name}), with secrets redacted.`,
  );
  return createLlmScorer(model, { redact, cache: openVerdictFile(verdictCachePath(pcseHome())) });
}
