// npm run bench -- large-store: what runs all day, on stores of 2,000 and of 20,000 sessions.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { multiplyStore, writeLog } from "./read/many-sessions.ts";
import { compare, inScratchFolder, measure, PCSE, type Run, ratio } from "./read/measure.ts";
import { endless, realExchanges } from "./read/texts.ts";

const ROUNDS = 5;
const SESSIONS = 2000;

await inScratchFolder(async (home) => {
  const exchanges = endless(realExchanges());
  for (let number = 0; number < SESSIONS; number++) writeLog(home, number, exchanges);
  measure(home, PCSE, "scan");
  let newest = 0;
  const sizes: Record<"scan after one session" | "brief", Run[]>[] = [];
  for (const times of [1, 10]) {
    await multiplyStore(home, times);
    console.log(`${times * SESSIONS} sessions, median of ${ROUNDS}`);
    compare(1, {
      "scan with no ledger, once": () => {
        rmSync(join(home, "pcse/ledger.json"));
        writeLog(home, --newest, exchanges);
        return measure(home, PCSE, "scan");
      },
    });
    const runs = compare(ROUNDS, {
      "scan after one session": () => {
        writeLog(home, --newest, exchanges);
        return measure(home, PCSE, "scan");
      },
      "scan with no change": () => measure(home, PCSE, "scan"),
      brief: () => measure(home, PCSE, "brief", "--project", "project-1"),
    });
    compare(1, { "report, once": () => measure(home, PCSE, "report", "--out", join(home, "report.html")) });
    sizes.push(runs);
  }
  for (const name of ["scan after one session", "brief"] as const)
    console.log(`Ratio of wall times, ${name}: ${ratio(sizes[1]?.[name] ?? [], sizes[0]?.[name] ?? [])}`);
});
