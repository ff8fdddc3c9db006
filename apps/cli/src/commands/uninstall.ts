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

  const { title, installed } = inspectTool(tool);
  if (changed) show(`Uninstalled from ${title}. What PCSE has learned stays in ${pcseHome()}.`);
  else show(isNeeded ? "The settings were not changed." : `${change.path} has no hooks of PCSE's.`);
  if (json) printJson({ tool, path: change.path, installed, changed });
});
