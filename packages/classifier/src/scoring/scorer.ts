import type { Exchange, Session, SessionScorer, Verdict } from "@pcse/types";
import { explicitLabel, invalid } from "@pcse/types/internal";
import { fingerprint, type Judge, type ModelDimension, type ModelFile } from "../model/model.ts";

export interface ModelScorer extends SessionScorer {
  score(session: Session): Promise<Verdict[]>;
  /** Whether the model was trained on this session, so that its accuracy there would flatter it. */
  wasTrainedOn(session: Session): Promise<boolean>;
}

/** All that the verdicts depend on. */
function inputsOf(exchanges: readonly Exchange[]): unknown[] {
  const inputs: unknown[] = [];
  if (!Array.isArray(exchanges)) throw invalid("exchanges", "a list", exchanges);
  for (const exchange of exchanges) {
    if (typeof exchange?.user !== "string" || typeof exchange.assistant !== "string") {
      throw invalid(
        `exchanges[${exchanges.indexOf(exchange)}]`,
        "an object with the strings user and assistant",
        exchange,
      );
    }
    const { user, assistant, via, events, friction, clarification } = exchange;
    inputs.push(user, assistant, via, events?.join(), friction, clarification);
  }
  return inputs;
}

/** A file of the first version needs none of the networks, and no other needs its features. */
async function loadJudge(dimension: ModelDimension, file: ModelFile | undefined): Promise<Judge> {
  return file?.version === 1
    ? (await import("../v1/judge.ts")).createJudge(dimension, file)
    : (await import("../heads/judge.ts")).createJudge(dimension, file);
}

async function loadFingerprints(file: ModelFile | undefined): Promise<Set<number>> {
  const shipped = file?.version === 1 ? [] : (await import("../weights/trained-on.generated.ts")).default;
  return new Set([...shipped, ...(file?.trained_on ?? [])]);
}

function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

/** A scorer for the model that `load` gives, when it is first needed, or else for the shipped one. */
export function createModelScorer(
  dimension: ModelDimension,
  version: string,
  load?: () => Promise<ModelFile>,
): ModelScorer {
  const file = once(async () => load?.());
  const loadedJudge = once(async () => loadJudge(dimension, await file()));
  const fingerprints = once(async () => loadFingerprints(await file()));
  // Recovery asks friction about a session that it has just judged.
  const judged = new WeakMap<Session, { inputs: unknown[]; verdicts: Verdict[] }>();

  return {
    name: dimension,
    version,
    async score(session) {
      const judge = await loadedJudge();
      const { exchanges } = session;
      const inputs = inputsOf(exchanges);
      let known = judged.get(session);
      if (
        known?.inputs.length !== inputs.length ||
        known.inputs.some((input, index) => input !== inputs[index])
      ) {
        const verdicts = exchanges.map((exchange, index) => {
          const label = explicitLabel(exchange[dimension], `exchanges[${index}].${dimension}`);
          return label === undefined ? judge(exchanges, index) : { score: label, reason: "explicit_label" };
        });
        known = { inputs, verdicts };
        judged.set(session, known);
      }
      return known.verdicts.map((verdict) => ({ ...verdict }));
    },
    wasTrainedOn: async (session) => (await fingerprints()).has(fingerprint(session)),
  };
}
