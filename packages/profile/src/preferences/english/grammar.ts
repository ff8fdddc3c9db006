import { oneOf } from "../cue.ts";
import type { Grammar } from "../grammar.ts";
import { PRESENTATION_PHRASEBOOKS } from "./presentation.ts";
import { STYLE_PHRASEBOOKS } from "./style.ts";
import { ANSWER, ANSWERING, ARTEFACT, TALK } from "./words.ts";
import { WORK_PHRASEBOOKS } from "./work.ts";

const whole = (phrase: string): string => `(?<![a-z0-9'])${oneOf(phrase)}(?![a-z0-9])`;
const anyWord = (alternatives: string, flags = ""): RegExp => new RegExp(whole(alternatives), flags);

const DIRECTIVE = oneOf(`
    be|keep|use|give|get|tell|ask|make|include|add|put|show|provide|stick|stay|go|try|write|format|
    structure|organi[sz]e|draw|throw|sprinkle|switch|default|lay|phrase|send|sketch|cover|pitch|number|
    elaborate|offer|treat|take|maintain|adopt|aim|lean|back|remember|feel free|bold|soften|visuali[sz]e|
    ${ANSWERING}`);
const REFUSAL = oneOf(`
    don'?t|do not|never|no|stop|quit|avoid|skip|drop|cut(?! to| back)|kill|nix|scrap|resist|lose|ditch|omit|
    spare me|leave out|lay off|enough(?: with| of)?|refrain from|ease up on|go easy on(?! me)|tone down|
    dial (?:back|down)|get rid of|hold the|forget`);
const LEAD_IN = oneOf(`
    please|pls|just|also|and|but|so|then|always|now|ok|okay|kindly|generally|from now on|going forward|
    in (?:the )?future|by default`);
const LIKING = oneOf(
  "prefer|like|love|want|need|enjoy|appreciate|expect|value|favou?r|rather|hate|dislike|can'?t stand",
);
const OTHERS = oneOf(`
    he|she|they(?= (?:\\w+ )?(?:prefer|like|want|love|hate|ask|said|say))|people|everyone|others|someone|
    somebody|folks|(?:boss|manager|colleague|coworker|co worker|teammate|team|lead|friend|wife|husband|
    partner|mom|mum|dad|mother|father|sister|brother|son|daughter|kid|teacher|professor|advisor|supervisor|
    student|client(?! (?:does|can))|customer|user|reader|reviewer|editor|audience|developer|dev|engineer|
    beginner|cto|ceo|pm|roommate|intern|author|guide|article|book|policy|doc)s?`);
const OPINING = oneOf(`
    prefers?|likes?|loves?|wants?|hates?|dislikes?|needs?|expects?|insists?|asks?|asked|says?|said|tells?|
    told|thinks?|complains?|recommends?|requires?|keeps|learns?|writes|uses|finds?|is an?|explain(?:s|ed)|
    wrote|gives|gave|taught|speaks|talks|loved|liked|preferred|wanted|hated|can'?t stand|swears|makes|would|
    complained|suggest(?:s|ed)|demands?|enjoys?`);

const LASTING = oneOf(`
    from (?:now|here) on|(?:going|moving) forward|in (?:the )?future(?! again)|henceforth|by default|
    default to|in general|as a (?:general )?rule`);

