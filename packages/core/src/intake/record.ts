import { hash } from "node:crypto";
import { type Config, refusalOf } from "@pcse/profile";
import { observeStyle, spokenPart } from "@pcse/style/internal";
import { readTurn } from "@pcse/text";
import { quote } from "@pcse/text/redact";
import { READER_VERSION } from "@pcse/transcripts";
import type {
  Exchange,
  ExchangeRecord,
  Observation,
  Scorer,
  Session,
  SessionRecord,
  Verdict,
} from "@pcse/types";
import { needsHistory, reduceSession } from "@pcse/types";
import { showsCredential } from "./credentials.ts";
import { openingOf } from "./second-copies.ts";
import { evidenceIn } from "./templates.ts";
import { termsIn } from "./terms.ts";

/** Shorter ids, such as `e1`, are met in many sessions. */
const UNIQUE_ID_LENGTH = 16;
/** A quote comes from the start of a turn, so a long paste need not be read to its end. */
const QUOTED_HEAD = 8192;

export interface Recording {
  scorers: readonly Scorer[];
  config?: Config;
  /** Also count what a style is folded from and, with a `config`, the terms that both sides use. */
  withStyle?: boolean;
}

/** Reduces a session to all that is kept of it. Without a `config`, nothing is learned from it. */
export async function recordSession(session: Session, recording: Recording): Promise<SessionRecord> {
  const record = await recordWithoutEvidence(session, recording);
  if (recording.config) record.evidence = await evidenceIn(session, recording.config);
  return record;
}

export async function recordWithoutEvidence(
  session: Session,
  { scorers, config, withStyle }: Recording,
): Promise<SessionRecord> {
  const observations: [string, Observation][] = [];
  for (const scorer of scorers) observations.push([scorer.name, await observe(scorer, session)]);

  const exchanges: ExchangeRecord[] = [];
  for (const [index, exchange] of session.exchanges.entries()) {
    const isFlagged = observations.some(
      ([, seen]) => "verdicts" in seen && seen.verdicts[index]?.score === 1,
    );
    const { id, at, via } = exchange;
    const quote = isFlagged ? await quoteOf(exchange, config) : undefined;
    exchanges.push(withoutUndefined({ id, key: exchangeKey(exchange), at, via, quote }));
  }
  return {
    ...identifySession(session),
    exchanges,
    observations: Object.fromEntries(observations),
    evidence: [],
    ...(withStyle && { style: observeStyle(session) }),
    ...(withStyle && config && { terms: await termsIn(session, config) }),
  };
}

async function observe(scorer: Scorer, session: Session): Promise<Observation> {
  const facts = await reduceSession(scorer, session);
  const { version } = scorer;
  return needsHistory(scorer) ? { version, facts } : { version, verdicts: facts as Verdict[] };
}

function identifySession(session: Session): Omit<SessionRecord, "exchanges" | "observations" | "evidence"> {
  const { session_id = "?", source, model, cwd, project, exchanges } = session;
  const [opening] = exchanges;
  // Files without real message ids tend to reuse session ids too, so their opening words tell them apart.
  const hasRealIds = opening !== undefined && exchangeKey(opening) !== undefined;
  const openingWords = openingOf(session);
  return withoutUndefined({
    opening: openingWords && shortHash(openingWords),
    key: shortHash(source ?? "", session_id, hasRealIds ? "" : (opening?.user ?? "")),
    session_id,
    source,
    model,
    cwd,
    project,
    started_at: session.started_at ?? exchanges.find(({ at }) => at)?.at,
    maybe_headless: session.maybe_headless || undefined,
    reader: READER_VERSION,
    size: exchanges.reduce((size, { user, assistant }) => size + user.length + assistant.length, 0),
  });
}

function exchangeKey({ id, at, user }: Exchange): string | undefined {
  if (id === undefined) return undefined;
  // A unique id stands without its time, since a fork may copy a message under a new one.
  if (id.length >= UNIQUE_ID_LENGTH) return shortHash(id, user);
  return at === undefined ? undefined : shortHash(id, at, user);
}

async function quoteOf(exchange: Exchange, config: Config | undefined): Promise<string | undefined> {
  const head = readTurn(exchange).head(QUOTED_HEAD);
  const line = await quote(spokenPart(head));
  if (showsCredential(line, exchange)) return undefined;
  // Unlike evidence, it has not been through the gate, and may hold a sensitive fact.
  return line === "" || (config && (await refusalOf(line, config))) ? undefined : line;
}

function shortHash(...parts: string[]): string {
  // A slice of the whole in hex would keep the whole in memory.
  return hash("sha256", JSON.stringify(parts), "buffer").toString("hex", 0, 10);
}

function withoutUndefined<Fields extends object>(fields: Fields): Fields {
  const kept = {} as Fields;
  for (const key in fields) if (fields[key] !== undefined) kept[key] = fields[key];
  return kept;
}
