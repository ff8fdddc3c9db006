import { oppositeOf } from "../catalogue/codes.ts";
import type { Candidate } from "./candidate.ts";
import { around, type Clause, clausesOf } from "./clauses.ts";
import type { Cue } from "./cue.ts";
import type { Grammar } from "./grammar.ts";
import { isOnlyCompared, isRejected } from "./polarity.ts";
import { isAboutTheAssistant, type Mention } from "./subject.ts";

type Scope = Candidate["scope"];

const CONFIDENCE: Record<Scope, number> = { standing: 0.9, plain: 0.8, once: 0.8 };
/** A longer message sets out a task, whatever its verbs are. */
const LONGEST_REMARK = 400;
/** With more words of another subject around it, a lone "shorter" or "deep" is about that subject. */
const STRAYS_IN_A_REQUEST = 3;

/** A normalised sentence with the cues that were found in it. */
export interface Passage {
  text: string;
  start: number;
  grammar: Grammar;
  cues: Cue[];
}

/** What earlier words of a message mean for later ones. */
interface Setting {
  scope: Scope;
  /** Something is being made, so that a bare "keep it short" is about that. */
  isMaking: boolean;
}

/** Weighs each cue in its context: who says it, of what, for how long, and whether for it or against. */
export function readPassages(passages: readonly Passage[]): Candidate[] {
  const last = passages.findLastIndex((passage) => passage.cues.length > 0);
  if (last === -1) return [];
  const length = passages.reduce((sum, passage) => sum + passage.text.length, 0);
  const setting: Setting = { scope: "plain", isMaking: length > LONGEST_REMARK };
  return passages.slice(0, last + 1).flatMap((passage) => readSentence(passage, setting));
}

function readSentence(passage: Passage, setting: Setting): Candidate[] {
  const { text, grammar, cues } = passage;
  if (setting.scope === "standing") setting.scope = "plain";
  if (cues.length === 0) {
    setting.isMaking ||= grammar.making.test(text);
    if (grammar.once.test(text)) setting.scope = "once";
    return [];
  }

  const found: Candidate[] = [];
  const clauses = clausesOf(text, cues, grammar);
  const isAsking = grammar.wish.test(text) || clauses.flatMap((clause) => clause.cues).length > 1;
  const strays = clauses.flatMap((clause) =>
    grammar.foreignWords(around(clause).replace(grammar.topic, " ")),
  );
  const isInRequest = isAsking && strays.length <= STRAYS_IN_A_REQUEST;
  const isPersonal = [grammar.conversation, grammar.standing, grammar.selfReport].some((sign) =>
    sign.test(text),
  );
  let isTheirs = true;
  let wasRejected = false;
  for (const [index, clause] of clauses.entries()) {
    const rest = around(clause);
    if (grammar.theirsAgain.test(clause.text.trim())) isTheirs = true;
    if (grammar.notTheirs.test(clause.text)) isTheirs = false;
    setting.isMaking ||= grammar.making.test(rest.replace(grammar.topic, " "));

    const marked = markedScope(clause, grammar);
    if (marked) setting.scope = marked;
    // A marker may trail what it limits: "be brief, just this once".
    if (marked === "once" && clause.cues.length === 0) {
      for (const earlier of found) if (earlier.scope === "plain") earlier.scope = marked;
    }
    if (!isTheirs || grammar.indifference.test(clause.text)) continue;

    const continuesList: boolean =
      wasRejected && grammar.listGlue.test(rest.replaceAll("§", "")) && grammar.alternative.test(text);
    const isDismissed = grammar.dismissal.test(clauses[index + 1]?.text ?? "");
    for (const cue of clause.cues) {
      wasRejected =
        continuesList || (isDismissed && cue.kind === "quality") || isRejected(cue, clause, grammar);
      const candidate = candidateOf(
        { cue, clause, isRejected: wasRejected, isInRequest, isPersonal },
        passage,
        setting,
      );
      if (candidate) found.push(candidate);
    }
  }
  return found;
}

function markedScope(clause: Clause, grammar: Grammar): Scope | undefined {
  if (grammar.once.test(clause.text)) return "once";
  return grammar.standing.test(clause.text) ? "standing" : undefined;
}

function candidateOf(mention: Mention, { start, grammar }: Passage, setting: Setting): Candidate | undefined {
  const { cue, clause } = mention;
  const code = mention.isRejected ? oppositeOf(cue.code) : cue.code;
  const isQuestion =
    cue.kind !== "keyword" && grammar.question.test(around(clause).replace(grammar.topic, " "));
  if (!code || isQuestion || isOnlyCompared(cue, clause, grammar) || !isAboutTheAssistant(mention, grammar)) {
    return undefined;
  }
  const scope = scopeOf(mention, setting, grammar);
  return {
    code,
    confidence: cue.confidence ?? CONFIDENCE[scope],
    source: cue.source,
    start: start + clause.start + clause.text.length - clause.text.trimStart().length,
    end: start + clause.start + clause.text.trimEnd().length,
    scope,
  };
}

function scopeOf(
  { cue, clause, isRejected, isPersonal }: Mention,
  setting: Setting,
  grammar: Grammar,
): Scope {
  if (setting.scope === "once" || cue.kind === "keyword") return setting.scope;
  const isWork = cue.kind === "practice" || cue.kind === "habit" || cue.kind === "concern";
  const isOfTheConversation = grammar.conversation.test(clause.text);
  const isParticular = grammar.particular.test(clause.text);
  if (setting.isMaking && !isWork && !isOfTheConversation && !grammar.lasting.test(clause.text))
    return "once";
  if (setting.scope === "standing") return "standing";
  if (cue.kind === "habit" || isParticular) return "once";
  if (cue.kind === "concern")
    return isRejected && isOfTheConversation && !setting.isMaking ? "plain" : "once";
  if (cue.kind !== "quality" || isOfTheConversation || grammar.answerNoun.test(clause.text)) return "plain";

  // "Too long" is about one answer, and "add a diagram" about one diagram.
  const before = clause.text.slice(0, cue.start);
  const isOfOneThing =
    (isRejected ? grammar.excess : grammar.singular).test(before) && before.search(grammar.negator) === -1;
  return isOfOneThing && !isPersonal ? "once" : "plain";
}
