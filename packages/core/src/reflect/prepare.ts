import { judgeSentence } from "@pcse/classifier/internal";
import { buildPacket, type Known, type Packet } from "@pcse/reflect";
import type { Problem } from "@pcse/transcripts";
import { type Decision, PcseError, type ProfileItem, type SessionRecord } from "@pcse/types";
import { instructionsIn } from "../briefing/instructions.ts";
import type { Context } from "../context/context.ts";
import { LOCAL_USER } from "../context/location.ts";
import { sharedTerms } from "../measure/portrait.ts";
import { namesIn, profileOf } from "../memory/history.ts";
import { knownProjects, projectFor } from "../memory/projects.ts";
import { readAheadFor } from "../memory/read-ahead.ts";
import { type HistorySource, readHistory } from "./history.ts";
import { READ_BY_MODEL, receiptFor } from "./receipts.ts";
import { sendableSentences, turnsOf } from "./turns.ts";

export interface PacketOptions extends HistorySource {
  /** Only the sessions of this project, by its name or folder. */
  project?: string | undefined;
  /** In tokens; 30,000 by default. */
  budget?: number | undefined;
}

export interface PreparedPacket {
  packet: Packet;
  /** How many sessions each tool wrote, of those that the packet draws on. */
  sources: Record<string, number>;
  /** Files that could not be read, in whole or in part. */
  problems: Problem[];
}

/** Only the busiest projects' instruction files are worth their room. */
const MOST_PROJECTS = 5;

/** Reads the history and builds the packet. It stores and sends nothing. */
export async function preparePacket(
  context: Context,
  userId: string,
  options: PacketOptions = {},
): Promise<PreparedPacket> {
  const facts = await context.store.snapshot(userId);
  const { items } = profileOf(context, facts);
  const { sessions: all, problems, readAhead } = await readHistory(context, userId, facts, options);
  const everywhere = all.map(({ record }) => record);
  const project = projectFor(userId, options.project, everywhere, items, namesIn(facts))?.name;
  const sessions = all.filter(({ record }) => project === undefined || record.project === project);
  const turns = await turnsOf(sessions, { decisions: facts.decisions, config: context.config });
  if (turns.length === 0) throw nothingTyped(project, all.length);

  const records = sessions.map(({ record }) => record);
  const readsFiles = userId === LOCAL_USER && !options.sessions;
  const read = new Set(await context.store.receipts(userId, READ_BY_MODEL));
  const packet = buildPacket({
    turns: turns.map((turn) => ({ ...turn, seen: read.has(receiptFor(turn)) })),
    known: {
      ...knownRules(items, project),
      // A term that none of these messages holds came from one that may not be sent.
      terms: sharedTerms(records)
        .map(({ text }) => text)
        .filter((term) => turns.some(({ text }) => text.toLowerCase().includes(term.toLowerCase()))),
      instructions: readsFiles ? await instructionsOf(records, facts.decisions, context) : [],
    },
    budget: options.budget,
    weigh: (sentence) => judgeSentence(sentence).practice,
  });

  const included = new Set(packet.messages.map(({ session_id }) => session_id));
  const sources: PreparedPacket["sources"] = Object.create(null);
  for (const { session_id, source } of records) {
    if (source && included.has(session_id)) sources[source] = (sources[source] ?? 0) + 1;
  }
  const prepared = { packet, sources: { ...sources }, problems };
  if (readAhead) readAheadFor.set(prepared, readAhead);
  return prepared;
}

function nothingTyped(project: string | undefined, sessions: number): PcseError {
  const message =
    project !== undefined && sessions > 0
      ? `No message belongs to the project ${project}. "pcse projects" lists those that there are.`
      : "No typed message was found to reflect on. Name a history file, an export, or a folder of them.";
  return new PcseError("not_found", message);
}

/** A mined proposal is not named, since a draft is to take its place. */
function knownRules(items: readonly ProfileItem[], project: string | undefined): Known {
  const here = items.filter(
    (item) => !item.measured && (!project || !item.project || item.project === project),
  );
  return {
    rules: here
      .filter(({ status, drafted }) => status === "active" || (drafted && status === "proposed"))
      .map(({ text }) => text),
    rejected: here.filter(({ status }) => status === "rejected").map(({ text }) => text),
  };
}

async function instructionsOf(
  records: readonly SessionRecord[],
  decisions: readonly Decision[],
  { config }: Context,
): Promise<NonNullable<Known["instructions"]>> {
  const counts = new Map<string | undefined, number>();
  for (const { project } of records) counts.set(project, (counts.get(project) ?? 0) + 1);
  const busiest = knownProjects(records, [])
    .flatMap(({ name, folder }) => (folder ? [{ name, folder }] : []))
    .sort((a, b) => (counts.get(b.name) ?? 0) - (counts.get(a.name) ?? 0))
    .slice(0, MOST_PROJECTS);
  return Promise.all(
    busiest.map(async ({ name, folder }) => ({
      project: name,
      text: (await sendableSentences(instructionsIn(folder), { decisions, config })).join("\n"),
    })),
  );
}
