// npm run bench -- read [--runs N] [MEGABYTES…]
// Grows a folder of Claude Code logs to each size, and runs `pcse run`, with and without a store, and ccusage in turn.
import { execFileSync } from "node:child_process";
import { renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { growerOf } from "./read/grow.ts";
import { compare, inScratchFolder, MB, measure, PCSE, type Run, ratio } from "./read/measure.ts";

const CCUSAGE = "ccusage@20.0.24";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: "string", default: "5" } },
});
const sizes = (positionals.length > 0 ? positionals.map(Number) : [100, 1000]).sort((a, b) => a - b);

await inScratchFolder((home) => {
  execFileSync("npm", ["install", "--silent", "--prefix", join(home, "peer"), CCUSAGE]);
  const ccusage = join(home, "peer/node_modules/ccusage/src/cli.js");
  const growTo = growerOf(join(home, ".claude/projects"));
  const [store, aside] = [join(home, "pcse"), join(home, "aside")];
  const withoutStore = (): Run => {
    renameSync(store, aside);
    const run = measure(home, PCSE, "run");
    renameSync(aside, store);
    return run;
  };

  for (const size of sizes) {
    const { bytes, files } = growTo(size * MB);
    console.log(`${(bytes / MB).toFixed(0)} MB in ${files} files, median of ${values.runs}`);
    // The scan also warms the page cache.
    rmSync(store, { recursive: true, force: true });
    compare(1, { "pcse scan, once": () => measure(home, PCSE, "scan") });
    const {
      "pcse run": first,
      "pcse run after a scan": later,
      [CCUSAGE]: theirs,
    } = compare(Number(values.runs), {
      "pcse run": withoutStore,
      "pcse run after a scan": () => measure(home, PCSE, "run"),
      [CCUSAGE]: () => measure(home, ccusage, "claude", "daily", "--offline", "--json"),
    });
    console.log(
      `  Of ccusage's wall time: ${ratio(first, theirs)}, and after a scan ${ratio(later, theirs)}`,
    );
    console.log(`  pcse read: ${/.*\d sessions.*/.exec(first[0]?.stdout ?? "")?.[0].trim()}`);
    console.log(`  ccusage read: ${JSON.parse(theirs[0]?.stdout ?? "").totals.totalTokens} tokens\n`);
  }
});
