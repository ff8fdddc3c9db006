import { YOU_KEEP } from "../identity/lead-in.ts";
import { anyOf, containing, opening, wordList } from "../patterns.ts";

/** Verbs that open an instruction. */
const VERBS: string[] = wordList(`
  activate adhere adopt aim annotate count declare define describe disable enable flag generate group ignore inform
  limit maintain minimise minimize note notify organise organize pause propose skim spawn stage state suggest surface
  double add address answer apply ask assume attach avoid branch break build bump call change check choose cite clean close
  comment commit confirm consult continue create cut delegate delete deploy do document double-check edit ensure execute
  explain favor favour fetch finish fix follow format get give go handle implement import include indent install invoke
  keep launch leave link lint list load log look make mark match mention merge mock modify move name open perform pick
  pin place plan post prefer prefix present preserve print proceed provide publish pull push put raise read rebase record
  refactor refer reference remember remove rename replace reply report rerun respect respond return reuse review rewrite
  run save say search send set share show sign skip sort speak spell split squash start stay stick stop store summarise
  summarize switch sync tag take talk tell test think touch track treat try update use validate verify wait work wrap write`);

export const VERB: string = `(?:${VERBS.join("|")})`;

const YOU_SHOULD = "(?:you|we)(?: should| must| need to| have to| shall|['’]ll)";
const I_WANT = "i(?: want| need| expect| would|['’]d)(?: also)?(?: like)?";
const NOT = "(?:do not|don['’]?t)";

/** Says outright that what follows is for good. */
export const LASTING: RegExp = containing(
  `from now on, from here on, henceforth,
   as a (?:general )?rule, (?:every|each|any) ?time (?:you|we), whenever you, in (?:all|every) (?:future )?sessions?,
   ${NOT} ever, never ever, ever again, under no circumstances, make it a (?:habit|rule)`,
  "以后(?<![^\\s，,。你请但那]以后)(?!再|可能|也许|会|还|有), 今后, 从现在(?:起|开始), 从今以?后, 往后都, 永远(?:不要|别|不许|都|用), 一律, 每次.{0,16}都(?:要|得|必须|请|先|用), 始终(?:要|使?用|保持), 总是(?:要|使?用|先), 每次[^，会就]{1,12}[前后时](?:先|请|记得|运行|跑), 绝对?不(?:要|能|许), 任何时候都, 记住",
);

/** Says the same, but only beside an instruction: "we may need it in the future" is none. */
export const HEREAFTER: RegExp =
  /\b(?:in (?:the )?future|for future reference|(?:going|moving) forward|next time)\b,? ?/i;

const NO_VERB = anyOf("mind, the, an?, been, seen, shown, had, was, got, see, \\w+(?<!e)ed, \\w+[^su\\W]s");

/** "Always" and "never" as an instruction, not as in "it always fails" or "never mind". */
export const ALWAYS: RegExp = new RegExp(
  `(?:^|, |\\b(?:${YOU_SHOULD}|please|(?:remember|sure) (?:to|you)) |^(?:i|we) (?=\\w+ (?:use|prefer|want (?!to (?!see))|${VERB} )))` +
    `(?:always|never) (?!${NO_VERB}\\b)[\\w\`"]|^${VERB} .*\\balways$`,
  "i",
);

const POLITE_NO = anyOf(`
  not to(?! (?:mention|say|be)\\b), let['’]?s not, (?:can|could) (?:you|we) not, (?:are (?:we|you) able|is it possible) to not,
  it (?:doesn['’]?t make|makes no) sense to, i(?:['’]d| would) (?:rather|prefer) (?:you|we) (?:not|didn['’]?t|don['’]?t)`);

export const ROUNDABOUT_NO: RegExp = new RegExp(`^${POLITE_NO} `, "i");

export const PROHIBITION: RegExp = opening(
  `(?:you )?${NOT}(?! (?:know|think|see|understand|worry|care|get|have|remember|mind|like|believe|forget|you|we|i|they)\\b),
   we ${NOT} (?:use|want|allow), (?:you|we) (?:should|must)(?: not|n['’]t), ${POLITE_NO}(?! worry),
   i (?:never asked|didn['’]?t ask|did not ask) you to, avoid, stop \\w+ing, ${YOU_KEEP.source}\\w+,
   no (?:more|need (?:to|for|of)), i ${NOT} (?:want|like) (?:you|any|when|it when)`,
  "你?(?:千万|绝对|一定)?(?:不要|别(?![的人忘])|不许|不准|不得|禁止|严禁|避免|勿|不用|无需|不需要)",
);

