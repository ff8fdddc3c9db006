import { LOCAL_USER, type ProjectSummary } from "@pcse/core";
import { counted } from "@pcse/util";
import type { Command } from "commander";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { plain } from "../table.ts";
import { color, print, printJson } from "../terminal.ts";
import { printNext } from "../views/item-view.ts";

const FOLDERS_SHOWN = 3;

const verb = (name: string, summary: string, examples: [string, ...string[]]): Command =>
  defineCommand(name, summary, examples).addOption(configOption()).option("--json", "print JSON");

function printProject({ name, sessions, rules, last_used, folders, merged }: ProjectSummary): void {
  const facts = [
    counted(sessions, "session"),
    rules > 0 && `${counted(rules, "rule")} of its own`,
    last_used && `last on ${last_used.slice(0, "2026-03-01".length)}`,
  ];
  print(`${color.bold(plain(name))}  ${facts.filter(Boolean).join(", ")}`);
  for (const folder of folders.slice(0, FOLDERS_SHOWN)) print(color.dim(`  ${plain(folder)}`));
  if (folders.length > FOLDERS_SHOWN)
    print(color.dim(`  and ${counted(folders.length - FOLDERS_SHOWN, "more folder")}`));
  if (merged.length > 0) print(`  Merged into it: ${plain(merged.join(", "))}`);
}

function printList(projects: ProjectSummary[]): void {
  if (projects.length === 0) {
    print("No project is known yet.");
    printNext([["pcse scan", "read your tools' histories"]]);
    return;
  }
  for (const project of projects) printProject(project);
  if (projects.length === 1) return;
  print();
  printNext([["pcse projects merge NAME... --into NAME", "where several of these are one project"]]);
}

const merge = verb("merge", "Make several projects one, with their sessions and rules", [
  "pcse projects merge shop-old shop-2 --into shop",
])
  .argument("<name...>", 'a name from "pcse projects", its last part, or a folder')
  .requiredOption("--into <name>", "the project that they become, which may be a new name")
  .action((names: string[], _flags, command: Command) => {
    const flags = command.optsWithGlobals<StoreFlags & { into: string }>();
    return withPcse(flags, async (pcse) => {
      const project = await pcse.mergeProjects(LOCAL_USER, { names, into: flags.into });
      if (flags.json) return printJson(project);
      printProject(project);
      print();
      printNext([["pcse projects undo", "take the merge back"]]);
    });
  });

const undo = verb("undo", "Take back the latest merge", ["pcse projects undo", "pcse projects undo shop-old"])
  .argument("[name]", "take back the latest merge that names this project")
  .action((name: string | undefined, _flags, command: Command) => {
    const flags = command.optsWithGlobals<StoreFlags>();
    return withPcse(flags, async (pcse) => {
      const undone = await pcse.undoMerge(LOCAL_USER, name);
      if (flags.json) return printJson(undone);
      print(`Took ${plain(undone.names.join(", "))} out of ${plain(undone.into)} again.`);
    });
  });

export default verb("projects", "List your projects with their folders; merge those that are one", [
  "pcse projects",
  "pcse projects merge shop-old shop-2 --into shop",
])
  .allowExcessArguments()
  .action((flags: StoreFlags, command: Command) => {
    const [unknown] = command.args;
    if (unknown) command.error(`error: unknown command '${plain(unknown)}'. There are: merge, undo`);
    return withPcse(flags, async (pcse) => {
      const projects = await pcse.projects(LOCAL_USER);
      if (flags.json) printJson(projects);
      else printList(projects);
    });
  })
  .addCommand(merge)
  .addCommand(undo);
