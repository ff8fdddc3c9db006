import { LOCAL_USER, type Pcse } from "@pcse/core";
import { PcseError, type ProfileItem } from "@pcse/types";
import { type Command, Option } from "commander";
import { defineCommand } from "../command.ts";
import { configOption, type StoreFlags, withPcse } from "../input/with-pcse.ts";
import { plain } from "../table.ts";
import { printJson } from "../terminal.ts";
import { noteUnknownProject } from "../views/project-note.ts";
import { printDecided, printDetails, printList } from "./rules/view.ts";

interface Flags extends StoreFlags {
  project?: string;
  only?: string;
  everywhere?: boolean;
  status?: ProfileItem["status"];
}

const ID = 'an id from "pcse rules"; its first four characters will do';

/** The parent command takes any flag that it shares with a verb, wherever it stands. */
const flagsOf = (command: Command): Flags => command.optsWithGlobals();

const verb = (name: string, summary: string, examples: [string, ...string[]]): Command =>
  defineCommand(name, summary, examples).addOption(configOption()).option("--json", "print JSON");

const listing = (command: Command): Command =>
  command
    .option("--project <name|dir>", "only what holds in this project")
    .addOption(new Option("--status <status>", "only these").choices(["active", "proposed", "rejected"]))
    .action(() => {
      const [unknown] = command.args;
      if (unknown)
        command.error(`error: unknown command '${plain(unknown)}'. To see one item: pcse rules show ID`);
      const flags = flagsOf(command);
      return withPcse(flags, async (pcse) => {
        const all = await pcse.rules(LOCAL_USER, { project: flags.project });
        if (flags.json) printJson(all.filter(({ status }) => status === (flags.status ?? status)));
        else printList(all, flags.status, all.length > 0 || (await pcse.records(LOCAL_USER)).length > 0);
      });
    });

/** Runs a verb that gives one item. */
function onOne(
  command: Command,
  act: (pcse: Pcse, flags: Flags) => Promise<ProfileItem>,
  show: (item: ProfileItem, pcse: Pcse) => unknown,
): Promise<unknown> {
  const flags = flagsOf(command);
  return withPcse(flags, async (pcse) => {
    const item = await act(pcse, flags);
    return flags.json ? printJson(item) : show(item, pcse);
  });
}

function deciding(action: "accept" | "reject" | "forget", summary: string): Command {
  return verb(action, summary, [`pcse rules ${action} 3fa8`])
    .argument("<id...>", ID)
    .action((given: string[], _flags, command: Command) =>
      withPcse(flagsOf(command), async (pcse) => {
        // Every id is looked up first, so that a mistyped one changes nothing.
        const named = new Map<string, { id: string; item: ProfileItem }>();
        for (const id of given) {
          const item = await pcse.rule(LOCAL_USER, id).catch((error: unknown) => {
            // Forgetting again changes nothing, and only finishes what a full disk may have left.
            if (action === "forget" && PcseError.is(error) && error.code === "not_found")
              return pcse.decide(LOCAL_USER, { action, id });
            throw error;
          });
          named.set(item.id, { id, item });
        }
        const { only, everywhere } = flagsOf(command);
        const items: ProfileItem[] = [];
        for (const { id, item } of named.values()) {
          const decided = pcse
            .decide(LOCAL_USER, { action, id, scope: everywhere ? null : only })
            .catch((error: unknown) => {
              // Two items can rest on one sentence, and then go together.
              if (action === "forget" && PcseError.is(error) && error.code === "not_found") return item;
              throw error;
            });
          items.push(await decided);
        }
        if (flagsOf(command).json) printJson(items);
        else printDecided(action, items);
      }),
    );
}

const show = verb("show", "Show one item with its quotes and its history", ["pcse rules show 3fa8"])
  .argument("<id>", ID)
  .action(async (id: string, _flags, command: Command) => {
    await onOne(command, (pcse) => pcse.rule(LOCAL_USER, id), printDetails);
  });

const edit = verb("edit", "Reword an item, and accept it", [
  'pcse rules edit 3fa8 "Commit on a feature branch"',
])
  .argument("<id>", ID)
  .argument("<text...>", "its new wording")
  .action(async (id: string, words: string[], _flags, command: Command) => {
    await onOne(
      command,
      (pcse) => pcse.decide(LOCAL_USER, { action: "edit", id, text: words.join(" ") }),
      (item) => printDecided("edit", [item]),
    );
  });

const undo = verb("undo", "Take back the latest accept, reject or edit of an item", ["pcse rules undo 3fa8"])
  .argument("<id>", ID)
  .action(async (id: string, _flags, command: Command) => {
    await onOne(command, (pcse) => pcse.undo(LOCAL_USER, id), printDetails);
  });

const add = verb("add", "Add a rule of your own", [
  'pcse rules add "Ask before adding a dependency"',
  'pcse rules add "Never touch the migrations" --project .',
])
  .argument("<text...>", "the rule")
  .option("--project <name|dir>", "keep it to this project (default: every project)")
  .action(async (words: string[], _flags, command: Command) => {
    await onOne(
      command,
      (pcse, { project }) => pcse.decide(LOCAL_USER, { action: "add", text: words.join(" "), project }),
      async (item, pcse) => {
        printDecided("add", [item]);
        await noteUnknownProject(pcse, flagsOf(command).project, item.project);
      },
    );
  });

export default listing(
  verb("rules", "List what was learned, best first; accept, reject, reword, forget or add", [
    "pcse rules",
    "pcse rules show 3fa8",
    "pcse rules accept 3fa8 91c0",
    'pcse rules add "Ask before adding a dependency"',
  ]).allowExcessArguments(),
)
  .addCommand(listing(verb("list", "The same as bare pcse rules", ["pcse rules list --status rejected"])))
  .addCommand(show)
  .addCommand(
    deciding("accept", "Put items in your briefings")
      .option("--only <name|dir>", "keep them to this project (default: where they were said)")
      .addOption(new Option("--everywhere", "let them hold in every project").conflicts("only")),
  )
  .addCommand(deciding("reject", "Keep items out of your briefings; accept undoes it"))
  .addCommand(deciding("forget", "Erase items and their quotes, and never learn them again"))
  .addCommand(edit)
  .addCommand(undo)
  .addCommand(add);
