import { words } from "@pcse/text";
import { isStopWord, stem } from "./terms.ts";

/** The content words of an instruction, by whether it asks for them or forbids them. */
export interface Claim {
  wanted: Set<string>;
  unwanted: Set<string>;
  /** What it forbids is only the alternative to what it asks for. */
  isChoice: boolean;
}

const NEGATION =
  /\b(?:never|not|no|dont|avoid|without|stop|cannot|refrain from|instead of|rather than)\b|\b[a-z]{2,6}n['’]t\b|而不是|不要|不能|不得|不许|不准|不可以?|禁止|严禁|避免|切勿|[别勿不]/;
/** A negation that follows what it is about. */
const LATE_NEGATION = /\b(?:forbidden|prohibited|banned|off[- ]limits|not allowed|not permitted)\b/;
const PASSIVE_NEGATION = /\b(?:never|not) be \w+(?:ed|en)\b/;
const NO_NEGATION = /\b(?:don['’]?t|do not|never) forget\b|别忘了?|不要忘记?/g;
const ALTERNATIVE = /(?<!\bdo )\b(?:not|instead of|rather than) |而不是|(?:不要|别)用/i;
const CLAUSE_BREAK = /[,;，；()（）—]| - |\bbut\b/;

/** Words that instructions use for one another. The first of each row stands for the rest. */
const SYNONYMS = new Map(
  [
    "change touch modify edit alter 修改 改动 更改 改 动 碰",
    "run execute 运行 执行 跑",
    "delete remove 删除 删掉 删",
    "write add create include 编写 添加 写 加",
    "before prior 之前 前",
    "main master trunk",
    "doc documentation",
    "dependency dep deps",
    "repository repo",
    "configuration config",
    "pr prs",
    "lint linter",
    "check verify",
  ].flatMap((row) => {
    const members = row.split(" ").map(stem);
    return members.map((member) => [member, members[0] ?? member] as const);
  }),
);
const CHINESE_SYNONYM = new RegExp([...SYNONYMS.keys()].filter((word) => word > "z").join("|"), "g");
const CHINESE_FILLER = /以后|今后|永远|始终|一律|总是|务必|必须|记得|每次|任何|所有|目录|文件夹?|使用|用/g;
const FILLER = new Set(
  "use file folder directory anything everything directly under inside only first new going forward"
    .split(" ")
    .map(stem),
);

export function claimOf(sentence: string, isForbidden = false): Claim {
  const claim: Claim = { wanted: new Set(), unwanted: new Set(), isChoice: ALTERNATIVE.test(sentence) };
  for (const clause of sentence.toLowerCase().replace(NO_NEGATION, " ").split(CLAUSE_BREAK)) {
    const [lead = "", ...negated] = clause.replace(LATE_NEGATION, " ").split(NEGATION);
    const isLeadNegated = isForbidden || LATE_NEGATION.test(clause) || PASSIVE_NEGATION.test(clause);
    for (const word of contentWords(lead)) (isLeadNegated ? claim.unwanted : claim.wanted).add(word);
    // A second negation undoes the first: "never push without asking" wants asking.
    for (const [index, part] of negated.entries()) {
      for (const word of contentWords(part)) (index % 2 ? claim.wanted : claim.unwanted).add(word);
    }
  }
  return claim;
}

function contentWords(text: string): string[] {
  const plain = text
    .replace(CHINESE_FILLER, " ")
    .replace(CHINESE_SYNONYM, (word) => ` ${SYNONYMS.get(word)} `);
  return words(plain)
    .filter((word) => !isStopWord(word))
    .map((word) => SYNONYMS.get(stem(word)) ?? stem(word))
    .filter((word) => !FILLER.has(word));
}

/** Whether `said` already says all that `claim` does. In doubt it does not: a repeat costs less than a loss. */
export function covers(said: Claim, claim: Claim): boolean {
  const missingWanted = countMissing(claim.wanted, said.wanted);
  const missingUnwanted = countMissing(claim.unwanted, said.unwanted);
  const missing = missingWanted + missingUnwanted;
  if (missing === 0) return sizeOf(claim) > 0;
  if (shares(claim.wanted, said.unwanted) || shares(claim.unwanted, said.wanted)) return false;

  // "Use pnpm" says as much as "use pnpm, not npm".
  if (claim.isChoice && missingWanted === 0 && claim.wanted.size > 0 && claim.unwanted.size === 1)
    return true;
  // A word in place of the missing one would make it another instruction.
  const isShorterWording = sizeOf(said) === sizeOf(claim) - missing;
  return isShorterWording && missing * 5 <= sizeOf(claim);
}

const sizeOf = (claim: Claim): number => claim.wanted.size + claim.unwanted.size;
const shares = (a: Set<string>, b: Set<string>): boolean => countMissing(a, b) < a.size;

function countMissing(needed: Set<string>, present: Set<string>): number {
  let missing = 0;
  for (const word of needed) if (!present.has(word)) missing++;
  return missing;
}
