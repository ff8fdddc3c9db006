// The start hook beside `node -e 0`, in turns: npm run bench -- hook [RUNS]
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { writeBriefings } from "@pcse/hooks/internal";
import { homeVariables } from "../test/support/scratch.ts";

const RUNS = Number(process.argv[2] ?? 60);
const CLI = join(import.meta.dirname, "../apps/cli/dist/pcse.js");
const SIZES = [
  { projects: 1, starts: 0 },
  { projects: 200, starts: 100_000 },
  { projects: 3000, starts: 100_000 },
];

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

/** A home whose every project has a full briefing of its own, and a folder inside the first one's repository. */
function furnish(root: string, projects: number, starts: number): string {
  const home = homeVariables(root).PCSE_HOME;
  const briefings = Array.from({ length: projects }, (_, index) => ({
    project: `example.com/acme/shop-${index}`,
    text: `- Their rule: run the tests of shop-${index} before each commit.\n`.repeat(20),
  }));
  writeBriefings(home, { briefings, proposals: 0 });
  const start = {
    version: 1,
    at: "2026-03-01T09:00:00.000Z",
    tool: "claude-code",
    briefing: "given",
    fresh: true,
  };
  const line = (index: number): string =>
    `${JSON.stringify({ ...start, session_id: `old-${index}`, transcript_path: join(root, `${index}.jsonl`) })}\n`;
  appendFileSync(
    join(home, "starts.jsonl"),
    Array.from({ length: starts }, (_, index) => line(index)).join(""),
  );

  for (const folder of [".git", "src/cart"]) mkdirSync(join(root, "shop", folder), { recursive: true });
  writeFileSync(
    join(root, "shop/.git/config"),
    '[remote "origin"]\n\turl = git@example.com:acme/shop-0.git\n',
  );
  return join(root, "shop/src/cart");
}

for (const { projects, starts } of SIZES) {
  const root = mkdtempSync(join(tmpdir(), "pcse-bench-"));
  const cwd = furnish(root, projects, starts);
  // Extra certificates slow every start of Node, which would flatter the ratio.
  const env = {
    ...process.env,
    ...homeVariables(root),
    NODE_EXTRA_CA_CERTS: undefined,
    NODE_OPTIONS: undefined,
  };
  const times = { node: [] as number[], hook: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    const input = JSON.stringify({
      session_id: `s${run}`,
      cwd,
      source: "startup",
      transcript_path: join(root, "none"),
    });
    const time = (name: keyof typeof times, args: string[]): string => {
      const begun = performance.now();
      const { stdout } = spawnSync(process.execPath, args, { input, env, encoding: "utf8" });
      times[name].push(performance.now() - begun);
      return stdout;
    };
    time("node", ["-e", "0"]);
    const output = time("hook", [CLI, "hook", "start", "--tool", "claude-code"]);
    if (!output.includes("shop-0")) throw new Error(`The hook gave no briefing: ${output}`);
  }
  rmSync(root, { recursive: true });
  const [node, hook] = [median(times.node), median(times.hook)];
  console.log(
    `${projects} projects, ${starts} earlier starts: hook start ${hook.toFixed(1)} ms, node -e 0 ${node.toFixed(1)} ms,`,
    `ratio ${(hook / node).toFixed(2)} (target 1.5; medians of ${RUNS})`,
  );
}
