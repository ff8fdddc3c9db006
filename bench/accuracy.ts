// npm run bench -- accuracy [FOLDER]: the figures of docs/reference/accuracy.md, by nested cross-validation over projects.
import { type Accuracy, evaluate } from "@pcse/core";

/** No text or error of these projects was read while the features were designed. */
const SET_ASIDE = ["b", "n", "o"];

const figure = ({ value, low, high }: Accuracy["f1"]): string =>
  value === null ? "-" : `${value.toFixed(2)} (${low?.toFixed(2)}–${high?.toFixed(2)})`;

function pooled(projects: Accuracy[]): string {
  const sum = (key: "true_positives" | "false_positives" | "false_negatives"): number =>
    projects.reduce((total, project) => total + project[key], 0);
  const [right, raised, missed] = [sum("true_positives"), sum("false_positives"), sum("false_negatives")];
  const shares = [
    right / (right + raised),
    right / (right + missed),
    (2 * right) / (2 * right + raised + missed),
  ];
  return [right + missed, ...shares.map((share) => share.toFixed(3))].join(" | ");
}

const { evaluations } = await evaluate([process.argv[2] ?? "../shared/corpus/sessions"], {
  crossValidate: true,
});
for (const { dimension, overall, rules, projects } of evaluations) {
  console.log(`\n| ${dimension} | labelled | precision | recall | F1 |\n|---|---|---|---|---|`);
  const rows = [...projects, { ...overall, project: "all" }, { ...rules, project: "all, by rules" }];
  for (const { project, true_positives, false_negatives, precision, recall, f1 } of rows) {
    console.log(
      `| ${project} | ${true_positives + false_negatives} | ${[precision, recall, f1].map(figure).join(" | ")} |`,
    );
  }
  console.log(`| all, pooled | ${pooled(projects)} |`);
  console.log(
    `| set aside, pooled | ${pooled(projects.filter(({ project }) => SET_ASIDE.includes(project)))} |`,
  );
}
