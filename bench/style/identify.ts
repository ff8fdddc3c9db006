import { compare } from "@pcse/embedding";
import { fitStyleBaseline, foldStyle } from "@pcse/style/internal";
import type { Person } from "./people.ts";
import { halves } from "./reliability.ts";

/** Whether a person's later half is nearer to their own earlier half than to that of any other candidate. */
export function isRecognised(person: Person, candidates: Person[], everyone: Person[]): boolean {
  const others = everyone.filter((other) => other !== person).map(({ records }) => records);
  const baseline = fitStyleBaseline(others, "without them");
  const later = foldStyle(halves(person.records)[1], baseline);
  const nearness = ({ records }: Person): number => compare(later, foldStyle(halves(records)[0], baseline));
  const own = nearness(person);
  return candidates.every((other) => other === person || nearness(other) < own);
}
