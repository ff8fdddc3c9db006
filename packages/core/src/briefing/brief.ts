import type { Briefing } from "@pcse/compiler";
import type { Tool } from "@pcse/hooks";
import { extractPreferences } from "@pcse/profile";
import type { Context } from "../context/context.ts";
import { projectFor } from "../memory/projects.ts";
import { createBriefer } from "./assemble.ts";
import { currentOutline, type Outline } from "./outline.ts";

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
  /** How many proposals wait for the person to accept or reject them. */
  proposals: number;
}

export async function brief(
  context: Context,
  userId: string,
  options: BriefOptions = {},
): Promise<ProjectBriefing> {
  return briefFrom(context, userId, await currentOutline(context, userId), options);
}

export async function briefFrom(
  context: Context,
  userId: string,
  { items, workplaces, scopes, names, proposals }: Outline,
  options: BriefOptions,
): Promise<ProjectBriefing> {
  const { task, budget, maxCharacters, alreadySaid, tool } = options;
  const project = projectFor(userId, options.project, workplaces, scopes, names);

  const briefing = createBriefer(
    items,
    context.config,
  )({
    task,
    current: task ? await extractPreferences(task, context.config) : undefined,
    project,
    budget,
    maxCharacters,
    alreadySaid,
    tool,
  });
  return { ...briefing, ...(project && { project: project.name }), proposals };
}
