import { languagePhrasebook, oneOf, type Phrasebook } from "../../cue.ts";
import { ANSWER, ANSWERING, DONT, UP_TO_3_WORDS } from "../words.ts";
import { length } from "./length.ts";

const depth: Phrasebook = {
  "STYLE.DEPTH.HIGH": {
    idiom: [
      `(?:skip|spare me|drop|don'?t need) the (?:beginner|basic|intro\\w*|101|elementary|
        dumbed down) (?:stuff|material|level|version|explanations?)`,
      `(?:want|like|need|love) to (?:know|understand|see) (?:exactly )?(?:what(?:'s| is)? (?:really |
        actually )?(?:going on|happening|happens)|how (?:it|things) (?:\\w+ )?works?) (?:underneath|inside|
        internally|behind the scenes)`,
      `(?:can|could) handle (?:the )?(?:math|maths|theory|jargon|complexity|technical \\w+)|
        more technical the better`,
      `(?:talk|speak|explain\\w*) (?:\\w+ ){0,3}(?:as|like) (?:you would )?(?:to )?an? (?:peer|fellow \\w+|
        senior \\w+|expert|specialist)`,
      "(?:go|get|move) (?:beyond|past|beneath|below) the (?:basics|surface|overview)",
      `${DONT} (?:just )?(?:scratch|skim) the surface|all the way down`,
      "the (?:math|maths|proofs?) behind (?:it|things)",
      "(?:get|be) as (?:technical|detailed|deep) as|get technical",
      `(?:no need to|don'?t|do not|stop|never) simplify(?:ing)?(?= ?(?:$|[.,!]|things|anything|for me|
        it for))`,
      `(?:know|understand|explain|tell me) (?:the )?why(?: (?:things|something|
        it) works?)?,? (?:and )?not (?:just|only)`,
      `(?:go|going|dig|dive|get) (?:really |much |a lot )?(?:deep(?:er)?|into (?:\\w+ ){0,2}(?:details?|
        depth|mechanics|theory|weeds|internals|nitty gritty))(?! (?:into|in|on) (?:the|this|our) (?!details|
        theory|internals|technical))`,
      `(?:assume|treat me (?:as|like)|talk to me (?:as|like)) (?:that )?(?:i'?m |
        i am )?an? (?:\\w+ )?(?:expert|specialist)`,
      "the more details?,? the better|(?:skip|spare me) the basics",
      `i (?:\\w+ )?(?:want|like|need|prefer|love) to (?:really )?(?:understand|know|
        learn) (?:how things work|the underlying|the internals|the theory)`,
    ],
    manner: [
      "in (?:(?:more|great|greater|full|much|real|technical|depth and) )?(?:depth|detail)|thoroughly|deeply",
      "rigorously",
      "from first principles|at an? (?:deep|expert|advanced|low)(?: technical)? level",
      `(?:deep|detailed|thorough|rigorous)(?=(?:,| and) (?:[\\w,]+ ){0,5}explanations?)`,
    ],
    quality: [
      "(?:low level|technical|advanced|deep|hard) stuff",
      "inner workings|(?:real|full|deeply|highly) technical(?: (?:story|picture|treatment))?",
      "(?:advanced|graduate|phd|research) level|granular",
      "deep dives?|deep(?:er)?|depth|detailed|thorough|rigorous|expert level|nitty gritty|nuances?",
      "(?:(?:technical|low level|implementation|gory) )?details?",
      "underlying (?:mechanisms?|theory|principles?|mechanics)|internals",
      "(?:what(?:'s| is)? (?:happens|happening|going on) |how (?:things|it) works? )under the hood",
      `(?<=too )technical|technical(?= (?:answers|explanations))`,
    ],
    fault: [
      `tech(?:nical)? (?:speak|talk|lingo|mumbo jumbo)|technobabble|big words|acronyms|technicalities|
        minutiae|the weeds`,
      "(?:technical )?jargon|technical terms",
    ],
  },
  "STYLE.DEPTH.LOW": {
    idiom: [
      "(?:the way|like|as) you would (?:to|for) an? (?:\\w+ ){0,2}(?:child|kid|beginner|year old|novice)",
      "(?:treat me|talk to me) (?:as|like) an? (?:\\w+ )?(?:beginner|novice|newbie|noob|layperson)",
      "water(?:ing|ed)? (?:\\w+ )?down|(?:stick|keep) to the basics",
      "(?:pretend|assume|act like) (?:that )?i(?:'ve| have)? (?:never|know nothing|no|don'?t know)",
      `(?:like|as if|as you would) (?:you're (?:talking|explaining) )?to (?:an?|my|
        your) (?:\\w+ ){0,2}(?:child|kid|beginner|grandma|grandmother|year old|layperson)`,
      "(?:stay|keep) out of the weeds|(?:goes|go|going|is|are) (?:\\w+ )?over my head",
      `(?:to|for) (?:someone|a person) (?:with no|without an?y?|who has no) (?:\\w+ )?(?:background|
        knowledge|experience)`,
      `(?<=(?:beginner|novice|newbie|new to this|not technical|non technical|
        not an expert).{0,30})keep (?:it|things) (?:simple|basic)`,
      "eli5",
      `(?:like|as if|as though) i(?:'?m| am| were| was) (?:five|5|ten|10|
        an? (?:\\w+ )?(?:child|kid|beginner|novice|year old))`,
      "dumb(?:ing)? (?:\\w+ ){0,2}down",
      "assume (?:i know nothing|no (?:prior|technical) \\w+|i'?m a (?:\\w+ )?beginner)",
    ],
    manner: [
      `in (?:very )?(?:simple|simpler|plain|layman'?s?|lay|everyday|non technical) (?:terms|words|language|
        english)`,
      "at a (?:very )?high level|for an? (?:\\w+ )?(?:beginner|non expert|layperson)",
      "(?<=\\w )simply(?=$|[.,!]| and)",
    ],
    quality: [
      "(?:[\\d,]+|thousand) foot view|bird'?s eye view|the general idea|easy (?:words|language|english)",
      "(?:rough|broad|general|quick) (?:overview|idea|picture)|broad strokes",
      "simpler (?:words|terms|language)|easy to understand",
      "high level(?: (?:overviews?|view|picture))?|big picture|the gist|overviews",
      "(?:beginner|novice|entry|layman)(?:'s)? (?:friendly|level)|non technical|jargon free",
      "(?:simple|plain|everyday|layman'?s?) (?:terms|words|language|english)",
      "(?:simple|simpler|simplified)(?= (?:\\w+ )?explanations?)",
      "(?<=(?:explanations?|answers) (?:\\w+ ){0,2})simpler?",
    ],
    fault: [
      "(?<=(?:too|so) )(?:basic|elementary|vague|general)",
      "hand wav(?:y|ing)|pop sci(?:ence)?|baby talk|dumbed down|watered down",
      "superficial|shallow|surface level|oversimplif\\w+|simplistic|gloss(?:ing)? over",
    ],
  },
};

