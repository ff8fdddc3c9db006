import type { Exchange, Session, SessionScorer, Verdict } from "@pcse/types";
import { invalid } from "@pcse/types/internal";
import { judgeClarification } from "../v1/clarification.ts";
import { judgeFriction } from "../v1/friction.ts";
import { decodeModel, type Model } from "../v1/model.ts";
import { fingerprint, type ModelDimension, type ModelFile } from "./model.ts";

const JUDGES = { friction: judgeFriction, clarification: judgeClarification };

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

/** A scorer for a model. `load` runs when it is first needed. */
export function createModelScorer(
  dimension: ModelDimension,
  version: string,
  load: () => Promise<ModelFile>,
): ModelScorer {
  let loading: Promise<{ model: Model; trainedOn: Set<number> }> | undefined;
  const loaded = (): NonNullable<typeof loading> => {
    loading ??= load().then((file) => ({ model: decodeModel(file), trainedOn: new Set(file.trained_on) }));
    return loading;
  };
  // Recovery asks friction about a session that it has just judged.
  const judged = new WeakMap<Session, { inputs: unknown[]; verdicts: Verdict[] }>();

  return {
    name: dimension,
    version,
    async score(session) {
      const { model } = await loaded();
      const { exchanges } = session;
      const inputs = inputsOf(exchanges);
      let known = judged.get(session);
      if (
        known?.inputs.length !== inputs.length ||
        known.inputs.some((input, index) => input !== inputs[index])
      ) {
        known = { inputs, verdicts: exchanges.map((_, index) => JUDGES[dimension](model, exchanges, index)) };
        judged.set(session, known);
      }
      return known.verdicts.map((verdict) => ({ ...verdict }));
    },
    wasTrainedOn: async (session) => (await loaded()).trainedOn.has(fingerprint(session)),
  };
}
