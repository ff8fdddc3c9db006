// The prompt hook with 200 rules beside `node -e 0`, in turns: npm run bench -- prompt-hook [RUNS]
import { spawnSync } from "node:child_process";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { cuesOf } from "@pcse/compiler/internal";
import { writeBriefings } from "@pcse/hooks/internal";
import { homeVariables } from "../test/support/scratch.ts";

const RUNS = Number(process.argv[2] ?? 60);
const CLI = join(import.meta.dirname, "../apps/cli/dist/pcse.js");
const PLUGIN = join(import.meta.dirname, "../plugins/pcse/scripts/pcse.cjs");
const TRACE = "    at total (/srv/shop/src/cart.js:10:5)\n".repeat(5000);
const CASES = [
  {
    name: "no rule",
    tool: "claude-code",
    prompt: "Why does the cart page flicker on a slow phone?",
    gives: false,
  },
  { name: "a rule", tool: "claude-code", prompt: "Rename widget7 to gadget7, then commit", gives: true },
  {
    name: "a correction",
    tool: "codex",
    prompt: "No, I told you to keep widget7 and gadget7 apart",
    gives: true,
  },
  { name: "a 200 kB paste", tool: "gemini", prompt: `${TRACE}\nFix widget7 and gadget7`, gives: true },
  { name: "a rule, through the plugin", tool: undefined, prompt: "Rename widget7 to gadget7", gives: true },
];

const median = (values: number[]): number =>
  values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;

const root = mkdtempSync(join(tmpdir(), "pcse-bench-"));
// Extra certificates slow every start of Node, which would flatter the ratio.
const env = {
  ...process.env,
  ...homeVariables(root),
  NODE_EXTRA_CA_CERTS: undefined,
  NODE_OPTIONS: undefined,
};
const rules = Array.from({ length: 200 }, (_, index) => {
  const text = `Keep widget${index} apart from gadget${index}, and check the supplier feed before each release`;
  return { id: String(index), line: `- Their rule: ${text}`, cues: cuesOf({ kind: "rule", text }) };
});
const briefing = rules
  .slice(-10)
  .map(({ line }) => line)
  .join("\n");
writeBriefings(env.PCSE_HOME, {
  briefings: [{ text: briefing }],
  rules: [{ of: null, rules }],
  proposals: 0,
});
const cwd = join(root, "shop");
mkdirSync(join(cwd, ".git"), { recursive: true });
appendFileSync(join(cwd, ".git/config"), '[remote "origin"]\n\turl = git@example.com:acme/shop.git\n');

for (const { name, tool, prompt, gives } of CASES) {
  const times = { node: [] as number[], hook: [] as number[] };
  for (let run = 0; run < RUNS; run++) {
    const input = JSON.stringify({
      session_id: `${name}-${run}`,
      cwd,
      prompt,
      transcript_path: join(root, "none"),
    });
    const time = (which: keyof typeof times, args: string[]): string => {
      const begun = performance.now();
      const { stdout } = spawnSync(process.execPath, args, { input, env, encoding: "utf8" });
      times[which].push(performance.now() - begun);
      return stdout;
    };
    time("node", ["-e", "0"]);
    const output = time("hook", tool ? [CLI, "hook", "prompt", "--tool", tool] : [PLUGIN, "hook", "prompt"]);
    if (output.includes("widget7 ") !== gives)
      throw new Error(`The hook gave the wrong answer for ${name}: ${output}`);
  }
  const [node, hook] = [median(times.node), median(times.hook)];
  console.log(
    `${name}: hook prompt ${hook.toFixed(1)} ms, node -e 0 ${node.toFixed(1)} ms,`,
    `ratio ${(hook / node).toFixed(2)} (target 2; medians of ${RUNS})`,
  );
}
rmSync(root, { recursive: true });
