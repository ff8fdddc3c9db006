import { oneOf, type Phrasebook } from "../cue.ts";
import { length } from "./length.ts";
import { ANSWER, ANSWERING, DONT, UP_TO_3_WORDS } from "./words.ts";

const depth: Phrasebook = {
  "STYLE.DEPTH.HIGH": {
    idiom: [
      "(?:go|get|move) (?:beyond|past|beneath|below) the (?:basics|surface|overview)",
      `${DONT} (?:just )?(?:scratch|skim) the surface|all the way down`,
      "the (?:math|maths|proofs?) behind (?:it|things)",
      "(?:get|be) as (?:technical|detailed|deep) as|get technical",
      `(?:no need to|don'?t|do not|stop|never) simplify(?:ing)?(?= ?(?:$|[.,!]|things|anything|for me|
        it for))`,
      `(?:know|understand|explain|tell me) (?:the )?why(?: (?:things|something|
        it) works?)?,? (?:and )?not (?:just|only)`,
      `(?:go|going|dig|dive|get) (?:really |much |a lot )?(?:deep(?:er)?|
        into (?:\\w+ ){0,2}(?:details?|depth|weeds|internals|nitty gritty))(?! (?:into|in|on) (?:the|this|
        our) (?!details|theory|internals|technical))`,
      `(?:assume|treat me (?:as|like)|talk to me (?:as|like)) (?:that )?(?:i'?m |i am )?an? (?:expert|
        specialist)`,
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
      "inner workings|(?:real|full|deeply|highly) technical",
      "(?:advanced|graduate|phd|research) level|granular",
      "deep dives?|deep(?:er)?|depth|detailed|thorough|rigorous|expert level|nitty gritty|nuances?",
      "(?:(?:technical|low level|implementation|gory) )?details?",
      "underlying (?:mechanisms?|theory|principles?|mechanics)|internals",
      "(?:what(?:'s| is)? (?:happens|happening|going on) |how (?:things|it) works? )under the hood",
      `(?<=too )technical|technical(?= (?:answers|explanations))`,
    ],
    fault: ["(?:technical )?jargon|technical terms"],
  },
  "STYLE.DEPTH.LOW": {
    idiom: [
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
      "(?:rough|broad|general|quick) (?:overview|idea|picture)|broad strokes",
      "simpler (?:words|terms|language)|easy to understand",
      "high level(?: (?:overviews?|view|picture))?|big picture|the gist|overviews",
      "beginner (?:friendly|level)|non technical|jargon free",
      "(?:simple|plain|everyday|layman'?s?) (?:terms|words|language|english)",
      "(?:simple|simpler|simplified)(?= (?:\\w+ )?explanations?)",
      "(?<=(?:explanations?|answers) (?:\\w+ ){0,2})simpler?",
    ],
    fault: ["superficial|shallow|surface level|oversimplif\\w+|simplistic|gloss(?:ing)? over"],
  },
};

const steps: Phrasebook = {
  "STYLE.STEPS.HIGH": {
    idiom: [
      "(?:first|one) step,? (?:and )?then (?:the )?next|step (?:1|one),? step (?:2|two)",
      "in (?:small|bite sized|baby) (?:steps|chunks)",
      "(?:sequence|series) of steps|number (?:the|your|each) steps?",
      "one (?:step|stage) after (?:another|the other)|one stage at a time",
      "walk(?:ing)? me through(?= (?:things|everything|each|every))|show your work(?:ing)?",
      `break(?:ing)? ${UP_TO_3_WORDS}(?:down )?into (?:\\w+ ){0,2}(?:steps|stages)`,
    ],
    manner: [
      "step by step|stepwise|(?:one|a) step at a time|stage by stage",
      "(?:in|as|into|with) (?:(?:clear|small|numbered|sequential|ordered|simple),? ){0,2}(?:steps|stages)",
    ],
    quality: [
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
      "code snippets?",
      `(?!(?<=for )example\\b)(?:${EXAMPLE_KIND} )?(?:examples?|analog(?:y|ies)|metaphors)|code samples`,
    ],
  },
};

const order: Phrasebook = {
  "FORMAT.CONCLUSION_FIRST.HIGH": {
    idiom: [
      `(?:conclusion|answer|verdict|recommendation|bottom line|takeaway) before (?:the |you |any |
        your )?(?:\\w+ )?(?:explain|reason|detail|background|context|explanation|justif|analysis|get into|
        go into)\\w*`,
      `${DONT} make me (?:scroll|read|wade|dig|wait) (?:\\w+ ){1,6}(?:conclusion|answer|verdict|point)`,
      `(?:conclusions?|answers?|bottom line|tl dr|tldr|verdict|takeaways?|recommendation|main point|
        key point) (?:to )?(?:comes? |goes |go |right )?(?:first|up ?front|
        at the (?:very )?(?:top|start|beginning))`,
      `(?:lead|start|begin|open)(?:s|ing)? (?:(?:off|(?:your|each|every) ${ANSWER}) )?with (?:the|a|
        your) (?:\\w+ )?(?:conclusion|answer|bottom line|tl dr|tldr|verdict|takeaway|point)`,
      `bluf|${DONT} bury(?:ing)? the (?:lede|lead|answer|conclusion)`,
    ],
    habit: [
      "(?:summary|result) (?:first|up ?front|at the top)",
      "(?:lead|start|begin|open) with (?:a|the) (?:\\w+ )?(?:summary|result|recommendation)",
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

const language: Phrasebook = Object.fromEntries(
  Object.entries(LANGUAGES).map(([code, name]) => [
    `LANGUAGE.REPLY.${code}`,
    {
      idiom: [`(?:speak|talk) (?:only )?(?:${name}) (?:to|with) me`],
      manner: [
        `(?=in )(?<!(?:write|ask|type) )(?<=(?:${ANSWERING}|
          ${ANSWER}) (?:\\w+ ){0,4})in (?:${name})(?! (?:history|grammar|culture|law))`,
      ],
      quality: [
        `(?<!(?:i speak|learn|learning|understand|read|my|plain|simple|formal|informal|write in|
          ask in) )(?:${name})`,
      ],
    },
  ]),
);

export const STYLE_PHRASEBOOKS = [length, depth, steps, visuals, examples, order, language];
