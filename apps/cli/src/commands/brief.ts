import { LOCAL_USER, type ProjectBriefing } from "@pcse/core";
import { openMarkedFile } from "@pcse/hooks";
import type { ProfileItem } from "@pcse/types";
import { InvalidArgumentError, Option } from "commander";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { plain } from "../table.ts";
import { color, print, printJson, printNote } from "../terminal.ts";
import { printHanging } from "../views/item-view.ts";
import { noteUnknownProject } from "../views/project-note.ts";
import { counted } from "../wording.ts";

interface Flags extends StoreFlags {
  task?: string;
  project?: string;
  global?: boolean;
  budget?: number;
  chatgpt?: boolean;
  into?: string;
  explain?: boolean;
}

/** The most that a field of ChatGPT's custom instructions takes. */
const CHATGPT_CHARACTERS = 1500;

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new InvalidArgumentError("Give a whole number, such as 300.");
  return Number(text);
}

export default defineCommand("brief", "Print the briefing that a new session gets", [
  "pcse brief",
  'pcse brief --task "Fix the flaky checkout test" --explain',
  "pcse brief --chatgpt",
  "pcse brief --into AGENTS.md",
])
  .option("--task <text>", "pick what matters to this task")
  .option("--project <name|dir>", "the project (default: the current folder's)")
  .addOption(new Option("--global", "only what holds in every project").conflicts("project"))
  .option("--budget <tokens>", "the most tokens to spend (default: 300)", wholeNumber)
  .option("--chatgpt", "fit ChatGPT's 1,500 characters; global unless --project is given")
  .option("--into <file>", "keep it as one marked block in this file, and leave the rest as it is")
  .option("--explain", "say why each line was taken or left")
  .addOption(configOption())
  .option("--json", "print JSON")
  .action((flags: Flags) =>
    withPcse(flags, async (pcse) => {
      const file = flags.into === undefined ? undefined : openMarkedFile(flags.into);
      const briefing = await pcse.brief(LOCAL_USER, {
        task: flags.task,
        project: flags.project ?? (flags.global || flags.chatgpt ? undefined : process.cwd()),
        budget: flags.budget,
        maxCharacters: flags.chatgpt ? CHATGPT_CHARACTERS : undefined,
        alreadySaid: file?.rest,
      });
      const hasChanged = file?.keep(briefing.text) ?? false;
      if (flags.json) return printJson(briefing);
      if (flags.into !== undefined) print(outcomeOf(flags.into, briefing.text, hasChanged));
      else if (briefing.text) print(briefing.text);
      if (flags.explain) explain(briefing);
      await noteUnknownProject(pcse, flags.project, briefing.project);
      if (briefing.text) return noteProposals(briefing);
      const isScanned = (await pcse.records(LOCAL_USER)).length > 0;
      adviseOnEmpty(briefing, flags, await pcse.rules(LOCAL_USER), isScanned);
    }),
  );

function outcomeOf(path: string, briefing: string, hasChanged: boolean): string {
  if (hasChanged) return briefing ? `Wrote the briefing into ${path}.` : `Took the briefing out of ${path}.`;
  return briefing ? `The briefing in ${path} is up to date.` : `Left ${path} as it was.`;
}

function explain({ lines, tokens, project, task_type }: ProjectBriefing): void {
  const scope = project ? `project ${plain(project)}` : "every project";
  print(color.dim(`\nAbout ${counted(tokens, "token")} · ${scope} · task type: ${plain(task_type)}`));
  for (const isTaken of [true, false]) {
    const some = lines.filter(({ taken }) => taken === isTaken);
    if (some.length > 0) print(`\n${color.bold(isTaken ? "Taken" : "Left out")}`);
    for (const { id, text, why } of some) {
      printHanging(`  ${isTaken ? color.green("+") : color.dim("-")} `, 4, plain(text));
      printHanging("", 4, `${color.dim(`${plain(why)} ·`)} ${color.cyan(plain(id))}`);
    }
  }
}

const waiting = (proposals: number): string =>
  `"pcse review" has ${counted(proposals, "proposal")} waiting for your say.`;

/** Hints go to stderr, so that the briefing can be piped as it is. */
function noteProposals({ proposals }: ProjectBriefing): void {
  if (proposals > 0 && process.stdout.isTTY) printNote(color.dim(`\n${waiting(proposals)}`));
}

function adviseOnEmpty(
  { proposals, project }: ProjectBriefing,
  flags: Flags,
  items: ProfileItem[],
  isScanned: boolean,
): void {
  const hints = proposals > 0 ? [waiting(proposals)] : [];
  const scopes = items.filter(({ status }) => status === "active").map((item) => item.project ?? project);
  const others = [...new Set(scopes)].filter((scope) => scope !== project).join(", ");
  if (others) hints.unshift(`Other projects have rules. Pick one with --project: ${plain(others)}`);
  if (scopes.includes(project) && !flags.explain) hints.unshift("--explain says why each item was left out.");
  if (proposals === 0 && !scopes.includes(project)) {
    hints.push(
      isScanned
        ? 'The scan left no rule to use here. "pcse reflect" has your agent look for rules in your messages.'
        : '"pcse reflect" has your agent draft rules from your histories, and "pcse scan" learns with no model.',
      '"pcse rules add" takes a rule of your own.',
    );
  }
  printNote([`The briefing${project ? ` for ${plain(project)}` : ""} is empty.`, ...hints].join("\n"));
}
