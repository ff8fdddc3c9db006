import type { Config } from "@pcse/profile";
import { type AlreadySays, readInstructionFile, searchTerms } from "@pcse/profile/internal";
import { estimateTokens } from "@pcse/text";
import type { ProfileItem } from "@pcse/types";
import { invalid } from "@pcse/types/internal";
import type { Briefing, BriefingLine, CompileOptions } from "./briefing.ts";
import { currentRequests, goesAgainst } from "./conflicts.ts";
import { lineOfFinding } from "./findings.ts";
import type { Line } from "./line.ts";
import { Page } from "./page.ts";
import { linesByProject, type ProjectLines } from "./project-lines.ts";
import { byRelevance, type Ranked, rank, type Task, whyTaken } from "./relevance.ts";
import { taskTypes } from "./task-type.ts";

const DEFAULT_BUDGET = 300;
/** A long task is mostly pasted material, and says what it wants at its start or its end. */
const TASK_EDGE = 2000;

export interface Compiler {
  compile(options?: CompileOptions): Briefing;
}

type Leave = (line: Line, why: string) => void;

/** Indexes a profile's active items once, for any number of briefings. */
export function createCompiler(items: readonly ProfileItem[], config: Config): Compiler {
  const linesOf = linesByProject(items, config);
  let instructions: { text: string; says: AlreadySays } | undefined;

  return {
    compile(options = {}) {
      const { budget = DEFAULT_BUDGET, maxCharacters = Infinity, alreadySaid = "" } = options;
      if (!(budget >= 0)) throw invalid("budget", "a number of 0 or more", budget);
      if (!(maxCharacters >= 0)) throw invalid("maxCharacters", "a number of 0 or more", maxCharacters);
      if (alreadySaid && instructions?.text !== alreadySaid) {
        instructions = { text: alreadySaid, says: readInstructionFile(alreadySaid) };
      }

      const stored = linesOf(options.project);
      const task = readTask(options.task, stored, config);
      const left: BriefingLine[] = [];
      const leave: Leave = ({ id, text }, why) => left.push({ id, text, taken: false, why });
      const page = new Page({ budget, maxCharacters }, config);
      const reasons = new Map<Line, string>();

      for (const ranked of rankLines(stored, task, options, config, leave).sort(byRelevance)) {
        const { line, score, isRequested } = ranked;
        let why = page.lacksRoomFor(line);
        if (task && score < config.relevance_rules.min_relevance_score)
          why = "it is not relevant to this task";
        if (!why && alreadySaid && !isRequested && instructions?.says(line.substance, line.code)) {
          why = "the project's instructions already say it";
        }
        if (why) {
          leave(line, why);
        } else {
          page.add(line);
          reasons.set(line, whyTaken(ranked, task));
        }
      }

      const { lines, text } = page.finish();
      const taken = lines.map((line) => ({
        id: line.id,
        text: line.text,
        taken: true,
        why: reasons.get(line) ?? "",
      }));
      return {
        text,
        tokens: estimateTokens(text),
        task_type: task?.types[0] ?? config.relevance_rules.default_task,
        active_profile_codes: lines.flatMap((line) => line.code ?? []),
        lines: [...taken, ...left],
      };
    },
  };
}

function readTask(task = "", stored: ProjectLines, config: Config): Task | undefined {
  if (task.trim() === "") return undefined;
  const text = task.length > 2 * TASK_EDGE ? `${task.slice(0, TASK_EDGE)}\n${task.slice(-TASK_EDGE)}` : task;
  return { types: taskTypes(text, config), matches: stored.search(searchTerms(text)) };
}

/** Scores what is stored, what the current message asks for and the findings, and leaves what cannot be said. */
function rankLines(
  stored: ProjectLines,
  task: Task | undefined,
  options: CompileOptions,
  config: Config,
  leave: Leave,
): Ranked[] {
  const requests = currentRequests(options.current, config);
  const isCurrentFirst = config.gateway_rules.write_policy.current_instruction_overrides_profile;
  const ranked: Ranked[] = [];
  const met = new Set<string>();

  for (const [document, line] of [
    ...stored.lines,
    ...(options.findings ?? []).map(lineOfFinding),
  ].entries()) {
    const request = line.family === undefined ? undefined : requests.get(line.family);
    if (line.barred) {
      leave(line, line.barred);
    } else if (isCurrentFirst && goesAgainst(line, requests)) {
      leave(line, "the current message asks otherwise");
    } else {
      const agrees = request?.line.code === line.code;
      if (request && line.family) met.add(line.family);
      if (request && !agrees) leave(request.line, "the configuration lets the stored preference win");
      ranked.push(rank(line, { task, document, current: agrees ? (request?.weight ?? 0) : 0 }, config));
    }
  }
  for (const [family, { line, weight }] of requests) {
    if (!met.has(family)) ranked.push(rank(line, { task, document: -1, current: weight }, config));
  }
  for (const line of stored.elsewhere) leave(line, "it belongs to another project");
  return ranked;
}
