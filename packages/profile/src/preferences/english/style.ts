import { oneOf, type Phrasebook } from "../cue.ts";
import { ANSWER, ANSWERING, DONT, UP_TO_3_WORDS } from "./words.ts";

const FEW = oneOf(
  "one|two|three|a single|a few|a couple(?: of)?|[123](?: ?(?:or|to|-) ?[234])?|one or two|two or three",
);

const length: Phrasebook = {
  hints: `short|brief|brevity|concise|terse|succinct|long|length|verbos|word|point|chase|sentence|line|fluff|filler|
    pad|rambl|waffl|preamble|wall|essay|novel|tl;?dr|less|much|just|only|crisp|tight|snappy|pithy|compact|medium|
    moderate|middle|comprehensive|exhaustive|full|complete|extensive|expansive|elaborate|curt|chatter|over ?expl`,
  phrases: {
    "STYLE.CONCISE.MEDIUM": {
      idiom: [
        "(?:not|neither) too (?:long|short|brief),? (?:and |but )?(?:not|n?or) too (?:long|short|brief)",
        `(?:medium|moderate(?:ly)?|mid|middling)(?: (?:length|sized?|long))? ${ANSWER}`,
      ],
      quality: ["(?:medium|moderate|mid|middling) (?:in )?length", "moderately (?:long|sized)"],
    },
    "STYLE.CONCISE.HIGH": {
      idiom: [
        "(?:get|getting|go|come|stick|straight|right|be|stay|and) to the point",
        "cut to the chase|less is more|short and sweet|the (?:shorter|briefer|fewer words),? the better",
        `(?:just|only) (?:(?:give|tell|show) me |want |need )?the (?:answer|command|essentials|bottom line|short version|tl dr|tldr)s?(?! (?:for|to|that|of|is))`,
        "(?:talk|say|write) less|as few words as|(?:fewer|less) words|too long,? didn'?t read",
        "(?:talk|write|say|explain) (?:way |far )?too much|too much (?:text|to read)|too many words",
      ],
      manner: [
        "briefly|concisely|succinctly|tersely|in (?:brief|a nutshell)",
        `(?:in|within|under|to|at most) (?:just |only )?${FEW} (?:short )?(?:sentences?|lines?|words)`,
        "(?:in|under|within|below) (?:under |less than )?\\d{2,3} words",
      ],
      quality: [
        "short(?:er|est)?|brief(?:er)?|brevity|concise(?:ness)?|concision|terse(?:r)?|succinct|pithy|curt|to the point",
        `(?:crisp|tight|snappy|compact|quick|minimal|one (?:line|sentence|word)) ${ANSWER}`,
        `(?<=${ANSWER} )(?:crisp|tight|snappy|compact|minimal)`,
        `${FEW} (?:sentences?|lines?) (?:max|tops|at most|(?:is|are) (?:enough|plenty))`,
      ],
    },
    "STYLE.CONCISE.LOW": {
      idiom: ["the longer,? the better|as (?:long|many words|much space) as (?:you need|it takes|needed)"],
      manner: ["at (?:great |full )?length"],
      quality: [
        "(?<!(?:as|how|no) )(?:long(?:er)?(?: (?:form|paragraphs))?|lengthy|lengthier)(?! (?:as|time|enough|winded))|verbose|fuller|expansive",
        `(?:full|complete|comprehensive|exhaustive|extensive|elaborate)(?: length)? (?:answers|responses|replies)`,
      ],
      fault: [
        "fluff|filler|padding|preambles?|waffl(?:e|ing)|rambl(?:e|ing)|wordy|wordiness|verbosity|long winded|chatter",
        "(?:walls?|pages) of text|(?:an? )(?:whole )?(?:essay|novel)|essays|over ?explain(?:ing)?",
      ],
    },
  },
};

