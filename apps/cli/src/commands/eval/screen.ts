import type { Accuracy, Evaluation } from "@pcse/core";
import { clip, plain, screenWidth, table } from "../../table.ts";
import { color } from "../../terminal.ts";
import { counted, thousands } from "../../wording.ts";

function figure({ value, low, high }: Accuracy["f1"]): string {
  return value === null ? "-" : `${value.toFixed(2)} (${low?.toFixed(2)}–${high?.toFixed(2)})`;
}

function row(name: string, accuracy: Accuracy, rules?: Accuracy): string[] {
  return [
    clip(plain(name), 24),
    thousands(accuracy.exchanges),
    thousands(accuracy.true_positives + accuracy.false_negatives),
    ...[accuracy.precision, accuracy.recall, accuracy.f1].map(figure),
    rules?.f1.value?.toFixed(2) ?? "-",
  ];
}

export function flatteryWarning({ scorer, sessions, sessions_trained_on }: Evaluation): string | undefined {
  if (sessions_trained_on === 0) return undefined;
  return (
    `The ${scorer} model was trained on ${thousands(sessions_trained_on)} of these ${counted(sessions, "session")}, ` +
    "so its figures here are too good. Use other sessions."
  );
}

function errorLines({ errors, dimension }: Evaluation, most: number): string[] {
  // Evenly spaced, so that a short list is not all from the first session.
  const count = Math.min(most, errors.length);
  const shown = Array.from(
    { length: count },
    (_, index) => errors[Math.floor((index * errors.length) / count)] ?? [],
  ).flat();
  if (count === 0) return [];
  const lines = shown.flatMap(({ kind, session_id, exchange_id, reason, user, assistant }) => [
    `${kind === "false_positive" ? "false alarm" : "missed"}: session ${session_id}, exchange ${exchange_id}`,
    `  reason: ${reason}`,
    `  person: ${user}`,
    ...(dimension === "clarification"
      ? [
          `  reply:  …${Array.from(assistant)
            .slice(14 - screenWidth())
            .join("")}`,
        ]
      : []),
  ]);
  const heading =
    count < errors.length
      ? `${count} of ${counted(errors.length, "error")} (--errors all lists every one)`
      : counted(count, "error");
  return [
    "",
    color.bold(heading),
    ...lines.map((line) => clip(line.startsWith(" ") ? ` ${plain(line)}` : plain(line), screenWidth())),
  ];
}

export function evaluationLines(evaluation: Evaluation, mostErrors: number): string[] {
  const { scorer, dimension, cross_validated, overall, rules, projects } = evaluation;
  const warning = flatteryWarning(evaluation);
  return [
    color.bold(
      `${plain(scorer)}, against the ${dimension} labels of ${counted(evaluation.sessions, "session")}`,
    ),
    ...(cross_validated
      ? ["Each project is scored by a model that was trained, and given its threshold, without it."]
      : []),
    ...(dimension === "clarification" ? ["From the text alone: the event asked is left out."] : []),
    ...(warning ? [color.yellow(warning)] : []),
    "",
    ...table(
      [
        ["project", "exchanges", "labelled", "precision (95%)", "recall (95%)", "F1 (95%)", "rules F1"],
        ...projects.map((project) => row(project.project, project, project.rules)),
        row("overall", overall, rules),
        row("overall, by rules", rules, rules),
      ],
      "lrrlllr",
    ),
    ...errorLines(evaluation, mostErrors),
  ];
}
