// What one line looks like by itself. Patterns see only its ends, so none can be slow on a long line.

export type LineKind =
  | "empty"
  /** A block quotation. It ends with its line. */
  | "quoted"
  /** Output or code. The lines around it are suspect too. */
  | "machine"
  /** A review bot's label, after which its comment reads like anybody's prose. */
  | "review"
  | "prose";

const LINE_END_READ = 160;

const anyOf = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join("|");

const TERMINAL = anyOf(
  /[$%❯➜λ] +[\w./~]/,
  /(?:\(\w+\) )?\[?[\w.-]+@[\w.-]+[: ][^$%#]{0,80}[$%#](?: |$)/,
  /(?:PS )?[A-Z]:\\[^>]*>/,
  />>> /,
  /[⏺⎿✓✔✗✘✖×⨯●▶ℹ\u2800-\u28ff]/,
  /[\u2500-\u259f]/,
  /={3,} ?\w|--- (?:[A-Z]{4}|a\/)|(?:-{3,}|_{3,}) .* (?:-{3}|_{3})/,
  /(?:Usage|Options|Flags|Commands): *(?:$|\S+ [[<-])/,
);

const LOG = anyOf(
  /\[?\d{4}[-/]\d\d[-/]\d\d[T ]\d\d:\d\d/,
  /\[?(?:[A-Z][a-z]{2} +\d{1,2} )?\d\d:\d\d:\d\d/,
  /\[?(?:TRACE|DEBUG|INFO|WARN|WARNING|ERROR|FATAL|PASS|FAIL|FAILED)\b(?:[\]:]| +[\w[]|$)/,
  /(?:[Ee]rror|[Ww]arning|fatal|panic|hint|remote)(?: ?\[?[A-Z]+\d+\]?)?: /,
  /(?:npm|pnpm|yarn) (?:ERR!|WARN|error|warn|notice)/,
  /\[(?!(?:[Ii]mportant|[Nn]ote|[Rr]ule|[A-Z]+)\])(?:\d+\/\d+|[A-Za-z][\w:./@ -]{2,30})\]:? /,
  /(?:GET|POST|PUT|PATCH|DELETE) (?:\/|http)\S* (?:\d{3}|HTTP)/,
  /\w+=\S+ \w+=\S/,
);

const TRACE = anyOf(
  /at (?:async |new )?[\w$.<>/[\] -]{1,100}\(.*(?::\d+|<anonymous>|Native Method)/,
  /at \S+:\d+/,
  /Traceback \(most|File ".+", line \d|Caused by: |goroutine \d+ \[/,
  /(?:Uncaught (?:\(in promise\) )?)?[\w.]*[a-z](?:Error|Exception|Warning)(?: \[\w+\])?: /,
  /[\w./\\-]+\.\w{1,5}(?::\d+:\d*:?|\(\d+,\d+\):) /,
  /[\w.-]+\.\w{1,4}:\d+ (?:\[|[A-Z])/,
  /\d+ +\|/,
);

const DIFF = anyOf(
  /diff --git |index [\da-f]{7,}\.\.|@@ -\d|\+\+\+ /,
  /\+(?:\t| {2}|[A-Za-z#/})])/,
  /\d+ [+-] {2}/,
);

const CODE = anyOf(
  /\/\/|\/\*|\*\/|#!\/|#include |<\/?[A-Za-z][\w.-]*(?: [\w:-]+=.*|\/?>(?:$|.*>$))/,
  /import (?:[\w.]+(?: as \w+)?;?$|.* from ["']|[{("'])|from [\w.]+ import /,
  /(?:export |pub |async |default ){0,3}(?:def|func|function|fn|class|interface) \w+ ?[(:{<]/,
  /(?:export )?(?:const|let|var|type) [\w$]+(?:: \S+)? = /,
  /[a-z_][\w.[\]]* (?::=|[+-]?=) (?:[\d"'[{]|[\w.]+(?:[([]|$))/,
  /(?:await |return )?[\w.]+\(.*\)[;,]?$/,
  /"[^"]{1,60}": ?["\d[{tfn]|[[{]+"|[)\]}]+[;,]?$/,
  /(?:SELECT|INSERT INTO|CREATE TABLE|ALTER TABLE|DELETE FROM) /,
);

const TABLE_ROW = /\|.*\|/.source;

const MACHINE_START = new RegExp(`^(?:${[TERMINAL, LOG, TRACE, DIFF, CODE, TABLE_ROW].join("|")})`);
const CODE_END = /(?:[{[]|[)\]"'];|=>)$/;

const REVIEW_LABEL = new RegExp(
  `^(?:${anyOf(
    /[*_#\s]*(?:Low|Medium|High|Critical) Severity[*_]*$/,
    /_?(?:⚠️ Potential issue|🛠️ Refactor suggestion|🧹 Nitpick)/,
    /(?:Copilot(?: AI)?|[\w-]+ ?(?:\[bot\]|bot)) (?:commented|reviewed|left a comment)/,
    /@?[\w-]+ (?:commented|reviewed|requested changes) (?:on |\d+ \w+ ago|yesterday|last )/,
    /Comment on lines? \+?\d/,
  )})`,
);

export function kindOf(line: string): LineKind {
  const text = line.trim();
  if (text === "") return "empty";
  const head = text.slice(0, LINE_END_READ);
  if (REVIEW_LABEL.test(head)) return "review";
  if (MACHINE_START.test(head) || CODE_END.test(text.slice(-2))) return "machine";
  return head.startsWith(">") ? "quoted" : "prose";
}

const ADDRESSING =
  /\b(?:i|me|my|we|our|let's|lets|pls|can you|could you|you (?:keep|did|broke|forgot)|from now on|fix (?:it|this|that|these|them|both))\b/i;
const TYPED_OPENING =
  /^(?:(?:also|and|but|so|ok|okay|no|yes|btw|hmm|now|please|why|what|always|never|don'?t|do not|stop|use|fix|keep|just)\b(?! {2}|\t)|(?:Also|And|But|So|Ok|OK|Btw|BTW|Why|What|Fix)\b|[\u4e00-\u9fff])/;

/** Whether a line sounds like a person talking, as output seldom does. */
export function soundsTyped(line: string): boolean {
  const head = line.slice(0, LINE_END_READ);
  return (
    TYPED_OPENING.test(head) || (!/^\s/.test(head) && (ADDRESSING.test(head) || line.trimEnd().endsWith("?")))
  );
}

const PASTED_THING =
  "errors?|logs?|output|trace(?:back)?|warnings?|message|response|reply|e-?mail|article|paragraph|passage|comments?|review|readme|docs?|ticket";
const INTRODUCTION = new RegExp(
  [
    `\\b(?:this|these|the|following|their|his|her|an?)(?: [\\w'-]{1,20}){0,2} (?:${PASTED_THING})(?: (?:is|was|below|I got|from [\\w ]{1,24}))?`,
    "(?<!\\b(?:I|we)(?: \\w{1,8})? )\\b(?:says|said|wrote|writes|commented|replied|prints|reads|sent me|asked)(?: this)?",
    "\\b(?:translate|summari[sz]e|proofread)(?: this| the following)?(?: text)?(?: (?:in)?to \\w{1,16})?",
    "(?:报错|错误|日志|输出|邮件|评论|原文|文章)(?:信息|内容)?(?:如下|是)?|翻译[^，。]{0,12}",
  ]
    .map((ending) => `${ending} ?[:：]\\\\?$`)
    .join("|"),
  "i",
);

/** Whether a line announces that the next is somebody else's: "I get this error:". */
export function introducesPaste(line: string): boolean {
  // Spaces that follow the colon are a quotation that was blanked.
  const tail = line.slice(-LINE_END_READ).replace(/ ?\r?$/, "");
  return /[:：]\\?$/.test(tail) && INTRODUCTION.test(tail);
}
