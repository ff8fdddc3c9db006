import { labelOf, type ModelDimension, type ModelScorer } from "@pcse/classifier";
import { quote } from "@pcse/text/redact";
import { type Exchange, PcseError, type Scorer, type Session, type Verdict } from "@pcse/types";
import type { Intake } from "../intake/read-paths.ts";
import { loadScorer } from "../scorers/load.ts";
import { type Accuracy, accuracyOf, type Confusion } from "./accuracy.ts";
import { readLabelled } from "./labelled.ts";
import { predict, predictAcrossProjects, projectName } from "./predict.ts";

const QUOTED_CHARACTERS = 160;

export interface EvaluateOptions {
  /** Names, packages or files. The default is the built-in scorer of each dimension that has labels. */
  scorers?: readonly string[];
  /** The labels to measure against. The default is the scorer's name, or else the only kind that there is. */
  dimension?: ModelDimension;
  /** Adjusts the shipped model for each project, on the others, and measures those instead of a scorer. */
  crossValidate?: boolean;
  onFold?: (done: number, total: number) => void;
}

export interface Mistake {
  kind: "false_positive" | "false_negative";
  project: string;
  session_id: string;
  exchange_id: string;
  reason: string;
  /** Redacted: the start of the person's turn, and the end of the reply. */
  user: string;
  assistant: string;
}

export interface Evaluation {
  scorer: string;
  dimension: ModelDimension;
  cross_validated: boolean;
  sessions: number;
  /** How many of the sessions the model was trained on. Unless it is 0, the figures flatter it. */
  sessions_trained_on: number;
  overall: Accuracy;
  /** The accuracy of the scorer `rules` on the same exchanges, for comparison. */
  rules: Accuracy;
  projects: (Accuracy & { project: string; rules: Accuracy })[];
  errors: Mistake[];
}

interface Outcome {
  exchange: Exchange;
  index: number;
  label: boolean;
  verdict: Verdict;
}

function outcomesOf(session: Session, verdicts: Verdict[] | undefined, dimension: ModelDimension): Outcome[] {
  return session.exchanges.flatMap((exchange, index) => {
    const label = labelOf(exchange, dimension);
    const verdict = verdicts?.[index];
    return label === undefined || !verdict ? [] : [{ exchange, index, label, verdict }];
  });
}

function confusionOf(outcomes: Outcome[]): Confusion {
  const count = (label: boolean, score: number): number =>
    outcomes.filter((outcome) => outcome.label === label && outcome.verdict.score === score).length;
  return {
    exchanges: outcomes.length,
    true_positives: count(true, 1),
    false_positives: count(false, 1),
    false_negatives: count(true, 0),
  };
}

async function toMistake(session: Session, { exchange, index, label, verdict }: Outcome): Promise<Mistake> {
  // The reply is redacted before it is cut, or the cut could leave the end of a secret unrecognised.
  const ending = await quote(exchange.assistant.slice(-4000), 8000);
  return {
    kind: label ? "false_negative" : "false_positive",
    project: projectName(session),
    session_id: session.session_id ?? "?",
    exchange_id: exchange.id ?? String(index + 1),
    reason: verdict.reason,
    user: await quote(exchange.user, QUOTED_CHARACTERS),
    assistant: Array.from(ending).slice(-QUOTED_CHARACTERS).join(""),
  };
}

async function compare(
  sessions: readonly Session[],
  verdicts: Verdict[][],
  dimension: ModelDimension,
): Promise<Pick<Evaluation, "sessions" | "overall" | "rules" | "projects" | "errors">> {
  const baseline = await predict(await loadScorer("rules"), sessions);
  const rows: { project: string; own: Confusion; rules: Confusion }[] = [];
  const errors: Mistake[] = [];
  for (const [index, session] of sessions.entries()) {
    const outcomes = outcomesOf(session, verdicts[index], dimension);
    const rules = confusionOf(outcomesOf(session, baseline[index], dimension));
    rows.push({ project: projectName(session), own: confusionOf(outcomes), rules });
    for (const outcome of outcomes) {
      if (outcome.label !== (outcome.verdict.score === 1)) errors.push(await toMistake(session, outcome));
    }
  }
  const measure = (some: typeof rows, side: "own" | "rules"): Accuracy =>
    accuracyOf(some.map((row) => row[side]));
  const projects = [...new Set(rows.map(({ project }) => project))].sort().map((project) => {
    const some = rows.filter((row) => row.project === project);
    return { project, ...measure(some, "own"), rules: measure(some, "rules") };
  });
  return {
    sessions: rows.length,
    overall: measure(rows, "own"),
    rules: measure(rows, "rules"),
    projects,
    errors,
  };
}

async function countTrainedOn(
  scorer: Scorer & Partial<Pick<ModelScorer, "wasTrainedOn">>,
  sessions: readonly Session[],
): Promise<number> {
  return (await Promise.all(sessions.map((session) => scorer.wasTrainedOn?.(session)))).filter(Boolean)
    .length;
}

/** Measures scorers against the labels of the sessions in `paths`. */
export async function evaluate(
  paths: readonly string[],
  options: EvaluateOptions = {},
): Promise<{ evaluations: Evaluation[]; intake: Intake }> {
  const { sessions: all, dimensions, intake } = await readLabelled(paths);
  const { crossValidate = false, onFold } = options;
  const evaluations: Evaluation[] = [];
  for (const spec of options.scorers ?? (options.dimension ? [options.dimension] : dimensions)) {
    const scorer = await loadScorer(spec);
    const dimension = options.dimension ?? dimensionOf(scorer, dimensions);
    const sessions = all.filter(({ exchanges }) =>
      exchanges.some((exchange) => labelOf(exchange, dimension) !== undefined),
    );
    if (sessions.length === 0) {
      throw new PcseError(
        "invalid_input",
        `These sessions have labels for ${dimensions[0]}, but none for ${dimension}.`,
      );
    }
    const verdicts = crossValidate
      ? await predictAcrossProjects(dimension, sessions, onFold)
      : await predict(scorer, sessions);
    evaluations.push({
      scorer: scorer.name,
      dimension,
      cross_validated: crossValidate,
      sessions_trained_on: await countTrainedOn(scorer, sessions),
      ...(await compare(sessions, verdicts, dimension)),
    });
  }
  return { evaluations, intake };
}

function dimensionOf({ name }: Scorer, labelled: readonly ModelDimension[]): ModelDimension {
  if (name === "friction" || name === "clarification") return name;
  if (name === "rules") return "clarification";
  const [only, another] = labelled;
  if (only && !another) return only;
  const message = `No labels are named after the scorer "${name}". Choose some with --dimension friction or --dimension clarification.`;
  throw new PcseError("invalid_input", message);
}
