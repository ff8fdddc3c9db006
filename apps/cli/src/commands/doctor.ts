import { type Diagnosis, diagnose } from "@pcse/core";
import type { ToolStatus } from "@pcse/hooks";
import { stripControls } from "@pcse/text";
import { defineCommand } from "../command.ts";
import { color, print, printJson } from "../terminal.ts";
import { counted, percent } from "../wording.ts";

const NAMED_PLACES = 2;
const UNITS = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
] as const;

export default defineCommand(
  "doctor",
  "Say what was found, what is installed, and when each hook last fired",
  ["pcse doctor"],
)
  .option("--json", "print the result as JSON")
  .action(async ({ json }: { json?: boolean }) => {
    const diagnosis = await diagnose();
    if (json) printJson(diagnosis);
    else print(render(diagnosis));
    if (diagnosis.problems.length > 0) process.exitCode = 1;
  });

function render({
  home,
  found = [],
  store,
  briefings,
  withhold_share,
  tools,
  log,
  problems,
}: Diagnosis): string {
  const row = (label: string, text: string): string => `${color.bold(label.padEnd(13))}${text}`;
  const withheld = withhold_share > 0 ? `; withheld from ${percent(withhold_share)} of sessions` : "";
  return [
    row("Home", home),
    row("Histories", found.map(describeHistory).join(`\n${" ".repeat(13)}`) || "none found"),
    row(
      "Store",
      store
        ? `sessions: ${store.sessions}, active rules: ${store.active}, proposals: ${store.proposed}`
        : "none in use",
    ),
    row("Briefings", `${briefings} ready${withheld}`),
    row("Log", log),
    "",
    ...tools.flatMap((status) =>
      describeTool(status).map((line, index) => row(index ? "" : status.title, line)),
    ),
    "",
    ...(problems.length === 0 ? [color.green("No problems found.")] : []),
    ...problems.map((problem) => `${color.red("problem:")} ${stripControls(problem)}`),
  ].join("\n");
}

/** An editor has a folder for each workspace, so only the first few are named. */
function describeHistory({ title, paths, files }: NonNullable<Diagnosis["found"]>[number]): string {
  const named = paths.slice(0, NAMED_PLACES).map((path) => stripControls(path));
  const more =
    paths.length > named.length ? ` and ${counted(paths.length - named.length, "more place")}` : "";
  return `${title}: ${counted(files, "file")} in ${named.join(", ")}${more}`;
}

function describeTool(status: ToolStatus): string[] {
  const { tool, found, installed, installed_by, settings_path, last_start, last_prompt, last_end } = status;
  if (!installed) return [found ? `no hooks yet (pcse install ${tool})` : color.dim("not found")];
  const places = installed_by.map((way) => (way === "plugin" ? "as a plugin" : `in ${settings_path}`));
  const prompt = tool === "cursor" ? "" : `last prompt: ${ago(last_prompt)}; `;
  return [
    `installed ${places.join(" and ")}${places.length > 1 ? " (each hook still runs once)" : ""}`,
    `last start: ${ago(last_start)}; ${prompt}last end: ${ago(last_end)}`,
    ...(tool === "codex" ? [color.dim("Codex ends a session about a minute after you quit it.")] : []),
    ...status.suggestions,
  ];
}

function ago(time: string | null): string {
  if (time === null) return "never";
  const elapsed = Date.now() - Date.parse(time);
  const unit = UNITS.find(([, length]) => elapsed >= length);
  return unit
    ? new Intl.RelativeTimeFormat("en").format(-Math.floor(elapsed / unit[1]), unit[0])
    : "just now";
}
