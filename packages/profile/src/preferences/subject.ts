import { around, type Clause } from "./clauses.ts";
import type { Cue } from "./cue.ts";
import type { Grammar } from "./grammar.ts";

/** How many words of another subject a clause may hold, where its sentence is personal. */
const STRAY_WORDS = 4;

/** A cue where it stands. */
export interface Mention {
  cue: Cue;
  clause: Clause;
  isRejected: boolean;
  /** Its sentence asks for something, so that a clause with no verb does too: "Bullet points, please." */
  isInRequest: boolean;
  /** Its sentence speaks of the two who talk, or of what the person likes. */
  isPersonal: boolean;
}

/** Whether a cue is about how the assistant answers or works, and not about the task or the thing being made. */
export function isAboutTheAssistant(mention: Mention, grammar: Grammar): boolean {
  const { cue, clause } = mention;
  if (cue.kind === "keyword") return true;
  const before = around(clause, 0, cue.start);
  if (cue.kind === "practice" || cue.kind === "habit") return !grammar.otherAgent.test(before);
  if (cue.kind === "concern") {
    const named = around(clause).replace(grammar.topic, " ").replace(grammar.generalWork, " ");
    return mention.isPersonal && isOpinion(mention, grammar) && grammar.foreignWords(named).length === 0;
  }
  if (cue.kind === "fault" && !mention.isRejected) return false;

  const rest = around(clause);
  const withoutTopic = rest.replace(grammar.topic, " ");
  if (grammar.artefact.test(withoutTopic) || grammar.otherAgent.test(before)) return false;
  const isOfAnswering = grammar.answerVerb.test(clause.text);
  if (cue.kind === "idiom" || (cue.kind === "manner" && isOfAnswering)) return true;
  if (cue.kind === "manner" && !mention.isPersonal && grammar.foreignWords(withoutTopic).length > 0)
    return false;
  return isOpinion(mention, grammar) && describesAnswers(mention, grammar);
}

function isOpinion({ clause, isRejected, isInRequest }: Mention, grammar: Grammar): boolean {
  if (
    isRejected ||
    [grammar.wish, grammar.standing, grammar.selfReport].some((sign) => sign.test(clause.text))
  )
    return true;
  const isFragment = grammar.listGlue.test(
    around(clause).replace(grammar.answerNoun, "").replaceAll("§", ""),
  );
  return isFragment && (isInRequest || grammar.answerNoun.test(clause.text));
}

/** A quality is taken to be of the answers when its clause offers little else that it could be of. */
function describesAnswers({ cue, clause, isPersonal }: Mention, grammar: Grammar): boolean {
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
  if (touchesAnswer(lead, tail, grammar)) return strays <= STRAY_WORDS;
  if (grammar.belongsElsewhere(lead, clause.text.slice(cue.start, cue.end), tail)) return false;
  return strays <= (isPersonal ? STRAY_WORDS : 1);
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