export const CHOICE: RegExp = opening(
  `(?:only )?use, (?:try|be) using, (?:i |we )?prefer, favou?r, stick (?:to|with), follow(?![ -](?:up|through)), match, reuse,
   delegate, we (?:only )?use`,
  "你?(?:统一|优先|尽量|只|要|都|默认)?(?:使用|用(?!户)|采用|遵循|遵守|按照)",
);

export const REMEMBER: RegExp = opening(`remember, ${NOT} forget`, "你?(?:记得|务必|一定要|必须|别忘)");

export const ASSURANCE: RegExp = opening("make sure, ensure, be sure", "确保, 注意");

export const UPKEEP: RegExp = opening("keep(?! in mind| going), only, stay", "保持, 只");

const NOUN_PHRASE = "(?!(?:it|this|that|there|they|i|what|how|why|which)\\b)(?:[\\w-]+ ){1,6}?";

/** A rule that is stated, not ordered: "commit messages must not name tickets", "one commit per fix". */
export const NORM: RegExp = opening(
  `${NOUN_PHRASE}(?:should|must)(?: not| never| always|n['’]t), (?:one|a single|a separate) [\\w-]+ (?:per|for each),
   we only ${VERB}, (?:all|every|each) ${NOUN_PHRASE}(?:must|should|needs?)`,
  ".{1,12}(?:都要|必须|统一用|都用|请用|要用|不能|不要|不许|不准|别[改动碰删])",
);

export const WISH: RegExp = opening(
  `${I_WANT}(?<=like|want|expect), no(?= \\w), ${NOUN_PHRASE}(?:should|must)`,
  "我(?:希望|习惯|喜欢)",
);

/** An instruction tied to an occasion, with no comma between them: "when you finish just say so". */
export const OCCASIONAL: RegExp = opening(
  `(?:if|when|whenever|while|before|after) [^,]{3,50}? (?:just|please|(?:you|we) (?:should|must|only|need to|want to)) ${VERB}`,
);

/** What stands before a rule that the person recalls, or wants written down. */
export const RECALLING: RegExp = new RegExp(
  `\\b${anyOf(`
    (?:(?:claude|agents|gemini)\\.md|your (?:instructions|rules|memory))\\b[\\w ]{0,12}? (?:that|to|you)(?: that| to)?,
    you (?:keep forgetting|always forget|forgot(?: again)?) to,
    (?:how many times (?:do|must|have) i (?:have to )?(?:tell|told|ask)|i keep (?:telling|asking)) you(?: to)?`)} `,
  "i",
);

/** A lead-in that makes an instruction of whatever follows. */
export const OBLIGING: RegExp = new RegExp(`${YOU_SHOULD} $`, "i");

export const IMPERATIVE: RegExp = opening(
  `(?:first |only |independently |carefully )?${VERB}(?! (?:messages?,|is|are|was|were|has|and \\w+ are|fail\\w*|pass(?:ed|es)|looks|seems)\\b)`,
  ".{0,8}[前后][先要], 先, 把, 给, 写, 跑, 运行, 更新, 检查, 加, 补, 再?看, 你?再?检查",
);

/** A repair answers what has just broken, so it is no routine however often it is asked for. */
export const REPAIR: RegExp = opening(
  "fix, make, do(?! (?:we|you|i|they|these)\\b), try, merge, continue, proceed, remove, delete, change, move",
);

/** A condition that the next clause completes. */
export const CONDITION: RegExp = new RegExp(
  `^${anyOf("when(?! using| i ), whenever, before, after, if, once, every time, each time, for (?:all|every|each|any)")}\\b|(?:的时候|[之以]?[前后]|时|的话)$`,
  "i",
);

/** "If the list is empty, always return null" says what the program does, not how to work. */
export const STATE_OF_PROGRAM: RegExp =
  /^(?:if|when) (?:there|the|an?) (?!.*\b(?:you|we|i|tests?|lint|build|ci|pr|task)\b)/i;

const UNNAMED_WORK =
  "(?: (?:it|this|that|them|these|all|everything|the (?:changes?|work|fix(?:es)?|implementation)))*";
const OWN_VERB = `^(?!go|start|proceed|continue|work with|help|replace|update)${VERB}`;
const BY_MEANS_OF = "(?:with|using|via|as per|citing|referencing) (?!(?:this|that|it|them|me|you|your)\\b)";

