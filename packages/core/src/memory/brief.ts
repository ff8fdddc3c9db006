import { type Briefing, createCompiler } from "@pcse/compiler";
import type { Tool } from "@pcse/hooks";
import { extractPreferences } from "@pcse/profile";
import { findingsOf } from "./findings.ts";
import { profileOf, scoredHistory } from "./history.ts";
import { instructionsIn } from "./instructions.ts";
import type { Memory } from "./memory.ts";
import { projectFor } from "./projects.ts";

export interface BriefOptions {
  /** What the person is about to ask. Without it, the strongest items are taken. */
  task?: string | undefined;
  /** A project's name or, for the local user, its folder. Without it, only what holds everywhere is taken. */
  project?: string | undefined;
  /** In tokens; 300 by default. */
  budget?: number | undefined;
  maxCharacters?: number | undefined;
  /** What the model is told anyway. By default, the project's CLAUDE.md and AGENTS.md. */
  alreadySaid?: string | undefined;
  /** Narrows that default to the files that this agent reads. */
  tool?: Tool | undefined;
}

export interface ProjectBriefing extends Briefing {
  project?: string;
  /** How many proposals wait for the person's say. */
  proposals: number;
}

export async function brief(
  memory: Memory,
  userId: string,
  options: BriefOptions = {},
): Promise<ProjectBriefing> {
  const { task, budget, maxCharacters } = options;
  const facts = await memory.store.snapshot(userId);
  const history = scoredHistory(facts.sessions);
  const { items } = profileOf(memory, facts, history);
  const project = projectFor(userId, options.project, history, items);

  const briefing = createCompiler(items, memory.config).compile({
    task,
    current: task ? await extractPreferences(task, memory.config) : undefined,
    project: project?.name,
    budget,
    maxCharacters,
    alreadySaid: options.alreadySaid ?? (project?.folder && instructionsIn(project.folder, options.tool)),
    findings: findingsOf(history),
  });
  const proposals = items.filter(({ status }) => status === "proposed").length;
  return { ...briefing, ...(project && { project: project.name }), proposals };
}