const steps: Phrasebook = {
  "STYLE.STEPS.HIGH": {
    lament: [
      `(?:lost|confused|struggle) (?:unless|without) (?:\\w+ ){0,4}steps|you (?:\\w+ ){0,2}(?:skip|skipping|
        jump over) (?:\\w+ )?steps`,
    ],
    idiom: [
      "(?:lay|spell|set) (?:them|things|it|everything) out in (?:order|sequence)|one thing at a time",
      "(?:first|one) step,? (?:and )?then (?:the )?next|step (?:1|one),? step (?:2|two)",
      "in (?:small|bite sized|baby) (?:steps|chunks)",
      "(?:sequence|series) of steps|number (?:the|your|each) steps?",
      "one (?:step|stage) after (?:another|the other)|one stage at a time",
      "walk(?:ing)? me through(?= (?:things|everything|each|every))|show your work(?:ing)?",
      `break(?:ing)? ${UP_TO_3_WORDS}(?:down )?into (?:\\w+ ){0,2}(?:steps|stages)`,
    ],
    manner: [
      `step after step|step for step|piece by piece|(?:broken|split|divided) (?:down |
        up )?into (?:\\w+ )?steps|(?<=in order, |instructions |explain )one by one`,
      "step by step|stepwise|(?:one|a) step at a time|stage by stage",
      "(?:in|as|into|with) (?:(?:clear|small|numbered|sequential|ordered|simple),? ){0,2}(?:steps|stages)",
    ],
    quality: [
      "your working(?:s| out)?(?=$|[.,!])|derivations?|blow by blow",
      "(?:hand held|hand holding|hold my hand)(?: through (?:each|every) step)?|play by play",
      "(?:(?:numbered|sequential|intermediate|individual|ordered) )?(?<!next )steps",
      "(?:each|every) (?:single |little )?step|walk ?throughs?",
      "walk(?:ed|ing)? (?:me )?through(?! (?:an?|the|this|that|my|our|your)\\b)",
    ],
  },
};

const visuals: Phrasebook = {
  "STYLE.VISUAL.HIGH": {
    idiom: [
      `(?:whenever|when|if) a (?:picture|diagram|sketch) (?:would|could|can|will) help,? (?:draw|add|
        include|use)`,
      `draw (?:it|things|them)(?: out)? (?:whenever|wherever|when|if|for me)|(?:words|text) alone (?:don'?t|
        doesn'?t|isn'?t|aren'?t)`,
      "(?:sketch|draw|map) (?:things|concepts|ideas) out",
      "see (?:\\w+ )(?:drawn|sketched|visuali[sz]ed)(?: out)?|picture is worth a thousand words",
      "i(?:'?m| am) (?:\\w+ ){0,3}visual (?:learner|thinker|person)",
      "i (?:learn|think) (?:\\w+ )?(?:visually|in pictures)",
    ],
    manner: [
      `(?:with|using|through|via|use) (?:(?:a|some|lots of) )?(?:\\w+ )?(?:diagrams?|visuals?|
        visuali[sz]ations?|pictures|illustrations|flow ?charts?|charts)`,
      "visually|visual(?=(?:,| and)? (?:[\\w,]+ ){0,6}(?:explanation|way|manner))",
    ],
    quality: [
      "schematics?|mind ?maps?|infographics?|(?<=(?:me|with|draw) a )picture|(?:boxes and|box and) arrows?",
      `(?:(?:ascii|mermaid|text) )?(?:diagrams?|flow ?charts?|charts?|drawings?|
        (?<=(?:a|quick|rough) )sketch|sketches)`,
      "ascii art",
      "visuals?(?: aids?)?|visuali[sz]ations?|visuali[sz]e|pictures|illustrations?|graphs|graphics",
    ],
  },
};