const LEADING_VERB = /\b(?:you|don'?t|not|never|stop|quit|to|please|always|i) [a-z]+ $/;
const NAMED_THING = /\b(?:my|the|this|our|his|her|their|an?|in|for|of|at|on|from) [a-z']+\b(?! §)/g;
/** Whatever word stands before these, it does not make them something else, as "hash" does "tables". */
const UNMISTAKABLE = /emoji|analog|metaphor|bullet|diagram|jargon|example/;

const ENDING = /(?:s|es|ed|d|ing|ly)$/;
const isTalk = (word: string): boolean => {
  const bare = word.replace(ENDING, "");
  return TALK.has(word) || TALK.has(bare) || TALK.has(`${bare}e`) || TALK.has(word.replace(/ies$/, "y"));
};
const foreignWords = (text: string): string[] =>
  (text.match(/[a-z][a-z']*|[¤\u00c0-\u1fff\u4e00-\u9fff]+/g) ?? []).filter((word) => !isTalk(word));

export const english: Grammar = {
  phrasebooks: [...STYLE_PHRASEBOOKS, ...PRESENTATION_PHRASEBOOKS, ...WORK_PHRASEBOOKS],
  // `\b` lets the engine skip ahead, which a lookbehind does not.
  whole: (phrase) => `\\b${oneOf(phrase)}(?![a-z0-9])`,
  clauseBreak: new RegExp(
    [
      "[,;:()—–，]| -+ |\\.{2,}",
      " (?=(?:but|even (?:if|when|though)|no matter|regardless|because|since|though|although|otherwise) )",
      ` (?=(?:and|so|then|as) (?:${LEAD_IN} )?(?:${DIRECTIVE}|${REFUSAL}|i|i'm|i'd|they|it's|it is) )`,
      ` (?=just ${DIRECTIVE} )`,
    ].join("|"),
    "g",
  ),
  listGlue: /^(?:[\s.!]|\b(?:and|or|nor|any|please|etc|only|just|with)\b)*$/,
  alternative: /\bn?or\b/,

  negator: anyWord(
    `
    ${REFUSAL}|not|without|less|fewer|zero|nor|neither|can'?t(?: stand)?|cannot|won'?t|doesn'?t|didn'?t|
    shouldn'?t|wouldn'?t|needn'?t|hate|dislike|detest|(?:tired|sick) of|instead of|rather than|minimi[sz]e|
    reduce|why (?:do|are|is|must) your?|why does every\\w*|what's with|fed up with|no fan of|
    (?:cut|scale) back on|you keep(?= \\w+ing)`,
    "g",
  ),
  falseNegator: anyWord(
    `
    (?:don'?t|do not|never) (?:hold back|hesitate|be (?:afraid|shy)|shy away|skimp)|can'?t get enough|
    no (?:matter|more than|longer than)|why not|not (?:just|only)|if not|more or less|less than|
    why don'?t you|^no(?= (?:just|please|i|keep|use|be) )`,
    "g",
  ),
  excess:
    /\b(?:too|overly|excessively|unnecessarily|needlessly|(?:your \w+|you|you're)(?: are| is)?(?: being| always)? (?:so|way|far|awfully)|overus\w+|overdo\w*)(?: (?:much|many|the|of))* $/,
  scorn: new RegExp(
    `^ ?(?:[\\w']+ ){0,4}?${oneOf(`
    useless|pointless|unnecessary|annoy\\w*|distract\\w*|confus\\w+|irritat\\w+|awful|terrible|overkill|
    childish|unprofessional|a waste|wastes?|hard(?:er)? to|drives? me|bugs? me|
    (?:don'?t|doesn'?t|do not|never) (?:help|work|render|do)|
    (?:not|isn'?t|aren'?t) (?:\\w+ )?(?:needed|necessary|helpful|useful|wanted|welcome|my thing|for me)|
    to a minimum|frustrat\\w+|unacceptable|no use|wasted|ha(?:ve|s) to go|choppy|bore|boring|clutter\\w*|
    noise|noisy|unreadable|garbled|a mess|messy|mangled|breaks?|gets? (?:in the way|on my|old)|shuts? me|
    puts? me off|loses? me|slows? me|makes? (?:me|my \\w+) (?:cringe|anxious|glaze|hurt|tune)|exhausting|
    tiring|tedious|overwhelm\\w*|grating|cringe\\w*|patroni[sz]ing|condescending|too (?:much|often)|
    over my head|adds? nothing|does nothing|do nothing|than (?:\\w+ ){0,2}(?:needs?|necessary)`)}\\b|^ (?:free|out(?! (?:of(?! your)|as|in|for|when)))\\b`,
  ),
  dismissal: new RegExp(
    `^ ?(?:${LEAD_IN} )*(?:${REFUSAL}|i (?:hate|can'?t stand|don'?t (?:need|want|like))|leave|knock)(?: (?:using|doing|use|do))?(?: (?:it|them|that|those))?(?: (?:out|off|please))*[.!]*$`,
  ),
  shortfall: /(?:\bnot|n't|\bnever) (?:[\w']+ ){0,3}enough\b(?! for)/,
  comparison: anyWord("over|than|instead of|beats?|(?<=prefer .*)to"),

  standing: anyWord(`
    ${LASTING}|always|never|generally|usually|every time|whenever|any ?time|at all times|all the time|
    any ?more|no more|ever|(?:every|each) (?:point|concept|claim|idea|time)|you (?:tend|keep)|
    (?:kind|type|sort) of person|stop|quit|(?:all|every|each|future) (?:of )?(?:your )?${ANSWER}|
    your (?:answers|responses|replies|explanations)|
    when (?:you(?! finish|'re done| are done)|explaining|comparing|i ask)|(?:unless|until) i|
    every (?:little|single|small)|i(?:'d| would)? (?:\\w+ )?(?:prefer|value|(?<!(?:'d|would) )like|love|
    hate|dislike|learn|enjoy|find|rather|can'?t stand)|my preference|not just (?:this time|now|today)`),
  lasting: anyWord(LASTING),
  once: anyWord(`
    (?<!not (?:just|only) )(?:this (?:one )?time|this once|just once|for once|for (?:right )?now|right now|
    today|tonight|for the (?:moment|time being)|at the moment|temporarily|as an exception|one off|
    in this (?:case|instance)|(?:for|on|in|with|just|only) (?:this|that|the next|your next) (?:one|
    (?:\\w+ )?(?:question|answer|reply|response|message|task|change|fix|pr|bug|ticket|request|session|chat|
    conversation|round|problem|part|patch))|(?:just|only) for this)`),
  particular: anyWord(`
    (?:explain|describe|say|put|make|give|do|show|answer|summari[sz]e|format|turn|present|break|through|on|
    about|of|for|into) (?:me )?(?:this|that|these|those)|make it|
    ^ ?(?:this|that|it)(?:'s)?(?! (?:would|helps|is easier|really helps|easier|best|annoying|drives|makes))|
    (?:put|trim|that|cut) (?:it|them)|(?:dive|dig|go) deeper|(?:some|me) more|
    (?:explain|say|answer|do) it again|that (?:was|is)|that's|the above|
    (?:last|previous) (?:answer|reply|response|one|point|part|step)|
    (?:this|that) (?:answer|reply|response|explanation|one|part|step)|rewrite|rephrase|redo|reword|convert|
    shorten|expand|translate|here`),
  singular:
    /\b(?:an?|one|another|this|that|(?<!(?:need|want|just|only) )the|(?:show|give|tell)(?: me)?(?: some| more)|tell me|as)(?: \w+)? $/,

  notTheirs: anyWord(`
    (?<!(?:to|for|with|like|as|i'm|i am|kind of) (?:an? |the |my )?)${OTHERS} (?:[\\w']+ ){0,2}?${OPINING}|
    according to|(?<!(?:'m|am|get|not) )used to|back (?:in|when|then)|when i was|years ago|pretend(?! i)|
    imagine|help me (?:give|be|write|sound)|if i ever|
    i (?:always |usually |often |normally |never )?(?:use|write|put|draw|give|gave|wrote|add|take|wear|
    forget)(?= (?!a screen|to you))|i (?:might|may)|someday|i (?:once|previously|formerly) \\w+|
    i (?:preferred|liked|wanted|loved)|(?:if|suppose|imagine|say) (?:that )?i (?:were|wanted|asked|said|
    told|preferred|liked|had)|what if|suppose|supposing|hypothetically|
    i (?:told|asked|tell) (?:him|her|them|my)|i(?:'ll| will) (?:be|keep)|let me be|
    to be (?:brief|blunt|frank|honest|direct)(?=,)`),
  theirsAgain: anyWord(`
    (?:but|now|personally|whereas|while|these days) (?:\\w+ ){0,2}i|^ ?i (?:\\w+ )?${LIKING}|
    (?:but|so) (?:now|please|with me|for me)|^ ?(?:so|but) (?:${DIRECTIVE}|${REFUSAL})|not me`),
  indifference: anyWord(`
    ^ ?(?:even (?:if|when|though)|no matter|regardless)|never find|^ ?you (?:didn'?t|forgot)|
    (?:like|love|hate) (?:the|your|this|that) (?:example|table|diagram|chart|list|analogy)|
    thanks? (?:you )?for|(?:don'?t|do not) (?:mind|care (?:if|whether))|no preference|either (?:way|is)|
    doesn'?t matter|not sure (?:if|whether)|sorry (?:for|about|if)|(?:never|didn'?t) (?:said|say)|
    (?:don'?t|do not) (?:know|have|see|understand(?= (?:the|your|this|that) )|look for|
    search)(?! (?:the )?time| to)`),
  question: new RegExp(
    `^ ?(?:${LEAD_IN} )*(?:what(?!'s with)(?:'s)?|which|how(?! about)|where|who|when (?:should|is|do|to|are)|why(?! (?:do|are|is|must) your?| does every| not| don'?t)|
      is|are|does|did|was|should|do (?:you|i|we|people)|can i|would it)\\b`.replace(/\n\s*/g, ""),
  ),
  wish: new RegExp(
    [
      `^ ?(?:${LEAD_IN} )*(?:${DIRECTIVE}|${REFUSAL}|let's|more|less|fewer|only|not|without)\\b`,
      whole(`(?:i|we)(?:'d)? (?:[\\w']+ ){0,3}${LIKING}|(?:person|someone) who|(?:can|could|would|will) (?:you|we)|please|pls|only|should|must|preferred|preference|
        you (?:can(?! (?:find|see))|need to|don'?t)|helps?|works? (?:\\w+ )?(?:best|better|well|for me)|i (?:\\w+ )?(?:learn|understand|follow|find|respond)|fan of|
        (?:is|are|be) (?:\\w+ ){0,2}(?:better|best|great|easier|helpful|welcome|appreciated|ideal|enough|plenty)|suits? me|easier (?:for me|to)|
        for me|to me|nobody|i (?:get|grasp|do) \\w+ (?:\\w+ )?(?:better|faster|best)|all i (?:\\w+ )?(?:need|want)|i wish|the way to go|would be|you could`),
    ].join("|"),
  ),

  conversation: anyWord(`
    your(?! (?:fix|change|code|patch))|(?<!(?:can|could|would|will|thank) )you(?:'re)?|
    (?:to|with|for|on|helps?|loses?|confuses?|address(?:ing)?) me|our (?:chats?|conversations?|exchanges)|
    answers?|answering|repl(?:y|ies)|respond|responses|explain|explanations?`),
  selfReport: anyWord(`
    i (?:[\\w']+ ){0,2}(?:understand|learn|grasp|follow|absorb|get lost|struggle|skim|do (?:better|best)|
    need things|retain)|i need (?:instructions|explanations|answers)|(?:is|are) (?:what|how|all) i|
    goes? a long way|i(?:'m| am) (?:not |no |an? )+(?:\\w+ )?(?:expert|beginner|technical)`),
  generalWork: anyWord(
    `
    code|changes?|edits?|tasks?|jobs?|features?|bugs?|fix(?:es)?|(?:a|any|each|every) files?|touch\\w*|
    paus\\w+|wait\\w*|guess\\w*|assum\\w+|proceed\\w*|continu\\w+|finish\\w*|done|decisions?|own|before|
    after|first|until|small|minor|sneak\\w*|slip\\w*|verify\\w*|generat\\w+|unacceptable|mandatory|required|
    constantly|interrupt\\w*|ahead|implement\\w*|editing|changing|specifically|explicitly`,
    "g",
  ),
  otherAgent: new RegExp(
    `\\b(?:${ARTEFACT}|tool|program|agent|model|installer|form) (?:(?:should|must|needs? to|will|has to|to)\\b(?! me)(?! be)|$)`,
  ),
  asksAbout:
    /\b(?:(?<!you )explain|describe|define|about|between|how|study|learn|studying|learning) (?:the |an? )?$/,
  answerNoun: anyWord(ANSWER),
  answerVerb: anyWord(`${ANSWERING}|explanations?`),
  topic: new RegExp(
    [
      `(?<=\\b(?:explain(?:ing)?|describe|teach me|tell me about|compar(?:e|ing)|summari[sz]e|me through|show me how) )[^§]*`,
      "(?<=§.* to (?:teach me|explain|describe|show))[^§]*",
      "(?<=\\b(?:explanations?|answers?|feedback|overview) )(?:of|on|about|to) [^§]*",
      "\\b(?:when(?:ever)?|if|unless)\\b(?! you)[^§]*",
      "(?<=§.*)\\bwhen(?:ever)? you[^§]*",
    ].join("|"),
    "g",
  ),
  afterTopic:
    /\b(?:use|include|add|give|draw|keep it|be|without|avoid|skip)(?: (?:me|an?|some|any|more|the))* $/,
  artefact: anyWord(ARTEFACT),
  making: anyWord(
    `(?:write|writing|help me with|draft|drafting|create|generate|compose|build|building|design|rewrite|edit|update|implement|add|make|making|prepare|fix|need|working on)
     (?:[\\w']+ ){0,4}${ARTEFACT}|translate|proofread|i(?:'m| am) (?:writing|drafting|making|preparing)|^(?:please |can you |help me )?(?:write|draft|compose|generate|create) (?:me )?(?:an?|some|\\d+)`.replace(
      /\n\s*/,
      " ",
    ),
  ),
  foreignWords,
  belongsElsewhere: (before, cue, after) => {
    // After a plural comes its verb, and at the head of a request stands one.
    const next = cue.endsWith("s") ? "" : (/^ ([a-z']+)/.exec(after)?.[1] ?? "");
    const previous =
      LEADING_VERB.test(before) || UNMISTAKABLE.test(cue) ? "" : (/([a-z']+) $/.exec(before)?.[1] ?? "");
    return (
      foreignWords([next, previous, ...(`${before}§${after}`.match(NAMED_THING) ?? [])].join(" ")).length > 0
    );
  },
};