/** Tells how to do the work, and leaves the work itself unnamed: "do it in a worktree". */
export const MANNER: RegExp = new RegExp(
  `^${VERB}${UNNAMED_WORK} (?:in|on|from) an? |${OWN_VERB}${UNNAMED_WORK} ${BY_MEANS_OF}`,
  "i",
);

/** Names the work as well: "open a PR using the template". */
export const MEANS: RegExp = new RegExp(`${OWN_VERB} (?:[\\w-]+ ){1,4}${BY_MEANS_OF}`, "i");

export const CONTRAST: RegExp = containing("instead of, rather than, not(?<=, not)", "而不是, 而非");

export const SEQUENCE: RegExp = containing(
  "first(?! (?:one|time|line|step|with))(?<!\\b(?:the|fix .{0,30}|\\d) first), before, after (?:each|every), when (?:\\w+ing|we|done|finished|you(?:['’]re| are) done)",
  "先, 之前, 完[之以]?后",
);

export const GENERALITY: RegExp = containing(
  "each, every, per, only (?:if|when), as (?:\\w+ )?needed, everywhere, wherever, whenever, anything, (?:if|where|when) (?:possible|applicable|necessary), by default, unless, in general, directly",
  "所有, 任何, 每个, 默认, 除非, 统一",
);

export const REPEATED: RegExp = containing(
  "i (?:already )?(?:told you|said), how many times, i keep (?:telling|saying), as always, as usual",
  "说过, 都说了, 多少[次遍]",
);

export const THIS_ONCE: RegExp = containing(
  "this time, for now, for the moment, now(?! on), just this once, yet, today, for this (?:one|task|pr|change|session), in this (?:case|session), here(?<!^we .*)",
  "这次, 本次, 暂时, 先不, 先别, 今天, 这里, 这一次",
);

/** Ties a clause to the matter at hand: a ticket, a link, a mention, an option from a list, a hash, a version. */
export const PARTICULAR: RegExp = new RegExp(
  anyOf(
    `#\\d, \\b[a-z]{2,8}-\\d, https?:, @["\\w.], \\b(?:option|phase|step|item|task|line|issue|pr) [\\dA-C]\\b, \\b[0-9a-f]{7}, \\bv?\\d+\\.\\d`,
  ),
  "i",
);

/** A file that is worked on. Notes such as CHANGELOG.md stand at the top, and are named in rules. */
export const NAMED_FILE: RegExp = /\w\.(?!md\b)[a-z]{1,4}\b|\/[\w.-]{1,40}\/[\w-]{1,40}\.md\b/i;

/** About what the product does, not about how to work on it. */
export const PRODUCT: RegExp = containing(
  `buttons?, pages?, modal, icons?, screen, click\\w*, display\\w*, colou?rs?, dropdown, sidebar, header, footer, tooltip,
   popup, menu, users?, hover, scroll\\w*, layout, images?, videos?`,
  "按钮, 页面, 图标, 点击, 显示, 颜色, 弹窗, 用户",
);

/** Leans on something said earlier, so that it would mean nothing in another session. */
export const POINTING: RegExp = new RegExp(
  `^(?:${NOT} \\w+|use|follow|no need to \\w+) (?:it|them|this|that|these|those)\\b|^keep th(?:is|at)\\b|\\b(?:the same|the above|the following|(?:for|with) these)\\b`,
  "i",
);

export const QUESTION: RegExp = /[?？]$/;

/** A question that asks whether something was done, or needs doing. */
export const CHECK: RegExp = opening(
  "do (?:we|you|i|they|these), does, did, is, are(?! (?:we|you) able), have (?:you|we), has, should (?:we|i|you), any(?:thing)?",
  ".{0,30}(?:吗|了没有?)[？?]?$, .{0,12}(?:是否|有没有|要不要|需不需要)",
);

/** Steps that others see or that are hard to undo. Asking for one often is no leave to take it unasked. */
export const SHIPPING: RegExp = containing(
  `(?<!(?:the|this|last|each|every|a|that|latest) )(?:commit|push|merge|deploy|release|publish|ship)(?! (?:messages?|shas?|hash(?:es)?|notes|conflicts?|and prs?\\b)\\b),
   (?:create|open|raise|make|launch|submit|cut|do) (?:\\w+ ){0,2}(?:pr|pull request|mr|release|commit), check (?:it|this) in`,
  "提交(?!信息|前|之前), 推送, 部署, 发布, 上线, 合并",
);

/** "Commit first" asks for a commit, where "run the tests before you commit" does not. */
export const SHIPS_FIRST: RegExp = new RegExp(`^(?:first |先)?(?:${SHIPPING.source})`, "i");
