import { type Briefing, createCompiler } from "@pcse/compiler";
import type { Tool } from "@pcse/hooks";
import type { Config } from "@pcse/profile";
import type { ProfileItem } from "@pcse/types";
import type { Project } from "../memory/projects.ts";
import { instructionsIn } from "./instructions.ts";

type CompileOptions = NonNullable<Parameters<ReturnType<typeof createCompiler>["compile"]>[0]>;

export interface BriefingRequest extends Omit<CompileOptions, "project" | "findings"> {
  project?: Project | undefined;
  /** Without `alreadySaid`, the project's instruction files are read. This narrows them to one agent's. */
  tool?: Tool | undefined;
}

/** The one assembly of a session's briefing, so that `brief`, the hooks' file and the report agree. */
export function createBriefer(
  items: readonly ProfileItem[],
  config: Config,
): (request?: BriefingRequest) => Briefing {
  const compiler = createCompiler(items, config);
  return ({ project, tool, alreadySaid, ...rest } = {}) =>
    compiler.compile({
      ...rest,
      project: project?.name,
      alreadySaid: alreadySaid ?? (project?.folder && instructionsIn(project.folder, tool)),
    });
}
