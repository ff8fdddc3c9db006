import { inspectTool, pcseHome, planUninstall, type Tool } from "@pcse/hooks";
import { print, printJson, printNote } from "../terminal.ts";
import { type ChangeFlags, confirm, defineChangeCommand, showChange } from "./install/settings-change.ts";

export default defineChangeCommand("uninstall", "Take PCSE's hooks out of a coding agent's settings", [
  "pcse uninstall claude-code",
]).action(async (tool: Tool, { yes, json }: ChangeFlags) => {
  const show = json ? printNote : print;
  const change = planUninstall(tool);
  const isNeeded = change.after !== change.before;

  if (isNeeded) show(`${await showChange(change)}\n`);
  const changed = isNeeded && (yes === true || (await confirm("Remove the hooks?")));
  if (changed) change.apply();

  const { title, installed, installed_by } = inspectTool(tool);
  if (changed) show(`Uninstalled from ${title}. What PCSE has learned stays in ${pcseHome()}.`);
  else show(isNeeded ? "The settings were not changed." : `${change.path} has no hooks of PCSE's.`);
  if (changed && tool === "codex" && countEmptyGroups(change.after) > countEmptyGroups(change.before)) {
    show("An empty group stays in our hook's place: Codex trusts your later hooks by their position.");
  }
  if (installed_by.includes("plugin"))
    show("The plugin still runs the hooks. To remove it: claude plugin uninstall pcse");
  if (json) printJson({ tool, path: change.path, installed, changed, warnings: change.warnings });
});

const countEmptyGroups = (settings = ""): number => settings.split('{"hooks":[]}').length;
