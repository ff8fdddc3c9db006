import type { Decision, Evidence, SessionRecord } from "@pcse/types";
import { append } from "../collections.ts";
import { codeWording, digest } from "../identity/hashes.ts";
import { signatureOf } from "../identity/signature.ts";
import { isSlot, wordingIn } from "../identity/topics.ts";
import type { Thread } from "./threads.ts";

/** The thread that a piece of evidence falls under. No other evidence has a part in the answer. */
export type Claims = (record: SessionRecord, evidence: Evidence) => Thread | undefined;

interface Claim {
  thread: Thread;
  decision: Decision;
  offset?: number;
}

/** Several pieces of evidence come from one message, and each is looked up among the forgettings and then the rest. */
let named = { place: "", name: "" };

function exchangeName(record: SessionRecord, { exchange }: Evidence): string {
  const place = `${record.session_id}\n${record.exchanges[exchange]?.id ?? exchange}`;
  if (place !== named.place) named = { place, name: digest(place) };
  return named.name;
}

/** Where the evidence was said. It still finds the clause if a later release cuts or hashes it otherwise. */
export function placeOf(record: SessionRecord, evidence: Evidence): string {
  const [start, end] = evidence.span ?? [0, 0];
  return `${exchangeName(record, evidence)}@${(start + end) >> 1}`;
}

/** The same words may be taken for a rule by one release, and for a routine by the next. */
const isOfKind = (thread: Thread, { kind }: Evidence): boolean =>
  (thread.kind === "term") === (kind === "term");

/** Looks by wording, then by place, then by topic. Among equals, the thread decided on last wins. */
export function claimsOf(threads: readonly Thread[]): Claims {
  const byCode = new Map<string, Thread>();
  const byWording = new Map<string, Claim[]>();
  const byExchange = new Map<string, Claim[]>();
  const byTopic = new Map<string, Claim[]>();
  for (const thread of threads) {
    if (thread.code) {
      byCode.set(thread.code, thread);
      continue;
    }
    for (const decision of thread.decisions) {
      for (const wording of decision.wordings) append(byWording, wording, { thread, decision });
      for (const topic of decision.topics ?? [])
        if (!isSlot(topic)) append(byTopic, topic, { thread, decision });
      for (const place of decision.exchanges) {
        const [name = "", offset] = place.split("@");
        append(byExchange, name, { thread, decision, offset: Number(offset) });
      }
    }
  }

  return (record, evidence) => {
    if (evidence.code) return byCode.get(evidence.code);
    const applies = ({ thread }: Claim): boolean => !thread.pinned || thread.pinned === record.project;

    const worded = byWording.get(evidence.wording)?.findLast(applies);
    if (worded) return worded.thread;

    if (byExchange.size > 0) {
      const [start, end] = evidence.span ?? [0, Infinity];
      const isHere = ({ thread, offset = -1 }: Claim): boolean =>
        isOfKind(thread, evidence) && offset >= start && offset < end;
      const placed = byExchange.get(exchangeName(record, evidence))?.findLast(isHere);
      if (placed) return placed.thread;
    }

    const covers = (claim: Claim): boolean =>
      applies(claim) &&
      (isOfKind(claim.thread, evidence) || claim.decision.action === "forget") &&
      !claim.decision.except?.includes(evidence.wording);
    for (const topic of evidence.topics ?? []) {
      const paraphrased = (byTopic.get(topic) ?? byWording.get(wordingIn(topic) ?? ""))?.findLast(covers);
      if (paraphrased) return paraphrased.thread;
    }
    return undefined;
  };
}

/** The thread that a rule would fall under, if it were said. */
export function claimOfText(claims: Claims, text: string): Thread | undefined {
  const nowhere = { key: "", session_id: "", size: 0, exchanges: [], observations: {}, evidence: [] };
  return claims(nowhere, { kind: "rule", exchange: 0, quote: text, confidence: 1, ...signatureOf(text) });
}

/**
 * The thread that a preference's words fall under, taken as a rule. What the person turned down must not come back as
 * a preference that a later model reads in it. One that was listed beside the rule when they decided is spared.
 */
export function claimAsRule(claims: Claims, record: SessionRecord, evidence: Evidence): Thread | undefined {
  const { code, ...words } = evidence;
  if (!code) return undefined;
  const asRule = record.evidence.find(
    (other) => !other.code && other.exchange === words.exchange && other.wording === words.wording,
  );
  const thread = claims(record, asRule ?? { ...words, kind: "rule" });
  return thread?.decisions.some(({ except }) => except?.includes(codeWording(code))) ? undefined : thread;
}

/** The claims of the forgettings alone. They outrank all others, and no later decision takes them back. */
export function forgettingsOf(threads: readonly Thread[]): Claims {
  const claims = claimsOf(
    threads.flatMap((thread) => {
      const decisions = thread.decisions.filter(({ action }) => action === "forget");
      return decisions.length === 0 ? [] : [{ ...thread, decisions }];
    }),
  );
  return (record, evidence) => claims(record, evidence) ?? claimAsRule(claims, record, evidence);
}
