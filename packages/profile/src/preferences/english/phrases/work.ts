import { oneOf, type Phrasebook } from "../../cue.ts";
import { DONT, UP_TO_3_WORDS } from "../words.ts";

/** Nothing follows that would narrow the phrase to one action, file or tool. */
const NOTHING_SPECIFIC = oneOf(`
    (?= ?(?:$|[.,;:!?—]|(?:and|or|but|so|please|first|from now|going forward|unless|instead|rather|before|
    if|when|whenever|every|for everything|all the|in future|just)\\b))`);
const ASKING = oneOf(`
    ask(?:ing)?(?: me)?(?: for (?:my )?(?:permission|confirmation|approval|clarification))?|
    check(?:ing)? (?:in )?with me|check(?:ing)? in|confirm(?:ing)?(?: with me)?|consult(?:ing)? me|
    clarify(?: with me)?|run(?:ning)? (?:it|things|\\w+ \\w+) (?:by|past) me|(?:get(?:ting)?|
    wait(?:ing)? for) (?:my )?(?:\\w+ )?(?:approval|permission|confirmation|ok|okay|go ahead|sign off|
    green light|thumbs up|blessing|consent)(?: from me)?|to be (?:asked|consulted)|(?:sign off on|approve|
    review|okay|see) (?:the|your) (?:plan|approach)|clear (?:it|things) with me|(?:show|tell|
    give) me (?:the|your|a) plan|(?:propose|present|share) (?:a|the|your) plan`);
const ACTING = oneOf(`
    (?:you )?(?:(?:mak(?:e|ing)|appl(?:y|ying)) (?:any |a |big |major |code )*(?:changes?|edits?)|(?:do|
    doing|chang(?:e|ing)|touch(?:ing)?|edit(?:ing)?|modify(?:ing)?|implement(?:ing)?|writ(?:e|
    ing)) (?:anything(?: (?:significant|big|major|important|at all))?|things|stuff|(?:any |my |
    the )?(?:code|files?))|(?:start(?:ing)?|begin(?:ning)?)(?: (?:work(?:ing)?|coding|implementing|editing|
    on anything|a task|any \\w+))?|act(?:ing)?|proceed(?:ing)?|cod(?:e|ing)|implement(?:ing)?|edit(?:ing)?|
    (?:div|jump)(?:e|ing)? in|go(?:ing)? ahead|tak(?:e|ing) (?:any )?actions?|(?:any|each|every|big|
    major) (?:\\w+ )?(?:changes?|edits?|steps?|actions?))`);
const IN_DOUBT = oneOf(`
    (?:if|when|whenever) (?:[\\w']+ ){0,4}?(?:unsure|not sure|unclear|ambiguous|in doubt|uncertain|vague|
    isn'?t clear|not clear|aren'?t sure)`);

