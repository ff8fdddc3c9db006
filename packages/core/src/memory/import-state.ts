import { type Config, refusalOf } from "@pcse/profile";
import { asProposal, rewordDecision, wordsIn } from "@pcse/profile/internal";
import { recordsOf, verifyState } from "@pcse/state";
import type { StoredSession } from "@pcse/store";
import { stripControls } from "@pcse/text";
import { quote, redact } from "@pcse/text/redact";
import type { Decision, Evidence, ProfileItem, SessionRecord } from "@pcse/types";
import type { Context } from "../context/context.ts";
import { withoutFutureOverrides, withSeenAt } from "./clocks.ts";
import { withdrawBriefings } from "./erase.ts";
import { factsIn, profileOf } from "./history.ts";
import { placed } from "./recorder.ts";
import { saveDecisions, saveSessions } from "./save.ts";

export interface ImportOptions {
  /** Take the file's accepted rules as accepted. Otherwise its free text arrives as proposals. */
  trust?: boolean | undefined;
}

export interface ImportResult {
  sessions_added: number;
  sessions_updated: number;
  /** Scores that came without their verdicts, and cannot be stored. */
  sessions_skipped: number;
  decisions_added: number;
  /** The ids of the items that the import made active, made proposals, or took off the list. */
  activated: string[];
  proposed: string[];
  removed: string[];
}

/** Above any text that PCSE stores itself, so cleaning leaves an honest file as it is. */
const LONGEST_TEXT = 2000;

/** Verifies a parsed state file, and merges all of it or none. */
export async function importState(
  context: Context,
  userId: string,
  value: unknown,
  { trust = false }: ImportOptions = {},
): Promise<ImportResult> {
  const file = verifyState(value);
  const decisions = await admitDecisions(context, file.decisions ?? [], trust === true);
  const { records, skipped } = recordsOf(file);
  const sessions: StoredSession[] = [];
  for (const [index, record] of records.entries()) {
    sessions.push(
      placed(
        {
          record: await admitRecord(
            record.seen_at ? record : withSeenAt(record, context.now()),
            context.config,
            trust === true,
          ),
        },
        "",
        index,
      ),
    );
  }

  return context.store.write(userId, async (transaction) => {
    const facts = await factsIn(transaction);
    const before = profileOf(context, facts).items;
    const decisionsAdded = await saveDecisions(
      transaction,
      withoutFutureOverrides(decisions, facts.decisions, context.now()),
    );
    if (decisionsAdded > 0 && decisions.some(({ action }) => action === "forget"))
      withdrawBriefings(context, userId);
    const { added, updated } = await saveSessions(transaction, sessions);
    const after = profileOf(context, await factsIn(transaction)).items;
    const became = (status: ProfileItem["status"]): string[] =>
      missingFrom(before, after, (item) => item.status === status);
    return {
      sessions_added: added,
      sessions_updated: updated,
      sessions_skipped: skipped,
      decisions_added: decisionsAdded,
      activated: became("active"),
      proposed: became("proposed"),
      removed: missingFrom(after, before, ({ status }) => status !== "rejected"),
    };
  });
}

function missingFrom(
  these: ProfileItem[],
  those: ProfileItem[],
  counts: (item: ProfileItem) => boolean,
): string[] {
  const ids = new Set(these.filter(counts).map(({ id }) => id));
  return those.filter((item) => counts(item) && !ids.has(item.id)).map(({ id }) => id);
}

async function admitDecisions({ config }: Context, given: Decision[], trust: boolean): Promise<Decision[]> {
  const admitted: Decision[] = [];
  for (const decision of given) {
    // Another person's file must not be able to delete whole sessions, or every quote with a common word.
    if (decision.erases && !trust) continue;
    const safe = trust ? decision : await asProposal(decision, config);
    if (!safe) continue;
    const cleaned = new Map<string, string>();
    for (const words of wordsIn(safe)) {
      cleaned.set(
        words,
        words === safe.text ? await quote(words, LONGEST_TEXT) : await redact(stripControls(words)),
      );
    }
    admitted.push(rewordDecision(safe, (words) => cleaned.get(words)));
  }
  return admitted;
}

/** Quotes are cleaned like our own. A preference may activate by itself, so it must be one of the catalogue's. */
async function admitRecord(record: SessionRecord, config: Config, trust: boolean): Promise<SessionRecord> {
  const isSound = ({ kind, code }: Evidence): boolean =>
    kind === "preference"
      ? code !== undefined && (trust || Object.hasOwn(config.profile_codes.codes, code))
      : code === undefined;
  const cleaned = async <Quoted extends { quote?: string }>(quoted: Quoted): Promise<Quoted> =>
    quoted.quote ? { ...quoted, quote: await quote(quoted.quote, LONGEST_TEXT) } : quoted;
  const exchanges = await Promise.all(record.exchanges.map(cleaned));
  const evidence = await Promise.all(record.evidence.filter(isSound).map(cleaned));
  const terms = [];
  for (const term of record.terms ?? []) if (!(await refusalOf(term.text, config))) terms.push(term);
  return withoutRefusedQuotes({ ...record, exchanges, evidence, ...(record.terms && { terms }) }, config);
}

/** A flagged exchange's quote has not been through the gate, and may hold a sensitive fact. */
async function withoutRefusedQuotes(record: SessionRecord, config: Config): Promise<SessionRecord> {
  const exchanges = [];
  for (const exchange of record.exchanges) {
    const { quote, ...rest } = exchange;
    exchanges.push(quote && (await refusalOf(quote, config)) ? rest : exchange);
  }
  return { ...record, exchanges };
}
