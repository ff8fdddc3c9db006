import type { Candidate } from "./candidate.ts";
import { around, type Clause } from "./clauses.ts";
import { isOfWork } from "./cue.ts";
import type { Grammar } from "./grammar.ts";
import type { CueInContext } from "./subject.ts";

export type Scope = Candidate["scope"];

/** A longer message sets out a task, whatever its verbs are. */
const LONGEST_REMARK = 400;
/** With more words of another subject, a sentence that names nobody lists the requirements of a task. */
const STRAYS_IN_A_WISH = 2;

/** With more, a sentence sets out a task, whoever it names. */
const STRAYS_IN_A_REMARK = 7;

/** What earlier words of a message mean for later ones. */
export interface Setting {
  scope: Scope;
  /** A task has been set or a question asked, so that an unmarked request is for that. */
  hasTask: boolean;
  /** Something is being made, so that even "I prefer it short" is about that. */
  isMaking: boolean;
  /** This sentence says what something else should do, or what someone else wants. */
  hasOtherSubject: boolean;
}

export function openSetting(messageLength: number): Setting {
  const isLong = messageLength > LONGEST_REMARK;
  return { scope: "plain", hasTask: isLong, isMaking: isLong, hasOtherSubject: false };
}

export function noteSentence(setting: Setting, text: string, hasCues: boolean, grammar: Grammar): void {
  if (setting.scope === "standing") setting.scope = "plain";
  setting.hasOtherSubject = false;
  if (hasCues) return;
  setting.isMaking ||= grammar.making.test(text);
  setting.hasTask ||=
    setting.isMaking || asksForFacts(text, grammar) || grammar.foreignWords(text).length > STRAYS_IN_A_REMARK;
  if (grammar.once.test(text)) setting.scope = "once";
  else if (grammar.lasting.test(text)) setting.scope = "standing";
}

function asksForFacts(text: string, grammar: Grammar): boolean {
  return grammar.question.test(text) && !grammar.conversation.test(text);
}

/** Gives the scope that the clause itself marks, if any. */
export function noteClause(setting: Setting, clause: Clause, grammar: Grammar): Scope | undefined {
  const rest = around(clause);
  setting.isMaking ||= grammar.making.test(rest.replace(grammar.topic, " "));
  setting.hasTask ||= clause.cues.length === 0 && asksForFacts(clause.text, grammar);
  const subject = grammar.subject.exec(rest)?.[1];
  if (grammar.persons.test(clause.text)) setting.hasOtherSubject = false;
  else if (subject !== undefined && !grammar.answerNoun.test(subject))
    setting.hasOtherSubject = grammar.foreignWords(subject.replace(grammar.generalWork, " ")).length > 0;

  const marked = grammar.once.test(clause.text) ? "once" : grammar.standing.test(clause.text) && "standing";
  if (marked) setting.scope = marked;
  return marked || undefined;
}

/** For how long a wish holds. */
export function scopeOf(mention: CueInContext, setting: Setting, grammar: Grammar): Scope {
  const { cue, clause, sentence } = mention;
  if (setting.scope === "once" || cue.kind === "keyword") return setting.scope;
  if (setting.hasOtherSubject) return "once";
  if (grammar.lasting.test(sentence) && !grammar.particular.test(clause.text)) return "standing";
  const isOfTheConversation = grammar.conversation.test(clause.text);
  if (setting.isMaking && !isOfWork(cue) && !isOfTheConversation && !grammar.lasting.test(clause.text))
    return "once";
  if (setting.scope === "standing") return "standing";
  return isForOneTask(mention, setting, grammar) || isOfOneThing(mention, grammar) ? "once" : "plain";
}

/** Whether a wish with no mark of time belongs to the task at hand. */
function isForOneTask(mention: CueInContext, setting: Setting, grammar: Grammar): boolean {
  const { cue, clause, sentence } = mention;
  if (cue.kind === "lament") return setting.isMaking;
  if (mention.isJudged && !setting.isMaking) return false;
  if (grammar.particular.test(isOfWork(cue) ? around(clause) : clause.text)) return true;
  // "Run the tests" is a task, unless it follows a complaint about how things usually go.
  if (cue.kind === "habit") return !grammar.complaint.test(sentence) && !grammar.standing.test(sentence);
  if (cue.kind === "concern")
    return !mention.isRejected || !grammar.conversation.test(sentence) || setting.isMaking;
  if (grammar.standing.test(sentence)) return false;
  const followsTask = setting.hasTask || (setting.isMaking && !isOfWork(cue));
  if (followsTask && !grammar.answersAtLarge.test(sentence)) return true;
  return !isOfWork(cue) && isRequirement(mention, grammar);
}

/** Whether a sentence reads as a line of a task's brief, and not as one person's word to another. */
function isRequirement(mention: CueInContext, grammar: Grammar): boolean {
  const { clause, sentence, strays } = mention;
  if (grammar.persons.test(sentence)) return strays > STRAYS_IN_A_REMARK && !mention.isPersonal;
  if (grammar.specification.test(around(clause))) return true;
  if (mention.isRejected) return false;
  return (
    grammar.specification.test(sentence) ||
    (strays > STRAYS_IN_A_WISH && !grammar.answersAtLarge.test(sentence))
  );
}

/** "Too long" is about one answer, and "add a diagram" about one diagram. */
function isOfOneThing({ cue, clause, isRejected, isPersonal }: CueInContext, grammar: Grammar): boolean {
  if (cue.kind !== "quality" || isPersonal || grammar.answerNoun.test(clause.text)) return false;
  const before = clause.text.slice(0, cue.start);
  return (
    (isRejected ? grammar.excess : grammar.singular).test(before) && before.search(grammar.negator) === -1
  );
}