const askingFirst: Phrasebook = {
  "WORK.ASK_FIRST.HIGH": {
    lament: [
      `you (?:\\w+ )?(?:went|go|going|charged?|charging|plough\\w*|plow\\w*|rush\\w*|
        barrel\\w*) ahead without`,
      `nothing (?:\\w+ ){1,3}(?:until|unless|without|before) (?:i(?:'ve| have)?|my) (?:\\w+ )?(?:approv|ok|
        sa[yi]|sign|confirm|agree)\\w*`,
    ],
    concern: [
      "(?:my )?(?:permission|approval|confirmation|go ahead(?<=(?:my|the|a) go ahead)|sign off|green light)",
      "check(?:ing)? (?:in|with me)|check ins|consult(?:ing)? me",
      "(?<=(?:pausing|stopping|stop|pause) to )(?:confirm|ask|check)",
    ],
    practice: [
      `(?:want|like|need) (?:to have )?(?:a say|a heads up|the final say) before ${ACTING}`,
      "rather be (?:asked|consulted)",
      `wait for (?:a|my) (?:yes|nod|thumbs up|go ahead|ok|okay|approval|green light)${NOTHING_SPECIFIC}`,
      `(?:tell|show) me what you(?:'re| are)? (?:plan|intend|going|about)\\w* to (?:do|change) (?:first|
        before|and wait)`,
      "i (?:want|like|need|prefer) to (?:approve|sign off on|okay) (?:every|each|all|any)\\w*",
      `rather (?:that )?you ${ASKING}(?: first)? than`,
      `before you (?:start|do|change|begin) (?:on )?anything(?: \\w+)?,? ${UP_TO_3_WORDS}${ASKING}`,
      "(?<=[;,.] )check with me first",
      `${ASKING}(?: (?:\\w+ )?questions)?(?: first)? before ${ACTING}${NOTHING_SPECIFIC}`,
      `before ${ACTING},? ${UP_TO_3_WORDS}${ASKING}(?! for th)`,
      `${DONT} ${ACTING} (?:without|until|before|unless) ${UP_TO_3_WORDS}(?:${ASKING}|approv\\w+|permission|
        confirm\\w*|say so|ok|go ahead|give the (?:word|nod)|tell you|agree\\w*)`,
      `${IN_DOUBT}(?: about \\w+(?: \\w+)?)?,? ${UP_TO_3_WORDS}${ASKING}`,
      `${ASKING}(?: (?:\\w+ )?questions)?(?: first)? ${IN_DOUBT}`,
      `${ASKING} (?:instead of|rather than) (?:guess|assum)\\w*`,
      `${DONT} (?:guess|assume)\\w*[,;]? (?:just |always )?${ASKING}`,
      `(?<=^|(?:always|please|you|to|on|,) )${ASKING}(?: (?:\\w+ )?questions)? first${NOTHING_SPECIFIC}`,
      `ask(?:ing)?(?: me)? (?:for (?:my )?(?:permission|confirmation|approval)|to confirm|
        clarifying questions)(?: (?:for|on|at|before|after) (?:every|
        each) (?:\\w+ )?\\w+)?${NOTHING_SPECIFIC}`,
    ],
    habit: [`always ${ASKING}(?! before)${NOTHING_SPECIFIC}`],
  },
  "WORK.ASK_FIRST.LOW": {
    lament: [
      "(?:not here|don'?t want|no time|tired of having) to (?:babysit|micromanage|approve every)",
      `(?:all (?:these|those|the|your)|your constant|the constant) (?:¤+ )?(?:\\w+ )?(?:questions|check ins|
        confirmations) (?:are|get|drive|slow)`,
    ],
    concern: ["mak(?:e|ing) (?:\\w+ )?(?:decisions|assumptions)|autonomy"],
    practice: [
      `${DONT} (?:stop|paus)\\w* (?:to|and) (?:ask|check in|confirm)${NOTHING_SPECIFIC}`,
      "rather you (?:just )?(?:guess|decide|act|proceed|assume|go ahead)(?: \\w+)? than",
      `(?:don'?t|do not|never) need my (?:\\w+ )?(?:blessing|permission|approval|ok|sign off|
        go ahead)(?:${NOTHING_SPECIFIC}|(?= (?:for|on) (?:every|each|any)))`,
      `make (?:the |your own )(?:decisions|calls|choices)(?: yourself)?(?=$|[.,!])|(?:default to|bias (?:to|
        towards?|for)) action`,
      `(?:ask|beg)(?:ing)? (?:for )?forgiveness|you have (?:my )?(?:free rein|carte blanche|(?:blanket|
        standing) (?:permission|approval))|act first,? (?:and )?(?:ask|tell|report)`,
      `never need to ${ASKING}${NOTHING_SPECIFIC}`,
      `(?:your|these|the|constant) (?:\\w+ )?(?:confirmation \\w+|check ins|
        permission requests) (?:\\w+ )?(?:slow|annoy|drive|
        are (?:\\w+ )?(?:annoying|unnecessary|exhausting))`,
      `(?:make the calls?|decide|figure (?:it|things) out|pick one|
        get on with it)(?: yourself| on your own)? (?:instead of|rather than|without) ${ASKING}`,
      "ask (?:me )?(?:way |far )?too many (?:\\w+ )?questions",
      "make (?:the calls?|(?:a )?(?:reasonable|sensible) (?:assumptions?|guess|choices?)) (?:yourself|and)",
      "(?:tired|sick) of (?:being asked|(?:you|your) (?:\\w+ )?(?:asking|check ins|questions))",
      `(?:${DONT}|don'?t keep) (?:${ASKING})(?: (?:me )?(?:so many |any )?questions)?(?:${NOTHING_SPECIFIC}|
        (?= (?:(?:about|for|on|at|after) )?(?:every|each|small|minor|whether you|constantly)))`,
      `(?:${ACTING}|do it|work|carry on|keep going|get on with it|things) without ${ASKING}`,
      "(?:work|act|be|operate)(?:ing)? (?:more |fully )?autonomous(?:ly)?",
      "make (?:\\w+ )?(?:assumptions|decisions) (?:yourself|on your own|and (?:go|move|proceed|keep|carry))",
      "(?:ask|check in) (?:me )?(?:way |far )?too (?:many questions|much|often)",
      "you don'?t need my (?:permission|approval|ok|sign off)",
    ],
    habit: [
      `${DONT} wait(?:ing)? (?:for|on) me${NOTHING_SPECIFIC}|keep going until (?:it's|you're|it is) (?:done|
        finished)`,
      "use your (?:own |best )*judge?ment|decide (?:for yourself|on your own)",
      "just (?:go ahead|do it|get on with it)",
    ],
  },
};

