// Usage: npm run bench -- rules [--held-out] [--list] [--speed] [PERSON…]
// The mined rules of the development people, or of the held-out ones, against their labelled rules.
import { parseArgs } from "node:util";
import { type Marks, mark, readPeople, summarise } from "./rules/measure.ts";
import { proposalsOf, recordsOf } from "./rules/mine.ts";
import { showSpeed } from "./rules/speed.ts";

const flag = { type: "boolean", default: false } as const;
const { values, positionals } = parseArgs({
  options: { "held-out": flag, list: flag, speed: flag },
  allowPositionals: true,
});
const people = readPeople().filter(({ name, isHeldOut, isMeasured }) =>
  positionals.length > 0 ? positionals.includes(name) : isMeasured && isHeldOut === values["held-out"],
);

if (values.speed) {
  await showSpeed(people);
} else {
  const all: Marks[] = [];
  for (const person of people) {
    const proposals = proposalsOf(await recordsOf(person));
    const marks = mark(proposals, person.rules);
    all.push(marks);
    console.log(`${person.name}: ${summarise([marks])}, ${proposals.length} proposed`);
    for (const [index, { strength, kind, times, sessions, text }] of (values.list
      ? proposals
      : []
    ).entries()) {
      console.log(
        `  ${marks.taken[index] ? "✓" : " "} ${strength.toFixed(2)} ${kind} ${times}/${sessions}: ${text}`,
      );
    }
  }
  console.log(`all: ${summarise(all)}. The targets are 72% and 50%.`);
}
