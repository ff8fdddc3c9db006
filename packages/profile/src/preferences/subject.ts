import { around, type Clause } from "./clauses.ts";
import type { Cue } from "./cue.ts";
import type { Grammar } from "./grammar.ts";

/** How many words of another subject a clause may hold, where its sentence is personal. */
const STRAY_WORDS = 4;

/** A cue where it stands. */
export interface CueInContext {
  cue: Cue;
  clause: Clause;
  sentence: string;
  /** How many words of its sentence belong to another subject than answers, topics aside. */
  strays: number;
  isRejected: boolean;
  /** A neighbouring clause is for it or against it: "…, so never use them". */
  isJudged: boolean;
  /** Its sentence asks for something, so that a clause with no verb does too: "Bullet points, please." */
  isInRequest: boolean;
  /** Its sentence speaks of the two who talk, or of what the person likes. */
  isPersonal: boolean;
}

/** Whether a cue is about how the assistant answers or works, and not about the task or the thing being made. */
export function isAboutTheAssistant(mention: CueInContext, grammar: Grammar): boolean {
  const { cue, clause } = mention;
  if (cue.kind === "keyword") return true;
  if (grammar.question.test(around(clause).replace(grammar.topic, " "))) return false;
  if (cue.kind === "lament") return true;
  const before = around(clause, 0, cue.start);
  if (cue.kind === "practice" || cue.kind === "habit") return !grammar.otherAgent.test(before);
  if (cue.kind === "concern") {
    const named = around(clause).replace(grammar.topic, " ").replace(grammar.generalWork, " ");
    return (
      mention.isPersonal &&
      isOpinion(mention, grammar) &&
      grammar.foreignWords(named).length <= Number(isAddressed(mention, grammar))
    );
  }
  if (cue.kind === "fault" && !mention.isRejected) return false;

  const rest = around(clause);
  const withoutTopic = rest.replace(grammar.topic, " ");
  if (grammar.artefact.test(withoutTopic) || grammar.otherAgent.test(before)) return false;
  const isOfAnswering = grammar.answerVerb.test(clause.text);
  if (cue.kind === "idiom" || (cue.kind === "manner" && isOfAnswering)) return true;
  if (
    cue.kind === "manner" &&
    !mention.isPersonal &&
    !mention.isRejected &&
    grammar.foreignWords(withoutTopic).length > 0
  )
    return false;
  return isOpinion(mention, grammar) && describesAnswers(mention, grammar);
}

/** Whether the clause is a general remark on the assistant's ways, which leaves little else for a cue to be about. */
function isAddressed({ clause }: CueInContext, grammar: Grammar): boolean {
  return grammar.answersAtLarge.test(clause.text);
}

function isOpinion(
  { clause, isRejected, isJudged, isInRequest, isPersonal }: CueInContext,
  grammar: Grammar,
): boolean {
  if (
    isRejected ||
    isJudged ||
    [grammar.wish, grammar.standing, grammar.selfReport].some((sign) => sign.test(clause.text))
  )
    return true;
  const isFragment = grammar.listGlue.test(
    around(clause).replace(grammar.answerNoun, "").replaceAll("§", ""),
  );
  return isFragment && (isInRequest || isPersonal || grammar.answerNoun.test(clause.text));
}

/** A quality is taken to be of the answers when its clause offers little else that it could be of. */
function describesAnswers(mention: CueInContext, grammar: Grammar): boolean {
  const { cue, clause, isPersonal } = mention;
  const before = around(clause, 0, cue.start);
  const after = around(clause, cue.end);
  const rest = `${before}§${after}`;
  if (grammar.asksAbout.test(before)) return false;
  if (grammar.foreignWords(rest).length === 0) return true;

  // Within a topic, as in "explain hash tables", the cue is what is asked about.
  const isInTopic = !`${before}\n`.replace(grammar.topic, "").endsWith("\n");
  if (isInTopic && !grammar.afterTopic.test(before)) return false;

  const strays = grammar.foreignWords(rest.replace(grammar.topic, " ")).length;
  if (strays === 0) return true;
  const [lead, tail] = [before, after].map((part) => part.replace(grammar.topic, " ")) as [string, string];
  if (touchesAnswer(lead, tail, grammar) || isAddressed(mention, grammar)) return strays <= STRAY_WORDS;
  const words = clause.text.slice(cue.start, cue.end);
  if (isBeyondDoubt(mention, words, strays, grammar)) return strays <= STRAY_WORDS;
  // After a general remark on the assistant, only a word that the cue describes shows it to be about something else.
  const { sentence } = mention;
  const isGeneral =
    grammar.answersAtLarge.test(sentence) ||
    (grammar.lasting.test(sentence) && grammar.persons.test(sentence));
  if (grammar.belongsElsewhere(isGeneral ? "" : lead, words, tail)) return false;
  return strays <= (isPersonal ? STRAY_WORDS : Number(!mention.isJudged));
}

/** Whether the cue needs no look at its neighbours, because it is a word for talk or the person passes judgement on it. */
function isBeyondDoubt(mention: CueInContext, words: string, strays: number, grammar: Grammar): boolean {
  const { cue, sentence, isJudged, isRejected, isPersonal } = mention;
  if (isJudged && (isPersonal || (cue.kind !== "fault" && grammar.persons.test(sentence)))) return true;
  const isToTheAssistant = grammar.conversation.test(sentence);
  if (!grammar.unmistakable.test(words)) return cue.kind === "fault" && isToTheAssistant;
  return isJudged || isToTheAssistant || (isRejected && (isPersonal || strays <= STRAY_WORDS / 2));
}

/** Whether only words about answers stand between the cue and a word for an answer. */
function touchesAnswer(before: string, after: string, grammar: Grammar): boolean {
  const isTalk = (text: string): boolean => grammar.foreignWords(text).length === 0;
  const next = grammar.answerNoun.exec(after);
  const previous = grammar.answerNoun.exec(before);
  return (
    (next !== null && isTalk(after.slice(0, next.index))) ||
    (previous !== null && isTalk(before.slice(previous.index)))
  );
}
