import { catchUp, type Draft, draftBriefing } from "@pcse/core";
import { inspectTool, pcseHome, planInstall, preparedBriefing, type Tool } from "@pcse/hooks";
import { projectOf } from "@pcse/transcripts/project";
import { withPcse } from "../input/with-pcse.ts";
import { warnOfProblems, withProgress } from "../reading.ts";
import { color, print, printJson, printNote, printWarning } from "../terminal.ts";
import { counted } from "../wording.ts";
import { thisProgram } from "./install/program.ts";
import { type ChangeFlags, confirm, defineChangeCommand, showChange } from "./install/settings-change.ts";

export default defineChangeCommand(
  "install",
  "Brief a coding agent at each start and prompt, and score each session",
  ["pcse install claude-code", "pcse install codex --yes"],
).action(async (tool: Tool, { yes, json }: ChangeFlags) => {
  const show = json ? printNote : print;
  const change = planInstall(tool, thisProgram());
  const isNeeded = change.after !== change.before;
  const draft =
    isNeeded && !yes
      ? await withProgress((onProgress) => draftBriefing({ project: process.cwd(), tool, onProgress }))
      : undefined;
  const { text, proposals } = draft?.briefing ?? (await storeBriefing(tool));

  if (isNeeded) show(`${await showChange(change)}\n`);
  show(text ? `${color.bold("A session in this folder would be told:")}\n${text}\n` : NOTHING_YET);
  const changed = isNeeded && (yes === true || (await confirm("Install the hooks?")));
  if (changed) change.apply();
  if (changed && draft) await storeBriefing(tool, draft);

  const { title, installed, installed_by, problems } = inspectTool(tool);
  if (changed) show(`Installed for ${title}. To undo it: pcse uninstall ${tool}`);
  else
    show(isNeeded ? "The settings were not changed." : `Already installed for ${title}, in ${change.path}.`);
  if (changed && tool === "opencode") show("Restart opencode, which loads plugins when it starts.");
  if (installed_by.length > 1)
    show("The plugin is installed too. It leaves these hooks to the settings, so none runs twice.");
  if (proposals > 0 && (changed || !draft))
    show(`To go through ${counted(proposals, "proposal")}: pcse review`);
  if (installed) for (const problem of [...problems, ...caveats()]) printWarning(problem);
  if (json)
    printJson({
      tool,
      path: change.path,
      installed,
      changed,
      briefing: text,
      proposals,
      warnings: change.warnings,
    });
});

const NOTHING_YET =
  "There is nothing to tell a session in this folder yet. The briefing fills as PCSE learns.\n";

/** Scans the history into the store, and gives what the start hook would then give in this folder. */
async function storeBriefing(tool: Tool, draft?: Draft): Promise<{ text: string; proposals: number }> {
  await draft?.keep();
  const { problems } = await withPcse({}, (pcse) =>
    withProgress((onProgress) => catchUp(pcse, undefined, { onProgress })),
  );
  // What the draft met is known to the store by now, but the person has not been told.
  warnOfProblems({ problems: draft ? problems : problems.filter(({ known }) => !known) });
  return preparedBriefing(pcseHome(), projectOf(process.cwd()), tool);
}

function caveats(): string[] {
  if (!process.env.PCSE_DATABASE_URL) return [];
  return [
    "PCSE_DATABASE_URL may hold a password, so it is not written into the hooks. Set it wherever the agent starts.",
  ];
}
