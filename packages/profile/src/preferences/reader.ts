import { oppositeOf } from "../catalogue/codes.ts";
import type { Candidate } from "./candidate.ts";
import { around, type Clause, clausesOf } from "./clauses.ts";
import { type Cue, isNamedOnly } from "./cue.ts";
import type { Grammar } from "./grammar.ts";
import { isListed, isOnlyCompared, isRejected, verdictNearby } from "./polarity.ts";
import { noteClause, noteSentence, openSetting, type Scope, type Setting, scopeOf } from "./scope.ts";
import { type CueInContext, isAboutTheAssistant } from "./subject.ts";

const CONFIDENCE: Record<Scope, number> = { standing: 0.9, plain: 0.8, once: 0.8 };
/** With more words of another subject around it, a lone "shorter" or "deep" is about that subject. */
const STRAYS_IN_A_REQUEST = 3;

/** A normalised sentence with the cues that were found in it. */
export interface Passage {
  text: string;
  start: number;
  grammar: Grammar;
  cues: Cue[];
}

/** Weighs each cue in its context: who says it, of what, for how long, and whether for it or against. */
export function readPassages(passages: readonly Passage[]): Candidate[] {
  const isWeighed = passages.map(mayStateSomething);
  const last = isWeighed.lastIndexOf(true);
  if (last === -1) return [];
  const setting = openSetting(passages.reduce((sum, passage) => sum + passage.text.length, 0));
  return passages.slice(0, last + 1).flatMap((passage, index) => {
    noteSentence(setting, passage.text, isWeighed[index] === true, passage.grammar);
    return isWeighed[index] ? readSentence(passage, passages[index + 1]?.text ?? "", setting) : [];
  });
}

/** Coding sessions are full of "tests" and "refactoring", which say nothing in a sentence that names nobody. */
function mayStateSomething({ text, cues, grammar }: Passage): boolean {
  return cues.some(({ kind }) => kind !== "concern") || (cues.length > 0 && isPersonal(text, grammar));
}

function isPersonal(text: string, grammar: Grammar): boolean {
  return [grammar.conversation, grammar.standing, grammar.selfReport].some((sign) => sign.test(text));
}

function readSentence(passage: Passage, nextSentence: string, setting: Setting): Candidate[] {
  const { text, grammar, cues } = passage;
  const found: Candidate[] = [];
  const clauses = clausesOf(text, cues, grammar);
  const sentence = describe(text, clauses, grammar);
  let isTheirs = true;
  let wasRejected = false;
  for (const [index, clause] of clauses.entries()) {
    if (!isTheirs) isTheirs = grammar.theirsAgain.test(clause.text.trim());
    if (isTheirs) isTheirs = !grammar.notTheirs.test(clause.text);
    // A marker may trail what it limits: "be brief, just this once".
    if (noteClause(setting, clause, grammar) === "once" && clause.cues.length === 0) {
      for (const earlier of found) if (earlier.scope === "plain") earlier.scope = "once";
    }
    if (clause.cues.length === 0 || !isTheirs || grammar.indifference.test(clause.text)) continue;

    const continuesList: boolean = wasRejected && isListed(clause, grammar) && grammar.alternative.test(text);
    const verdict = verdictNearby(clauses, index, nextSentence, grammar);
    for (const cue of clause.cues) {
      const isDismissed = verdict === "against" && isNamedOnly(cue);
      wasRejected = continuesList || isDismissed || isRejected(cue, clause, grammar);
      const mention = { ...sentence, cue, clause, isRejected: wasRejected, isJudged: verdict !== undefined };
      const candidate = candidateOf(mention, passage, setting);
      if (candidate) found.push(candidate);
    }
  }
  return found;
}

function describe(
  text: string,
  clauses: readonly Clause[],
  grammar: Grammar,
): Pick<CueInContext, "sentence" | "strays" | "isInRequest" | "isPersonal"> {
  const isAsking = grammar.wish.test(text) || clauses.flatMap((clause) => clause.cues).length > 1;
  const strays = clauses.flatMap((clause) =>
    grammar.foreignWords(around(clause).replace(grammar.topic, " ")),
  ).length;
  return {
    sentence: text,
    strays,
    isInRequest: isAsking && strays <= STRAYS_IN_A_REQUEST,
    isPersonal: isPersonal(text, grammar),
  };
}

function candidateOf(
  mention: CueInContext,
  { start, grammar }: Passage,
  setting: Setting,
): Candidate | undefined {
  const { cue, clause } = mention;
  const code = mention.isRejected ? oppositeOf(cue.code) : cue.code;
  if (!code || isOnlyCompared(cue, clause, grammar) || !isAboutTheAssistant(mention, grammar))
    return undefined;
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
