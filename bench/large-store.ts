// npm run bench -- large-store [SESSIONS…]: what runs all day, on stores of 2,000 and of 20,000 sessions.
import { join } from "node:path";
import { sessionWriterOf } from "./read/many-sessions.ts";
import { compare, inScratchFolder, measure, PCSE } from "./read/measure.ts";

const ROUNDS = 3;
const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [2000, 20_000];

await inScratchFolder((home) => {
  const growTo = sessionWriterOf(join(home, ".claude/projects"));
  for (let sessions of sizes.sort((a, b) => a - b)) {
    console.log(`${sessions} sessions, median of ${ROUNDS}`);
    growTo(sessions);
    measure(home, PCSE, "scan");
    compare(ROUNDS, {
      "scan after one session": () => {
        growTo(++sessions);
        return measure(home, PCSE, "scan");
      },
      "scan with no change": () => measure(home, PCSE, "scan"),
      brief: () => measure(home, PCSE, "brief", "--project", "project-1"),
      report: () => measure(home, PCSE, "report", "--out", join(home, "report.html")),
    });
  }
});
