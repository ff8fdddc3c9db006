import { describeImpact, type Impact, LOCAL_USER } from "@pcse/core";
import { pcseHome, writeWithholding } from "@pcse/hooks";
import { stripControls } from "@pcse/text";
import { counted } from "@pcse/util";
import { InvalidArgumentError } from "commander";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { clip, fitted, plain, screenWidth, table } from "../table.ts";
import { color, print, printJson } from "../terminal.ts";
import { day, percent } from "../wording.ts";

export default defineCommand("impact", "Show whether the briefings have helped", [
  "pcse impact",
  "pcse impact --withhold 50%",
  "pcse impact --withhold off",
])
  .option(
    "--withhold <share>",
    'from now on give a random share of sessions no briefing, or "off"',
    parseShare,
  )
  .addOption(configOption())
  .option("--json", "print the result as JSON")
  .action(async (flags: StoreFlags & { withhold?: number }) => {
    if (flags.withhold !== undefined) writeWithholding(pcseHome(), flags.withhold);
    const impact = await withPcse(flags, (pcse) => pcse.impact(LOCAL_USER));
    if (flags.json) printJson(impact);
    else print(fitted(flags.withhold === undefined ? render(impact) : withholding(impact)));
  });

function parseShare(text: string): number {
  if (text === "off") return 0;
  const share = text.endsWith("%") ? Number.parseFloat(text) / 100 : Number(text || Number.NaN);
  if (share >= 0 && share < 1) return share;
  throw new InvalidArgumentError('Give a share below 1, such as 0.5 or 50%, or "off".');
}

function render(impact: Impact): string {
  const { observed, randomized } = describeImpact(impact);
  const sections: [string, string[]][] = [
    ["How often you had to say it", counts(impact)],
    ["Written down, and still repeated", impact.still_repeated.flatMap(repeated)],
    ["Given, and still broken", reminders(impact)],
    ["Briefed sessions against the others", sentencesOf(observed)],
    ["Randomized trial", [...sentencesOf(randomized ?? ""), ...withholding(impact).split("\n")]],
  ];
  return sections
    .filter(([, lines]) => lines.length > 0)
    .map(([heading, lines]) => [color.bold(heading), ...lines.map((line) => `  ${line}`)].join("\n"))
    .join("\n\n");
}

function counts({ rules }: Impact): string[] {
  if (rules.length === 0)
    return ['No rule is active yet. Run "pcse review", or "pcse install" for your agent.'];
  const period = ({ times, sessions }: Impact["rules"][number]["before"]): string =>
    `${times} in ${sessions}`;
  return [
    ...table([
      ["before", "after", "active since", "(times said in so many sessions)"].map((cell) => color.dim(cell)),
      ...rules.map(({ before, after, active_since, text }) => [
        period(before),
        period(after),
        day(active_since),
        clip(plain(text), screenWidth() - 40),
      ]),
    ]),
    color.dim("A count, not proof: a rule is picked because it recurred, and would have fallen anyway."),
  ];
}

function repeated({ text, written_in, times, times_since }: Impact["still_repeated"][number]): string[] {
  const detail =
    written_in === "briefing"
      ? `In the briefing, and said ${often(times_since)} in sessions that had it.`
      : `In ${written_in}, and said ${often(times)} in that project (${times_since || "none"} since the file last changed).`;
  return [stripControls(text), color.dim(`  ${stripControls(detail)}`)];
}

function reminders({ reminded = [] }: Impact): string[] {
  if (reminded.length === 0) return [];
  const broken = reminded.filter(({ broken }) => broken > 0);
  const kept = reminded.length - broken.length;
  return [
    ...broken.flatMap(({ text, given, broken, broken_in_sessions }) => [
      stripControls(text),
      color.dim(
        `  Given with ${counted(given, "prompt")}. You corrected the agent on it ${often(broken)}, in ${counted(broken_in_sessions, "session")} that had it.`,
      ),
    ]),
    ...(kept > 0
      ? [
          `${counted(kept, broken.length > 0 ? "other rule" : "rule")} came with a prompt, and no correction followed.`,
        ]
      : []),
    ...(broken.length > 0
      ? [color.dim("Reword such a rule, or enforce it with a linter or a permission.")]
      : []),
  ];
}

function withholding({ withhold_share }: Impact): string {
  return withhold_share > 0
    ? `A random ${percent(withhold_share)} of new sessions get no briefing, and no rules.\nTo stop: pcse impact --withhold off`
    : "Every session is briefed. Only a trial can show cause and effect.\nTo start one: pcse impact --withhold 50%";
}

const often = (times: number): string => (times === 1 ? "once" : `${times} times`);
const sentencesOf = (text: string): string[] => text.split(/(?<=\.) /).filter(Boolean);