const CHANGE = oneOf("changes?|diffs?|edits?|patch(?:es)?|fix(?:es)?");
const CHANGING = oneOf(`
    touch(?:ing)?|chang(?:e|ing)|modify(?:ing)?|edit(?:ing)?|refactor(?:ing)?|rewrit(?:e|ing)|
    reformat(?:ting)?|fix(?:ing)?|clean(?:ing)? up|tidy(?:ing)?(?: up)?|improv(?:e|ing)|add(?:ing)?|
    do(?:ing)?|implement(?:ing)?`);
const ASKED_FOR = oneOf(`
    (?:i(?:'ve)?|was|is|you(?:'re| are| were)) (?:\\w+ )?(?:ask|request|told|tell)\\w*|
    (?:the )?(?:task|request|scope)|asked|requested`);
const ON_THE_WAY = oneOf(`
    along the way|as you go|while you(?:'re| are) (?:at it|there|in there)|in passing|nearby|
    (?:that )?you (?:come across|notice|spot|run into|touch)`);

const scope: Phrasebook = {
  "WORK.SCOPE.LOW": {
    lament: [
      `(?:hate|tired of|sick of|don'?t (?:want|like)) (?:\\w+ ){0,6}(?:stuff|changes|things|
        edits) (?:that )?i (?:never|didn'?t|did not) (?:ask|request)\\w*`,
      `you (?:keep|always|constantly) (?:\\w+ ){1,5}(?:i (?:didn'?t|never) (?:ask|mention|
        request)\\w*)(?<!tests.*)(?<!questions.*)`,
    ],
    practice: [
      `(?:no|(?:don'?t|do not|never) (?:want|make)) (?:any )?(?:changes|edits) (?:beyond|outside(?: of)?|
        other than) (?:what|the (?:task|request|scope))`,
      `(?:changes|edits|diffs?|work) (?:confined|limited|restricted) to (?:what|the (?:thing|task|request|
        issue|problem))`,
      "(?:small|minimal|tiny|focused) (?:diffs|changes|patches) only",
      `(?:hands off|stay out of|leave alone|${DONT} touch) (?:any )?(?:code|files|anything|
        things) (?:that(?:'s| is| are)? ?(?:not|n'?t) (?:part of|related to|in)|outside(?: of)?|
        beyond) (?:the|my|what)`,
      `if i (?:didn'?t|did not|haven'?t|don'?t) (?:ask|mention|
        request)\\w*(?: for)?(?: it)?,? (?:${DONT} ${CHANGING}|leave it)`,
      `(?:no|${DONT}(?: \\w+)?) (?:bonus|surprise|unasked for|gratuitous|opportunistic|
        uninvited) (?:refactor|change|edit|clean ?up|improvement|feature)\\w*`,
      `${DONT} (?:¤+|messing with|fiddling with|tinkering with|mess with) (?:things|stuff|code|
        files) (?:that )?i (?:never|didn'?t|haven'?t)`,
      `gold plat(?:e|ing)(?<=(?:no|don'?t|stop|never) .{9,12})|stay in your lane|leave (?:everything|
        anything) else alone`,
      "(?:fix|change|do) that and (?:only that|nothing else)",
      `${DONT} (?:\\S+ ){1,2}(?:code|files|things|stuff) that (?:has|have) nothing to do with`,
      `(?:${CHANGING}) only (?:the )?(?:lines|code|files|parts) (?:that )?(?:needs?|i|you (?:need|have))`,
      `${DONT} mak(?:e|ing) (?:any )?(?:changes|edits) (?:that )?i (?:didn'?t|did not|haven'?t|have not|
        never)`,
      `(?:do|change|fix) (?:exactly |just |only )?what ${ASKED_FOR}(?: for)?,? (?:and )?(?:nothing|
        no) (?:more|else)`,
      `(?:${DONT}|hate(?: it)? when you) (?:rewrit|refactor|reformat)\\w* (?:half (?:of )?the|
        the (?:whole|entire)|whole|entire) (?:files?|modules?|codebase|things?)`,
      `(?:resist(?: the urge to)?|avoid|refrain from) (?:${CHANGING}) (?:[\\w']+ ){0,3}?(?:i (?:didn'?t|
        did not) \\w+|unrelated|other)`,
      `(?:minimal|surgical|smallest(?: possible)?|small,? (?:focused|targeted)) (?:\\w+ )?(?:changes|diffs|
        edits|patches)`,
      `(?:keep|keeping|make|want|like) (?:your |the |all |any |code )*(?:changes|diffs?|edits|
        patches) (?:as |to a |very )?(?:minimal|minimum|small|surgical|focused|targeted|narrow|tight|
        limited|scoped)`,
      `only ${CHANGING} (?:what|the (?:\\w+ ){1,2}(?:that )?)(?:'s | is | )?(?:${ASKED_FOR}|
        (?:strictly )?(?:necessary|needed|required))`,
      `(?:${CHANGING}) (?:only|exactly|just) what(?:'s| is)? (?:${ASKED_FOR}|necessary|needed)`,
      `(?:stick|keep|limit (?:\\w+ ){1,2}?) ?to (?:exactly )?(?:what ${ASKED_FOR}|the (?:scope|task))`,
      "stay (?:with)?in (?:the )?scope",
      `(?:${DONT}|no|avoid|hate(?: it)? when you|don'?t (?:like(?: it)? when you|
        want you to)) ${UP_TO_3_WORDS}(?:(?<!(?:stage|commit|push) )unrelated (?:code|files|changes|things|
        stuff|refactor\\w*|clean ?ups?)|scope creep|drive by \\w+|
        (?:unrequested|unsolicited|extra) (?:changes|refactor\\w*|features))`,
      `(?:${DONT}|hate(?: it)? when you) (?:${CHANGING}|
        go(?:ing)?) (?:[\\w']+ ){0,4}?(?:i (?:didn'?t|did not|haven'?t|never) (?:ask|request|mention)|
        (?:beyond|outside|more than) (?:of )?(?:what )?${ASKED_FOR})\\w*`,
      "(?:change|touch) as (?:little|few) (?:\\w+ )?as|leave (?:the )?(?:unrelated|surrounding) \\w+ alone",
      `${DONT} refactor\\w*(?: \\w+)? unless`,
    ],
    habit: [`(?:minimal|smallest(?: possible)?) ${CHANGE}|small (?:changes|diffs|edits)`],
  },
  "WORK.SCOPE.HIGH": {
    concern: [
      `(?:extra|unrelated|additional|unnecessary|unrequested|unasked for|bonus|side) (?:changes|edits|code|
        features|refactor\\w*|improvements)`,
      "refactor(?:s|ing)|clean ?ups|clean (?:it|things) up|tidy(?:ing)? (?:it |things )?up",
    ],
    practice: [
      `(?:if|when|whenever) you (?:see|notice|spot|find|come across|run into) (?:[\\w']+ ){0,2}(?:cruft|
        mess|dead code|duplication|ugly|tech debt)(?: [\\w']+){0,7},? (?:[\\w']+ ){0,4}(?:fix|clean|
        refactor|tidy)`,
      `(?:like|love|appreciate)(?: it)? when you (?:also )?(?:fix|clean up|tidy|refactor|
        improve) (?:up )?(?:\\w+ )?(?:related|surrounding|nearby|adjacent|neighbou?ring|other)`,
      "(?:welcome|free) to (?:refactor|clean up|tidy(?: up)?|improve|fix) (?:anything|whatever)",
      `${DONT} (?:limit|restrict|confine) yourself to (?:what ${ASKED_FOR}|the (?:task|request))`,
      `(?:feel free to )?(?:refactor|clean|tidy|fix|improv)\\w* (?:up )?(?!that|this|
        it )(?:[\\w']+ ){0,4}?(?:along the way|as you go)`,
      `(?:feel free|free|welcome|happy for you|fine for you|like you|want you) to (?:also )?(?:refactor|
        clean up|tidy|improve|fix) (?:up )?(?:any |the )?(?:related|surrounding|nearby|adjacent|other|
        anything|whatever)`,
      `boy ?scout rule|leave (?:the |every |each )?(?:code(?:base)?|files?|things) (?:a (?:bit|
        little) )?(?:better|cleaner|tidier) than you found it`,
      `(?:opportunistic|drive by|related) (?:refactor\\w*|clean ?ups?)(?: \\w+)? (?:is|
        are) (?:\\w+ )?(?:welcome|fine|encouraged)`,
      `(?:if|when|whenever) you (?:see|notice|spot|find|come across) (?:[\\w']+ ){0,3}(?:related|nearby|
        messy|adjacent|smells?|other)(?: [\\w']+){0,7},? (?:[\\w']+ ){0,3}(?:fix|clean|refactor|tidy)`,
    ],
    habit: [
      `(?:refactor|clean|tidy|fix|improv)\\w* (?:up )?(?:[\\w']+ ){0,4}?${ON_THE_WAY}`,
      "(?:refactor|clean|tidy|improv)\\w* (?:up )?(?:any |the )?(?:related|surrounding|nearby|adjacent) code",
    ],
  },
};

