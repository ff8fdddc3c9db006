// How often a prompt gets a rule, with each person's labelled rules active:
// npm run bench -- reminders [--held-out] [--no-briefing] [--sample COUNT]
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { createCompiler } from "@pcse/compiler";
import { cuesOf } from "@pcse/compiler/internal";
import { chooseReminders } from "@pcse/compiler/reminders/internal";
import { defaultConfig } from "@pcse/profile";
import { estimateTokens } from "@pcse/text";
import type { ProfileItem } from "@pcse/types";

const SHARED = join(import.meta.dirname, "../../shared");
const HELD_OUT = "r01 r03 r05 r07 r09 r10 r11 r41 r12 r13 r15 r16 r18".split(" ");

interface LabelledRule {
  person: string;
  kind: string;
  rule: string;
}
interface LabelledSession {
  exchanges: { id: string; user?: string; labels?: string[] }[];
}
interface Giving {
  person: string;
  exchange: string;
  prompt: string;
  rule: string;
  isAgain: boolean;
  isFriction: boolean;
}

const { values } = parseArgs({
  options: {
    "held-out": { type: "boolean" },
    "no-briefing": { type: "boolean" },
    sample: { type: "string" },
  },
});
const linesOf = <Line>(path: string): Line[] =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** The labels list a person's best rule first, so the briefing takes them in that order. */
function indexOf(labelled: LabelledRule[]) {
  const items = labelled.map(
    ({ kind, rule }, place): ProfileItem => ({
      id: String(place),
      kind: kind === "term" || kind === "routine" ? kind : "rule",
      text: rule,
      status: "active",
      drafted: true,
      strength: 1 - place / 100,
      times: 0,
      sessions: 0,
      evidence: [],
    }),
  );
  const { lines } = createCompiler(items, defaultConfig).compile();
  return items.map((item) => {
    const { text = "", taken = false } = lines.find(({ id }) => id === item.id) ?? {};
    return {
      rule: item.text,
      line: `- ${text}`,
      cues: cuesOf(item),
      isBriefed: taken && !values["no-briefing"],
    };
  });
}

const labelled = linesOf<LabelledRule>(join(SHARED, "people/rules.jsonl"));
const people = [...new Set(labelled.map(({ person }) => person))].filter(
  (person) => HELD_OUT.includes(person) === Boolean(values["held-out"]),
);
const givings: Giving[] = [];
const totals = { prompts: 0, withRules: 0, tokens: 0, rules: 0, briefed: 0 };
for (const person of people) {
  const rules = indexOf(labelled.filter((rule) => rule.person === person));
  totals.rules += rules.length;
  totals.briefed += rules.filter(({ isBriefed }) => isBriefed).length;
  const file = ["people", "corpus"]
    .map((set) => join(SHARED, set, "sessions", `${person}.jsonl`))
    .find(existsSync);
  for (const { exchanges } of linesOf<LabelledSession>(file ?? person)) {
    const known = new Set(rules.filter(({ isBriefed }) => isBriefed));
    for (const { id, user: prompt, labels = [] } of exchanges) {
      if (!prompt || labels.includes("scripted")) continue;
      const chosen = chooseReminders(prompt, rules, (rule) => known.has(rule));
      totals.prompts++;
      totals.withRules += Number(chosen.length > 0);
      const isFriction = labels.includes("misread") || labels.includes("failure");
      for (const each of chosen) {
        givings.push({ person, exchange: id, prompt, rule: each.rule, isAgain: known.has(each), isFriction });
        totals.tokens += estimateTokens(each.line);
        known.add(each);
      }
    }
  }
}

const again = givings.filter(({ isAgain }) => isAgain);
console.error(
  `${people.length} people with ${totals.rules} rules, ${totals.briefed} of them in the briefing`,
);
console.error(
  `${totals.withRules} of ${totals.prompts} prompts get a rule (${((100 * totals.withRules) / totals.prompts).toFixed(1)}%):`,
  `${givings.length} rules in all, and ${Math.round(totals.tokens / totals.withRules)} tokens for each such prompt`,
);
console.error(
  `${again.length} were given again for a correction; ${again.filter(({ isFriction }) => isFriction).length} of those prompts are labelled friction`,
);

// Exchange ids are hashes, so their order is a random one that every run repeats.
const keyOf = ({ exchange, rule }: Giving): string => `${exchange} ${rule}`;
const sample = givings
  .toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1))
  .slice(0, Number(values.sample ?? 0));
for (const giving of sample) console.log(JSON.stringify(giving));
