// When a project's sessions get a better name, what the person decided under the old one goes with them.
import type { StoredSession, Transaction } from "@pcse/store";
import { isWorktree, projectOf, READER_VERSION } from "@pcse/transcripts";
import type { Decision, SessionRecord } from "@pcse/types";
import { readerOf } from "./copies.ts";

export interface Rename {
  from: string;
  to: string;
}

export const renameBetween = (before: SessionRecord, after: SessionRecord): Rename[] =>
  before.project && after.project && before.project !== after.project
    ? [{ from: before.project, to: after.project }]
    : [];

/** The projects in which the words of a decision were said. */
export function projectsThatSaid(
  { wordings }: Decision,
  records: readonly SessionRecord[],
): Set<string | undefined> {
  const said = records.filter(({ evidence }) => evidence.some(({ wording }) => wordings.includes(wording)));
  return new Set(said.map(({ project }) => project));
}

/** Moves each decision to the project that `destinationOf` gives for it, if any. */
export async function moveDecisions(
  transaction: Transaction,
  decisions: readonly Decision[],
  destinationOf: (decision: Decision) => string | undefined,
): Promise<void> {
  const moves = decisions.flatMap((decision) => {
    const project = destinationOf(decision);
    return project === undefined ? [] : [{ decision, moved: { ...decision, project } }];
  });
  await transaction.deleteDecisions(moves.map(({ decision }) => decision));
  await transaction.putDecisions(moves.map(({ moved }) => moved));
}

/** To be called once the sessions are stored under their new names. */
export async function followRenames(transaction: Transaction, renames: readonly Rename[]): Promise<void> {
  if (renames.length === 0) return;
  const successors = new Map<string | undefined, string[]>();
  for (const { from, to } of renames) successors.set(from, [...(successors.get(from) ?? []), to]);
  const affected = (await transaction.decisions()).filter(
    ({ action, project }) => action !== "merge" && successors.has(project),
  );
  if (affected.length === 0) return;

  const records = (await transaction.sessions()).map(({ record }) => record);
  const inUse = new Set(records.map(({ project }) => project));
  // Workspaces of two repositories may have had one name. A rule then goes where it was said.
  await moveDecisions(transaction, affected, (decision) => {
    const said = projectsThatSaid(decision, records);
    const candidates = successors.get(decision.project) ?? [];
    const isPinned = decision.action === "add" || decision.pinned;
    if (inUse.has(decision.project) && (isPinned || said.has(decision.project))) return undefined;
    return (
      candidates.find((name) => said.has(name)) ??
      (inUse.has(decision.project) ? undefined : candidates.at(-1))
    );
  });
}

/** An earlier reader named a session after its worktree or its user. The folder is stored, so no transcript is needed. */
function withBetterName(session: StoredSession): StoredSession | undefined {
  const { cwd, project = "" } = session.record;
  if (cwd === undefined || readerOf(session.record) >= READER_VERSION) return undefined;
  if (!cwd.split(/[\\/]/).includes(project)) return undefined;
  const name = projectOf(cwd);
  const isBetter = name !== project && (isWorktree(cwd) || name === "~");
  return isBetter ? { ...session, record: { ...session.record, project: name } } : undefined;
}

/** Runs once for each version of the readers. */
export async function renameStoredProjects(transaction: Transaction): Promise<void> {
  if (!(await transaction.claim(`projects named by reader ${READER_VERSION}`))) return;
  const changes = (await transaction.sessions()).flatMap((before) => {
    const after = withBetterName(before);
    return after ? [{ before, after }] : [];
  });
  await transaction.putSessions(changes.map(({ after }) => after));
  await followRenames(
    transaction,
    changes.flatMap(({ before, after }) => renameBetween(before.record, after.record)),
  );
}
