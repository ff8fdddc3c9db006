import { resolve } from "node:path";
import type { FileContext, Format, RecordReader } from "../../format.ts";
import { nameOf } from "../common/folders.ts";
import { HeldLines } from "../common/held-lines.ts";
import { startOf } from "../common/start-of-file.ts";
import { mainModel, toExchanges } from "../common/steps.ts";
import { withoutConflicts } from "./conflicts.ts";
import { frontOf, isSpecStory } from "./headers.ts";
import { sectionsOf } from "./sections.ts";
import { isEditor, stepsOf } from "./turns.ts";

const HISTORY = ".specstory/history";
const DATED_NAME = /^\d{4}-\d\d-\d\d_\d\d-\d\d/;
/** Cursor names a subagent's chat after the call that started it. */
const SUBAGENT_ID = /^task-/;
const BESIDE_HISTORY = /(^|\/)\.specstory\/(?!history\/)[^/]+\/?$/;

/** The file does not name its project, but lies in it. */
function folderOf(path: string): string | undefined {
  const absolute = path === "" || path === "-" ? "" : resolve(path);
  const end = absolute.replaceAll("\\", "/").lastIndexOf("/.specstory/");
  return end > 0 ? absolute.slice(0, end) : undefined;
}

function open(file: FileContext): RecordReader {
  const lines = new HeldLines();
  return {
    push: (line) => lines.push(String(line)),
    end() {
      const { front, sections } = sectionsOf(withoutConflicts(lines.take()));
      const { tool, id, startedAt } = frontOf(front, nameOf(file.path));
      const isSidechain = sections.length > 0 && sections.every((section) => section.isSidechain);
      if (isSidechain || SUBAGENT_ID.test(id ?? "")) return file.exclude("subagent run");
      const steps = stepsOf(sections, tool, file);
      const exchanges = toExchanges(steps);
      if (exchanges.every(({ via }) => via === "machine")) return file.exclude("empty session");
      file.emit({
        session_id: id,
        model: mainModel(steps),
        cwd: folderOf(file.path),
        started_at: startedAt,
        maybe_headless: isEditor(tool) ? false : undefined,
        exchanges,
      });
    },
  };
}

export const specstory: Format = {
  name: "specstory",
  title: "SpecStory",
  hidesHeadlessRuns: true,
  recognizesText: isSpecStory,
  open,
  inProject: HISTORY,

  // People keep these files in folders of their own too, so on disk their first lines decide, and in an archive their names.
  picks(path) {
    if (!/\.md$/i.test(path)) return false;
    const start = startOf(path);
    return start === undefined
      ? path.includes(`/${HISTORY}/`) || DATED_NAME.test(nameOf(path))
      : isSpecStory(start);
  },

  ignores: (path) => BESIDE_HISTORY.test(path),
};