const depth: Phrasebook = {
  hints: `deep|depth|detail|thorough|hood|underlying|principle|internals|nitty|rigor|expert|technical|dumb|simpl|
    plain|lay|eli5|like i|as if|level|overview|gist|picture|jargon|beginner|basics|surface|superficial|shallow|weeds|
    gloss|theory|nuance|mechanis`,
  phrases: {
    "STYLE.DEPTH.HIGH": {
      idiom: [
        "(?:go|going|dig|dive|get) (?:really |much |a lot )?(?:deep(?:er)?|into (?:\\w+ ){0,2}(?:details?|depth|weeds|internals|nitty gritty))(?! (?:into|in) (?:the|this|our) code)",
        "(?:assume|treat me (?:as|like)|talk to me (?:as|like)) (?:that )?(?:i'?m |i am )?an? (?:expert|specialist)",
        "the more details?,? the better|(?:skip|spare me) the basics",
        `i (?:\\w+ )?(?:want|like|need|prefer|love) to (?:really )?(?:understand|know|learn) (?:how things work|the underlying|the internals|the theory)`,
      ],
      manner: [
        "in (?:(?:more|great|greater|full|much|real|technical|depth and) )?(?:depth|detail)|thoroughly|deeply|rigorously",
        "from first principles|at an? (?:deep|expert|advanced|low)(?: technical)? level",
        `(?:deep|detailed|thorough|rigorous)(?=(?:,| and) (?:[\\w,]+ ){0,5}explanations?)`,
      ],
      quality: [
        "deep dives?|deep(?:er)?|depth|detailed|thorough|rigorous|expert level|nitty gritty|nuances?",
        "(?:(?:technical|low level|implementation|gory) )?details?|underlying (?:mechanisms?|theory|principles?|mechanics)|internals",
        "(?:what(?:'s| is)? (?:happens|happening|going on) |how (?:things|it) works? )under the hood",
        `(?<=too )technical|technical(?= (?:answers|explanations))`,
      ],
      fault: ["(?:technical )?jargon|technical terms"],
    },
    "STYLE.DEPTH.LOW": {
      idiom: [
        "eli5|(?:like|as if|as though) i(?:'?m| am| were| was) (?:five|5|ten|10|an? (?:\\w+ )?(?:child|kid|beginner|novice|year old))",
        "dumb(?:ing)? (?:\\w+ ){0,2}down|assume (?:i know nothing|no (?:prior|technical) \\w+|i'?m a (?:\\w+ )?beginner)",
      ],
      manner: [
        "in (?:very )?(?:simple|simpler|plain|layman'?s?|lay|everyday|non technical) (?:terms|words|language|english)",
        "at a (?:very )?high level|for an? (?:\\w+ )?(?:beginner|non expert|layperson)|(?<=\\w )simply(?=$|[.,!]| and)",
      ],
      quality: [
        "high level(?: (?:overviews?|view|picture))?|big picture|the gist|overviews|beginner (?:friendly|level)|non technical|jargon free",
        "(?:simple|plain|everyday|layman'?s?) (?:terms|words|language|english)|(?:simple|simpler|simplified)(?= (?:\\w+ )?explanations?)",
        "(?<=(?:explanations?|answers) (?:\\w+ ){0,2})simpler?",
      ],
      fault: ["superficial|shallow|surface level|oversimplif\\w+|simplistic|gloss(?:ing)? over"],
    },
  },
};

const steps: Phrasebook = {
  hints: "step|walk|stage|your work|piece by|bit by",
  phrases: {
    "STYLE.STEPS.HIGH": {
      idiom: [
        "walk(?:ing)? me through(?= (?:things|everything|each|every))|show your work(?:ing)?",
        `break(?:ing)? ${UP_TO_3_WORDS}(?:down )?into (?:\\w+ ){0,2}(?:steps|stages)`,
      ],
      manner: [
        "step by step|stepwise|(?:one|a) step at a time|stage by stage",
        "(?:in|as|into|with) (?:(?:clear|small|numbered|sequential|ordered|simple),? ){0,2}(?:steps|stages)",
      ],
      quality: [
        "(?:(?:numbered|sequential|intermediate|individual|ordered) )?(?<!next )steps|(?:each|every) (?:single |little )?step|walk ?throughs?",
        "walk(?:ed|ing)? (?:me )?through",
      ],
    },
  },
};

