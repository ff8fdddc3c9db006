import { clauses } from "@pcse/text";
import { YOU_KEEP } from "../identity/lead-in.ts";
import { wordsOf } from "./vocabulary.ts";

/** An instruction, as the stems of what it asks for and of what it rules out. */
export interface Statement {
  wanted: Set<string>;
  unwanted: Set<string>;
  /** What it picks or passes over, as after "use" and "instead of". */
  options: Set<string>;
  /** What it rules out is only the alternative to what it asks for. */
  isChoice: boolean;
}

/** In "migrations must not be edited" and "迁移文件不要动", what is ruled out comes before the negation. */
const RULES_OUT_ITS_SUBJECT =
  /\b(?:(?:is|are) (?:forbidden|prohibited|banned|off[- ]limits|not allowed|not permitted)|(?:never|not|n't) be(?= \w+(?:ed|en)\b))|(?:不要|不能|不许|不准|别)再?(?=(?:修改|改|动|碰|删除|删)了?。?$)/i;

/** `isForbidden`: it stands in a list under a heading such as "Never". */
export function statementOf(sentence: string, isForbidden = false): Statement {
  const statement: Statement = {
    wanted: new Set(),
    unwanted: new Set(),
    options: new Set(),
    isChoice: false,
  };
  let isNegated = false;
  for (const { text, joint } of clauses(sentence.replace(YOU_KEEP, "stop "))) {
    const plain = text.replace(RULES_OUT_ITS_SUBJECT, " ");
    // "Don't stash and switch" rules out both.
    isNegated = isForbidden || plain !== text || (isNegated && joint === " and ");
    isNegated = addClause(statement, plain, isNegated);
  }
  return statement;
}

/** Returns whether a negation still holds at the clause's end. */
function addClause(statement: Statement, clause: string, startsNegated: boolean): boolean {
  let isNegated = startsNegated;
  let hasRuledOut = false;
  let isOption = false;
  for (const [at, { stem, role }] of wordsOf(clause).entries()) {
    const hasAsked = statement.wanted.size > 0;
    if (role === "subject") {
      (isNegated ? statement.unwanted : statement.wanted).add(stem);
      if (isOption) statement.options.add(stem);
      hasRuledOut = isNegated;
      isOption = false;
    } else if (role === "alternative" || (at === 0 && hasAsked && (stem === "not" || stem === "不是"))) {
      [statement.isChoice, isNegated, isOption] = [true, true, true];
    } else if (role === "negation") {
      // A second negation undoes the first: "never push without asking" wants asking.
      isNegated = !(hasRuledOut && stem === "without");
    } else if (role !== "article") {
      if (role === "restart" && hasRuledOut) isNegated = false;
      isOption = role === "choice";
      statement.isChoice ||= isOption && isNegated && hasAsked;
    }
  }
  return isNegated;
}
