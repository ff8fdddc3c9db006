// A command's template is stored as if the person had typed it, and it is full of "always" and "never". It gives
// itself away by coming back word for word. But so do the stock sentences that people paste or recall, which are
// their best rules, so a message must also look like a template.
import { hash } from "node:crypto";
import { type Config, extractEvidence } from "@pcse/profile";
import type { Evidence, Exchange, Session, SessionRecord } from "@pcse/types";
import { showsCredential } from "./credentials.ts";
import { parseTime } from "./order.ts";

/** Stored records hold hashes of these sentences, so the cut must not follow changes to `@pcse/text`. */
const SENTENCE = /\S.*?(?:[.!?](?=\s)|[。！？]|$)/gm;
/** How many sentences make a passage, and how many characters they need. Two short ones are a habit of speech. */
const PASSAGES = [
  { sentences: 3, length: 50 },
  { sentences: 2, length: 140 },
];
/** These tools store an expanded command with no mark. The others set it apart, and their readers leave it out. */
const HIDE_EXPANSIONS: unknown[] = ["codex", "opencode", "pi"];
const TOOL_VOICE =
  /\b[Tt]he user(?:'s)? (?:ask|request|want|input|message|has|like)|^You are (?:an?|the|given|\w+ing) /m;
/** A heading, two labelled fields, or numbered steps. */
const DOCUMENT =
  /^#{1,3} \S|^[A-Z][\w ]{2,30}: .*\n[A-Z][\w ]{2,30}: |^1\. [A-Z*][^\n]*\n(?:[^\n]*\n){0,8}?2\. [A-Z*]/m;
/** A message with more sentences is a pasted log or document, which is left out as such. */
const MOST_FRAMED_SENTENCES = 200;
/** Within this time, a second copy is the person sending their message again. */
const RETRY_MILLISECONDS = 3_600_000;

/** The evidence in a session, each piece with the hashes of the passages that it stands in. */
export async function evidenceIn(session: Session, config: Config): Promise<Evidence[]> {
  const frames = new Map<number, Frame | undefined>();
  const found = await extractEvidence(session, config);
  return found
    .filter(({ quote, exchange }) => !showsCredential(quote, session.exchanges[exchange]))
    .map((evidence) => {
      const { exchange, span } = evidence;
      if (!frames.has(exchange)) frames.set(exchange, frameOf(session.exchanges[exchange], session.source));
      const frame = frames.get(exchange);
      const passages = frame && span ? passagesAround(frame, (span[0] + span[1]) / 2) : [];
      return passages.length === 0 ? evidence : { ...evidence, passages };
    });
}

/** The sentences of a message that may be a template's, each with the hashes of the passages that it stands in. */
export function framedSentences(
  exchange: Exchange,
  source: string | undefined,
): { quote: string; passages: string[] }[] {
  const frame = frameOf(exchange, source);
  if (!frame || frame.sentences.length > MOST_FRAMED_SENTENCES) return [];
  return frame.sentences
    .map(({ 0: quote, index }) => ({ quote, passages: passagesAround(frame, index) }))
    .filter(({ passages }) => passages.length > 0);
}

/** The part of a message that may be a template. */
interface Frame {
  sentences: RegExpExecArray[];
  end: number;
  /** What else must be the same in each use. */
  opening: string;
}

function frameOf(exchange: Exchange | undefined, source: string | undefined): Frame | undefined {
  if (!exchange || (exchange.via ?? "prompt") !== "prompt") return undefined;
  const { user } = exchange;
  const frame = (text: string, opening: string): Frame => ({
    sentences: [...text.matchAll(SENTENCE)],
    end: text.length,
    opening,
  });
  if (TOOL_VOICE.test(user)) return frame(user, "");
  if (HIDE_EXPANSIONS.includes(source) || DOCUMENT.test(user))
    return frame(user, /^\S{0,12}/.exec(user)?.[0] ?? "");
  // A fixed first paragraph, with the request below it.
  const head = user.slice(0, Math.max(user.indexOf("\n\n"), 0));
  return frame(head, head);
}

function passagesAround({ sentences: all, end, opening }: Frame, offset: number): string[] {
  if (offset >= end) return [];
  const own = all.findLastIndex(({ index }) => index <= offset);
  const passages: string[] = [];
  for (const { sentences, length } of PASSAGES) {
    for (
      let first = Math.max(own - sentences + 1, 0);
      first <= own && first + sentences <= all.length;
      first++
    ) {
      const text = all.slice(first, first + sentences).join(" ");
      if (text.length >= length)
        passages.push(hash("sha256", `${opening} ${text}`, "buffer").toString("hex", 0, 6));
    }
  }
  return passages;
}

/** The records without the evidence that stands in a template. Each exchange must be there once. */
export function withoutTemplates(records: SessionRecord[]): SessionRecord[] {
  const uses = new Map<string, Map<SessionRecord, number | undefined>>();
  for (const record of records) {
    for (const { passages, exchange } of record.evidence) {
      if (!passages) continue;
      const time = parseTime(record.exchanges[exchange]?.at ?? record.started_at);
      for (const passage of passages) uses.set(passage, (uses.get(passage) ?? new Map()).set(record, time));
    }
  }
  const isTemplate = (passage: string): boolean => {
    const times = uses.get(passage);
    if (times?.size !== 2) return (times?.size ?? 0) > 2;
    const [first = Number.NaN, second = Number.NaN] = times.values();
    return !(Math.abs(second - first) < RETRY_MILLISECONDS);
  };
  const isInTemplate = ({ passages }: Evidence): boolean => passages?.some(isTemplate) === true;
  return records.map((record) =>
    record.evidence.some(isInTemplate)
      ? { ...record, evidence: record.evidence.filter((each) => !isInTemplate(each)) }
      : record,
  );
}