const visuals: Phrasebook = {
  hints: "visual|diagram|chart|picture|illustrat|ascii|mermaid|graph|sketch|drawing",
  phrases: {
    "STYLE.VISUAL.HIGH": {
      idiom: [
        "i(?:'?m| am) (?:\\w+ ){0,3}visual (?:learner|thinker|person)|i (?:learn|think) (?:\\w+ )?(?:visually|in pictures)",
      ],
      manner: [
        `(?:with|using|through|via|use) (?:(?:a|some|lots of) )?(?:\\w+ )?(?:diagrams?|visuals?|visuali[sz]ations?|pictures|illustrations|flow ?charts?|charts)`,
        "visually|visual(?=(?:,| and)? (?:[\\w,]+ ){0,6}(?:explanation|way|manner))",
      ],
      quality: [
        "(?:(?:ascii|mermaid|text) )?(?:diagrams?|flow ?charts?|charts?|drawings?|sketch(?:es)?)|ascii art",
        "visuals?(?: aids?)?|visuali[sz]ations?|visuali[sz]e|pictures|illustrations?|graphs|graphics",
      ],
    },
  },
};

const EXAMPLE_KIND = oneOf(
  "concrete|real (?:world|life)|worked|practical|code|runnable|working|simple|specific|small|quick",
);

const examples: Phrasebook = {
  hints: "example|analog|metaphor|sample",
  phrases: {
    "STYLE.EXAMPLES.HIGH": {
      manner: [
        `(?:with|using|through|by|via) (?:(?:an?|some|lots of|plenty of|a few) )?(?:${EXAMPLE_KIND} )?(?:examples?|analog(?:y|ies)|metaphors?)`,
      ],
      quality: [`(?<!for )(?:${EXAMPLE_KIND} )?(?:examples?|analog(?:y|ies)|metaphors)|code samples`],
    },
  },
};

const order: Phrasebook = {
  hints: "first|lead|start|begin|open|front|top|bluf|bury",
  phrases: {
    "FORMAT.CONCLUSION_FIRST.HIGH": {
      idiom: [
        `(?:conclusions?|answers?|bottom line|tl dr|tldr|verdict|takeaways?|recommendation|main point|key point) (?:to )?(?:comes? |goes |go |right )?(?:first|up ?front|at the (?:very )?(?:top|start|beginning))`,
        `(?:lead|start|begin|open)(?:s|ing)? (?:(?:off|(?:your|each|every) ${ANSWER}) )?with (?:the|a|your) (?:\\w+ )?(?:conclusion|answer|bottom line|tl dr|tldr|verdict|takeaway|point)`,
        `bluf|${DONT} bury(?:ing)? the (?:lede|lead|answer|conclusion)`,
      ],
      habit: [
        "(?:summary|result) (?:first|up ?front|at the top)|(?:lead|start|begin|open) with (?:a|the) (?:\\w+ )?(?:summary|result|recommendation)",
      ],
    },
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

const language: Phrasebook = {
  hints: "english|chinese|mandarin|中文|spanish|french|german|portuguese|russian|japanese|korean",
  phrases: Object.fromEntries(
    Object.entries(LANGUAGES).map(([code, name]) => [
      `LANGUAGE.REPLY.${code}`,
      {
        idiom: [`(?:speak|talk) (?:only )?(?:${name}) (?:to|with) me`],
        manner: [
          `(?<=(?:${ANSWERING}|${ANSWER}) (?:\\w+ ){0,4})in (?:${name})(?! (?:history|grammar|culture|law))`,
        ],
        quality: [`(?<!(?:speak|learn|learning|understand|read|my|plain|simple) )(?:${name})`],
      },
    ]),
  ),
};

export const STYLE_PHRASEBOOKS = [length, depth, steps, visuals, examples, order, language];