const TESTS = oneOf(`
    (?:(?:the|any|some|a|all|unit|new|automated|regression|accompanying|matching|your) )*(?:tests?|
    test (?:suite|cases|coverage))`);
const TESTING = oneOf(`
    writ(?:e|ing)|add(?:ing)?|includ(?:e|ing)|run(?:ning)?|creat(?:e|ing)|generat(?:e|ing)|updat(?:e|ing)`);
const EVERY_CHANGE = oneOf(`
    (?:every|each|any|all)(?: (?:new|code|single|bug|of|your))* (?:changes?|features?|fix(?:es)?|functions?|
    edits?|code|prs?|bugfix)|(?:everything|anything|whatever) you`);

const testing: Phrasebook = {
  "WORK.TESTING.HIGH": {
    lament: [
      `(?:isn'?t|not) (?:a fix|a feature|fixed|ready|shippable) without ${TESTS}`,
      "(?:won'?t|don'?t|never|can'?t) (?:accept|merge|take|trust|review) (?:\\w+ ){1,4}without tests",
      `(?:code|change|fix|feature|work) without (?:a )?tests? (?:is|isn'?t|doesn'?t|
        won'?t)(?!.{0,60}according to)|no tests?,? no (?:merge|deal)`,
      `untested (?:code|changes?|work) (?:is|are) (?:\\w+ )?(?:unacceptable|useless|worthless|broken|
        no good)`,
      "(?:tired|sick) of (?:\\w+ ){0,3}untested",
    ],
    concern: ["(?<!the )(?:(?:unit|automated|regression) )?(?:tests|testing)|test (?:suite|coverage|cases)"],
    practice: [
      `${TESTS} (?:as|is|are) (?:a )?part of (?:${EVERY_CHANGE}|the job|done)`,
      `(?:nothing is|isn'?t|not|(?:don'?t|never) (?:consider|call) \\w+) (?:\\w+ )?(?:done|finished|
        complete) (?:until|unless|without) (?:\\w+ ){0,3}test(?:s|ed)?`,
      `${TESTS} (?:\\w+ ){1,2}before (?:you )?(?:say|tell|call|claim|declar|consider|hand|report|finish)\\w*`,
      `${TESTS} (?:for|with|after|alongside|on) ${EVERY_CHANGE}`,
      `${EVERY_CHANGE} (?:[\\w']+ ){0,4}?(?:needs?|with|have|has|requires?|by|gets?|include) ${TESTS}`,
      `${EVERY_CHANGE} (?:\\w+ ){0,2}be tested`,
      `(?:after|with|for) ${EVERY_CHANGE},? (?:\\w+ )?${TESTING} ${TESTS}`,
      `${TESTING} ${TESTS} (?:before (?:you )?(?:say|tell|call|claim|declar|consider|hand)\\w*|alongside|
        as you go|along the way)`,
      `(?:never|don'?t ever) (?:skip|forget)(?: to \\w+)? ${TESTS}`,
      `(?:${DONT}) (?:[\\w']+ ){1,4}without ${TESTING}? ?${TESTS}`,
      "i (?:\\w+ )?(?:practi[sc]e|follow|do|prefer|like) (?:tdd|test (?:driven|first))",
      "test (?:your (?:changes|work|code)|everything) before",
    ],
    habit: [
      `${TESTING} (?:(?:and|or) \\w+ )?${TESTS}(?:${NOTHING_SPECIFIC}|
        (?= (?:after|with (?:your|new|each|the|a change|changes|code)|for (?:new|your|the code))))`,
      `(?:expect|want|like) ${TESTS} (?:with|for|alongside|to accompany)|tdd|test driven`,
      "test (?:your (?:changes|work|code))",
    ],
  },
  "WORK.TESTING.LOW": {
    concern: ["untested"],
    practice: [
      "i (?:don'?t|do not) (?:do|believe in|bother with) (?:unit )?tests",
      `(?:leave|left|leaving) ${TESTS} out,? (?:unless|until|by default)`,
      `${DONT} (?:spend|wast)\\w* (?:any |your )?(?:time|effort|tokens) (?:on|writing) (?:unit )?tests`,
      "test(?:s|ing) (?:is|are) (?:my (?:job|department|business|problem)|on me|not your)",
      `(?:don'?t|do not) (?:want|need) ${TESTS}(?: \\w+){0,2},? (?:unless|until) i`,
      `(?:${DONT}|no|
        skip) (?:bother(?:ing)? (?:with )?)?(?:${TESTING} (?:or \\w+ )?)?${TESTS}(?: \\w+)?,? (?:unless|
        until) (?:i|asked|requested|told|explicitly)`,
      `(?:stop|quit|never|don'?t bother|i don'?t (?:want|need|like) you(?: to)?|
        hate(?: it)? when you) (?:${TESTING}|with) ${TESTS}${NOTHING_SPECIFIC}`,
      `only ${TESTING} ${TESTS} (?:when|if) (?:i|asked)`,
      `i(?:'ll| will)? (?:write|run|handle|do) (?:${TESTS}|(?:the )?testing) myself`,
      "leave (?:the )?test(?:s|ing) to me",
      `(?:i don'?t (?:want|need|care about)|(?:don'?t|do not) (?:write|add|generate)) (?:any |
        unit )*tests${NOTHING_SPECIFIC}`,
    ],
    habit: [`(?:skip(?:ping)?|no(?: need for)?) ${TESTS}${NOTHING_SPECIFIC}`],
  },
};

export const WORK_PHRASEBOOKS = [askingFirst, scope, testing];
