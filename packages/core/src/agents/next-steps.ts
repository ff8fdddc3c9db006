// The daily path is reflect, review, install. These say where on it the person stands.
import { inspectTool, pcseHome, TOOLS } from "@pcse/hooks";
import { readBriefings } from "@pcse/hooks/internal";
import type { Decision, SessionRecord } from "@pcse/types";
import { counted } from "@pcse/util";
import { hasOwnStore, LOCAL_USER, ownDatabaseUrl } from "../context/location.ts";
import { isChat } from "../measure/measured-lines.ts";

export interface Standing {
  /** The store holds most of these sessions. */
  is_stored: boolean;
  /** `pcse reflect` has drafted a rule. */
  has_drafts: boolean;
  /** How many wait for `pcse review`. */
  proposals: number;
  /** How briefings reach new sessions: by hooks, by hand into a chat service, or not yet. */
  delivery: "hooks" | "by hand" | "none";
  /** The agent to install hooks in, where the history names one. */
  agent?: string;
}

export interface NextStep {
  command: string;
  purpose: string;
}

/** Enough of the newest sessions to tell whether a history was scanned. */
const SAMPLE = 100;

/** Looks at the store and the agents' settings. It changes nothing, and takes what it cannot read for absent. */
export async function standingOf(
  records: readonly SessionRecord[],
  decisions: readonly Decision[],
): Promise<Standing> {
  const recent = records.slice(-SAMPLE);
  const sessionsWith = (tool: string): number =>
    recent.filter(({ source }) => source?.startsWith(tool)).length;
  const [agent] = TOOLS.filter(sessionsWith).sort((a, b) => sessionsWith(b) - sessionsWith(a));
  const isInstalled = (agent ? [agent] : TOOLS).some((tool) => inspectTool(tool).installed);
  const { stored, proposals } = await inStore(recent).catch(() => ({ stored: 0, proposals: 0 }));
  return {
    is_stored: 2 * stored > recent.length,
    has_drafts: decisions.some(({ cites }) => cites),
    proposals,
    delivery: recent.length > 0 && recent.every(isChat) ? "by hand" : isInstalled ? "hooks" : "none",
    ...(agent && { agent }),
  };
}

async function inStore(records: readonly SessionRecord[]): Promise<{ stored: number; proposals: number }> {
  const home = pcseHome();
  if (!hasOwnStore(home)) return { stored: 0, proposals: 0 };
  const { countStored } = await import("@pcse/store/internal");
  const stored = await countStored(
    ownDatabaseUrl(home),
    LOCAL_USER,
    records.map(({ key }) => key),
  );
  return { stored, proposals: readBriefings(home)?.proposals ?? 0 };
}

/** What is left to do, in order. `path` is how the history would be named on a command line. */
export function nextSteps(standing: Standing, path = ""): NextStep[] {
  const { is_stored, has_drafts, proposals, delivery, agent = "AGENT" } = standing;
  const steps: [isDue: boolean, command: string, purpose: string][] = [
    [!is_stored, `pcse reflect ${path}`, "has your agent draft rules (or, with no model, pcse scan)"],
    [is_stored && !has_drafts, `pcse reflect ${path}`, "has your agent draft rules from your messages"],
    [!is_stored, "pcse review", "lets you accept or reject each rule"],
    [is_stored && proposals > 0, "pcse review", `has ${counted(proposals, "proposal")} waiting for your say`],
    [delivery === "none", `pcse install ${agent}`, "briefs each new session"],
    [delivery === "by hand", "pcse brief --chatgpt", "prints the rules for your custom instructions"],
    [is_stored && delivery === "hooks", "pcse brief", "shows what your next session will be told"],
    [is_stored && delivery === "hooks", "pcse impact", "shows whether it helps"],
  ];
  return steps.flatMap(([isDue, command, purpose]) => (isDue ? [{ command: command.trim(), purpose }] : []));
}
