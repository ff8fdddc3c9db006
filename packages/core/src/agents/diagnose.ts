import { inspectTool, pcseHome, TOOLS, type ToolStatus } from "@pcse/hooks";
import { hookLogPath, readBriefings, readWithholding, standingError } from "@pcse/hooks/internal";
import { messageOf } from "@pcse/util";
import { hasOwnStore, LOCAL_USER } from "../context/location.ts";
import { withOwnStore } from "../open.ts";
import type { Pcse } from "../pcse.ts";
import { type FoundHistory, foundHistories } from "./found-histories.ts";

export interface Diagnosis {
  home: string;
  /** The folders of the local tools' histories. */
  histories: string[];
  /** The histories that were found, by tool. */
  found?: FoundHistory[];
  /** Null where there is none, or it cannot be read. */
  store: { sessions: number; active: number; proposed: number } | null;
  /** How many briefings that have something to say are ready for the start hook. */
  briefings: number;
  withhold_share: number;
  tools: ToolStatus[];
  log: string;
  /** Everything that needs the person, the tools' own problems included. */
  problems: string[];
}

/** Looks over the histories, the store and each tool's hooks. It creates nothing. */
export async function diagnose(): Promise<Diagnosis> {
  const home = pcseHome();
  const tools = TOOLS.map((tool) => inspectTool(tool));
  const problems = tools.flatMap(({ title, problems }) => problems.map((problem) => `${title}: ${problem}`));
  const check = async <Result>(look: () => Result | Promise<Result>): Promise<Result | null> => {
    try {
      return await look();
    } catch (error) {
      problems.push(messageOf(error));
      return null;
    }
  };

  const store = hasOwnStore(home) ? await check(() => withOwnStore(undefined, countStored)) : null;
  const prepared = await check(() => readBriefings(home));
  if (prepared === undefined && tools.some(({ installed }) => installed)) {
    problems.push('No briefing has been prepared. Run "pcse scan".');
  }
  const error = await check(() => standingError(home));
  if (error) problems.push(`A hook logged: ${error} (This clears once a session has ended and been scored.)`);
  const found = (await check(foundHistories)) ?? [];

  return {
    home,
    histories: found.flatMap(({ paths }) => paths),
    found,
    store,
    briefings: prepared?.briefings.filter(({ text }) => text !== "").length ?? 0,
    withhold_share: (await check(() => readWithholding(home)))?.share ?? 0,
    tools,
    log: hookLogPath(home),
    problems,
  };
}

async function countStored(pcse: Pcse): Promise<NonNullable<Diagnosis["store"]>> {
  const items = await pcse.rules(LOCAL_USER);
  const count = (wanted: string): number => items.filter(({ status }) => status === wanted).length;
  return {
    sessions: (await pcse.records(LOCAL_USER)).length,
    active: count("active"),
    proposed: count("proposed"),
  };
}