const EXAMPLE_KIND = oneOf(
  "concrete|real (?:world|life)|worked|practical|code|runnable|working|simple|specific|small|quick",
);

const examples: Phrasebook = {
  "STYLE.EXAMPLES.HIGH": {
    manner: [
      `(?:with|using|through|by|via) (?:(?:an?|some|lots of|plenty of|
        a few) )?(?:${EXAMPLE_KIND} )?(?:examples?|analog(?:y|ies)|metaphors?)`,
    ],
    quality: [
      `a (?:sample|demo|use case)(?= (?:with|for|in) (?:every|each))|(?:sample|demo) code|similes|
        (?<=a )metaphor`,
      "code snippets?|concrete (?:cases?|scenarios?|instances?)",
      `(?!(?<=for )example\\b)(?:${EXAMPLE_KIND} )?(?:examples?|analog(?:y|ies)|metaphors)|code samples`,
    ],
  },
};

const order: Phrasebook = {
  "FORMAT.CONCLUSION_FIRST.HIGH": {
    lament: [
      `(?:only read the first (?:line|sentence)|read the first (?:line|
        sentence) only),? so put the (?:answer|conclusion)`,
      `(?:scroll|dig|hunt|wad)\\w* (?:\\w+ ){0,5}(?:find|for|reach|get to) (?:the|
        your) (?:actual )?(?:conclusion|answer|point|verdict)`,
      "you (?:\\w+ )?bury(?:ing)? the (?:lede|lead|answer|conclusion|point)",
    ],
    idiom: [
      `(?:answer|conclusion|verdict|result),? (?:and )?then (?:the )?(?:explanation|reasoning|reasons|
        details|why)`,
      `(?:conclusion|answer|verdict|recommendation|bottom line|takeaway) before (?:the |you |any |
        your )?(?:\\w+ )?(?:explain|reason|detail|anything|everything|the rest|background|context|
        explanation|justif|analysis|get into|go into)\\w*`,
      `${DONT} make me (?:scroll|read|wade|dig|wait) (?:\\w+ ){1,6}(?:conclusion|answer|verdict|point)`,
      `(?:conclusions?|answers?|bottom line|tl dr|tldr|verdict|takeaways?|recommendation|main point|
        yes or no|punch ?line|upshot|key point) (?:to )?(?:comes? |goes |go |right )?(?:first|up ?front|
        on top|up top|in the first (?:line|sentence)|at the (?:very )?(?:top|start|beginning))`,
      `(?:lead|start|begin|open)(?:s|ing)? (?:(?:off|(?:your|each|every) ${ANSWER}) )?with (?:the|a|
        your) (?:\\w+ )?(?:conclusion|answer|bottom line|tl dr|tldr|verdict|takeaway|point)`,
      `bluf|${DONT} bury(?:ing)? the (?:lede|lead|answer|conclusion)`,
    ],
    habit: [
      "(?:summary|result) (?:first|up ?front|at the top)",
      "(?:lead|start|begin|open) with (?:a|the|your) (?:\\w+ )?(?:summary|result|recommendation)",
    ],
  },
};

const LANGUAGES = {
  ENGLISH: "english",
  CHINESE: "(?:simplified |traditional |mandarin )?chinese|mandarin|中文",
  SPANISH: "spanish",
  FRENCH: "french",
  GERMAN: "german",
  PORTUGUESE: "(?:brazilian )?portuguese",
  RUSSIAN: "russian",
  JAPANESE: "japanese",
  KOREAN: "korean",
};

const language = languagePhrasebook(LANGUAGES, (name) => ({
  idiom: [
    `(?:${name}) is (?:my|easier|better)[^.]{0,30} (?:reply|answer|respond) in it`,
    `(?:speak|talk) (?:only )?(?:${name}) (?:to|with) me`,
  ],
  manner: [
    `(?=in )(?<!(?:write|ask|type) )(?<=(?:${ANSWERING}|
          ${ANSWER}) (?:\\w+ ){0,4})in (?:${name})(?! (?:history|grammar|culture|law))`,
  ],
  quality: [
    `(?<!(?:i speak|learn|learning|understand|read|my|plain|simple|formal|informal|write in|
          ask in) )(?:${name})`,
  ],
}));

export const STYLE_PHRASEBOOKS = [length, depth, steps, visuals, examples, order, language];
