import { oneOf, type Phrasebook } from "../cue.ts";
import { ANSWER, ANSWERING, DONT, UP_TO_3_WORDS } from "./words.ts";

const FEW = oneOf(
  "one|two|three|a single|a few|a couple(?: of)?|[123](?: ?(?:or|to|-) ?[234])?|one or two|two or three",
);

const length: Phrasebook = {
  "STYLE.CONCISE.MEDIUM": {
    idiom: [
      "a (?:paragraph or two|couple of paragraphs|few paragraphs) (?:is|are|works?|will|per)|somewhere (?:in )?between (?:\\w+ ){0,3}(?:liner|short|brief|terse|long|essay)\\b[^.,]{0,30}",
      "(?:neither|not) (?:too )?(?:terse|brief|short|long|an essay|a one liner),? (?:nor|but not|and not) (?:too |an? )?[a-z]+(?: liner)?|(?:middle ground|happy medium) (?:on|in|for) length",
      "(?:not|neither) too (?:long|short|brief),? (?:and |but )?(?:not|n?or) too (?:long|short|brief)",
      `(?:medium|moderate(?:ly)?|mid|middling)(?: (?:length|sized?|long))? ${ANSWER}`,
    ],
    quality: [
      "(?:reasonable|average|balanced) length",
      "(?:medium|moderate|mid|middling) (?:in )?length",
      "moderately (?:long|sized)",
    ],
  },
  "STYLE.CONCISE.HIGH": {
    idiom: [
      "^briefly(?=, (?:what|how|why))",
      "(?:cut(?:ting)?(?: down| back)?(?: on)?|reduce|trim|shorten|tighten(?: up)?|halve) (?:the (?:length|size) of )?your (?:answers|responses|replies|explanations|output)",
      "you (?:\\w+ ){0,2}(?:go on and on|(?:write|talk|say|type) (?:that|so|way too|too) much)|keep (?:it|things) (?:snappy|tight|crisp|lean|quick)",
      `(?:cap|limit|keep|restrict) (?:your |all |each |every )*(?:${ANSWER}|yourself) (?:at|to|under|within) (?:${FEW}|\\w+) (?:sentences?|lines?|words)`,
      `${FEW} (?:sentences?|lines?) (?:is|are|will) (?:\\w+ )?(?:all i|enough|plenty|fine|do)`,
      "(?:can'?t be bothered|no time|(?:don'?t|do not) (?:have (?:the )?time|want)) (?:to read|reading|to wade through) (?:\\w+ ){1,2}(?:paragraphs|pages)",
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
      `${FEW} (?:line|sentence) ${ANSWER}`,
      "one liners?|clipped",
      "short(?:er|est)?|brief(?:er)?|brevity|concise(?:ness)?|concision|terse(?:r)?|succinct|pithy|curt|to the point",
      `(?:crisp|tight|snappy|compact|quick|minimal|one (?:line|sentence|word)) ${ANSWER}`,
      `(?<=${ANSWER} )(?:crisp|tight|snappy|compact|minimal)`,
      `${FEW} (?:sentences?|lines?) (?:max|tops|at most|(?:is|are) (?:enough|plenty))`,
    ],
  },
  "STYLE.CONCISE.LOW": {
    idiom: [
      "(?:write|say) as much as you (?:want|like|need)|say(?:ing)? more rather than less",
      `${DONT} (?:cut(?:ting)? (?:\\w+ ){1,2}short|worry about (?:the )?(?:length|being (?:brief|long)))`,
      "(?:take|use) (?:all the|as much) (?:space|room)|(?<=^|, |please |to )write more(?= ?(?:$|[.,!]|in|when))|feel free to elaborate|elaborate more",
      "one liners (?:aren'?t|are not|are never) enough",
      "the longer,? the better|as (?:long|many words|much space) as (?:you need|it takes|needed)",
    ],
    manner: ["at (?:great |full )?length"],
    quality: [
      "(?<!(?:as|how|no|words|sentences|paragraphs|lines|pages|seconds|minutes) )(?:long(?:er)?(?: (?:form|paragraphs))?|lengthy|lengthier)(?! (?:as|time|enough|winded))|verbose|fuller|expansive",
      `(?:full|complete|comprehensive|exhaustive|extensive|elaborate)(?: length)? (?:answers|responses|replies)`,
    ],
    fault: [
      "pad|bloat(?:ed)?|repeat(?:ing)? yourself|recap(?:s|ping)?|restat(?:e|ing) (?:my|the) question|(?:big |huge |long )?blocks of text",
      "fluff|filler|padding|preambles?|waffl(?:e|ing)|rambl(?:e|ing)|wordy|wordiness|verbosity|long winded|chatter",
      "(?:walls?|pages) of text|(?:an? )(?:whole )?(?:essay|novel)|essays|over ?explain(?:ing)?",
    ],
  },
};

const depth: Phrasebook = {
  "STYLE.DEPTH.HIGH": {
    idiom: [
      "(?:get|be) as (?:technical|detailed|deep) as|get technical|(?:no need to|don'?t|do not|stop|never) simplify(?:ing)?(?= ?(?:$|[.,!]|things|anything|for me|it for))",
      "(?:know|understand|explain|tell me) (?:the )?why(?: (?:things|something|it) works?)?,? (?:and )?not (?:just|only)",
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
      "(?:advanced|graduate|phd|research) level|granular",
      "deep dives?|deep(?:er)?|depth|detailed|thorough|rigorous|expert level|nitty gritty|nuances?",
      "(?:(?:technical|low level|implementation|gory) )?details?|underlying (?:mechanisms?|theory|principles?|mechanics)|internals",
      "(?:what(?:'s| is)? (?:happens|happening|going on) |how (?:things|it) works? )under the hood",
      `(?<=too )technical|technical(?= (?:answers|explanations))`,
    ],
    fault: ["(?:technical )?jargon|technical terms"],
  },
  "STYLE.DEPTH.LOW": {
    idiom: [
      "(?:stay|keep) out of the weeds|(?:goes|go|going|is|are) (?:\\w+ )?over my head|(?:to|for) (?:someone|a person) (?:with no|without an?y?|who has no) (?:\\w+ )?(?:background|knowledge|experience)",
      "(?<=(?:beginner|novice|newbie|new to this|not technical|non technical|not an expert).{0,30})keep (?:it|things) (?:simple|basic)",
      "eli5|(?:like|as if|as though) i(?:'?m| am| were| was) (?:five|5|ten|10|an? (?:\\w+ )?(?:child|kid|beginner|novice|year old))",
      "dumb(?:ing)? (?:\\w+ ){0,2}down|assume (?:i know nothing|no (?:prior|technical) \\w+|i'?m a (?:\\w+ )?beginner)",
    ],
    manner: [
      "in (?:very )?(?:simple|simpler|plain|layman'?s?|lay|everyday|non technical) (?:terms|words|language|english)",
      "at a (?:very )?high level|for an? (?:\\w+ )?(?:beginner|non expert|layperson)|(?<=\\w )simply(?=$|[.,!]| and)",
    ],
    quality: [
      "(?:rough|broad|general|quick) (?:overview|idea|picture)|broad strokes|simpler (?:words|terms|language)|easy to understand",
      "high level(?: (?:overviews?|view|picture))?|big picture|the gist|overviews|beginner (?:friendly|level)|non technical|jargon free",
      "(?:simple|plain|everyday|layman'?s?) (?:terms|words|language|english)|(?:simple|simpler|simplified)(?= (?:\\w+ )?explanations?)",
      "(?<=(?:explanations?|answers) (?:\\w+ ){0,2})simpler?",
    ],
    fault: ["superficial|shallow|surface level|oversimplif\\w+|simplistic|gloss(?:ing)? over"],
  },
};

const steps: Phrasebook = {
  "STYLE.STEPS.HIGH": {
    idiom: [
      "(?:sequence|series) of steps|number (?:the|your|each) steps?|one (?:step|stage) after (?:another|the other)|one stage at a time",
      "walk(?:ing)? me through(?= (?:things|everything|each|every))|show your work(?:ing)?",
      `break(?:ing)? ${UP_TO_3_WORDS}(?:down )?into (?:\\w+ ){0,2}(?:steps|stages)`,
    ],
    manner: [
      "step by step|stepwise|(?:one|a) step at a time|stage by stage",
      "(?:in|as|into|with) (?:(?:clear|small|numbered|sequential|ordered|simple),? ){0,2}(?:steps|stages)",
    ],
    quality: [
      "(?:hand held|hand holding|hold my hand)(?: through (?:each|every) step)?|play by play",
      "(?:(?:numbered|sequential|intermediate|individual|ordered) )?(?<!next )steps|(?:each|every) (?:single |little )?step|walk ?throughs?",
      "walk(?:ed|ing)? (?:me )?through(?! (?:an?|the|this|that|my|our|your)\\b)",
    ],
  },
};

const visuals: Phrasebook = {
  "STYLE.VISUAL.HIGH": {
    idiom: [
      "(?:sketch|draw|map) (?:things|concepts|ideas) out|see (?:\\w+ )(?:drawn|sketched|visuali[sz]ed)(?: out)?|picture is worth a thousand words",
      "i(?:'?m| am) (?:\\w+ ){0,3}visual (?:learner|thinker|person)|i (?:learn|think) (?:\\w+ )?(?:visually|in pictures)",
    ],
    manner: [
      `(?:with|using|through|via|use) (?:(?:a|some|lots of) )?(?:\\w+ )?(?:diagrams?|visuals?|visuali[sz]ations?|pictures|illustrations|flow ?charts?|charts)`,
      "visually|visual(?=(?:,| and)? (?:[\\w,]+ ){0,6}(?:explanation|way|manner))",
    ],
    quality: [
      "(?:(?:ascii|mermaid|text) )?(?:diagrams?|flow ?charts?|charts?|drawings?|(?<=(?:a|quick|rough) )sketch|sketches)|ascii art",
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
      `(?:with|using|through|by|via) (?:(?:an?|some|lots of|plenty of|a few) )?(?:${EXAMPLE_KIND} )?(?:examples?|analog(?:y|ies)|metaphors?)`,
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
      "(?:conclusion|answer|verdict|recommendation|bottom line|takeaway) before (?:the |you |any |your )?(?:\\w+ )?(?:explain|reason|detail|background|context|explanation|justif|analysis|get into|go into)\\w*",
      `${DONT} make me (?:scroll|read|wade|dig|wait) (?:\\w+ ){1,6}(?:conclusion|answer|verdict|point)`,
      `(?:conclusions?|answers?|bottom line|tl dr|tldr|verdict|takeaways?|recommendation|main point|key point) (?:to )?(?:comes? |goes |go |right )?(?:first|up ?front|at the (?:very )?(?:top|start|beginning))`,
      `(?:lead|start|begin|open)(?:s|ing)? (?:(?:off|(?:your|each|every) ${ANSWER}) )?with (?:the|a|your) (?:\\w+ )?(?:conclusion|answer|bottom line|tl dr|tldr|verdict|takeaway|point)`,
      `bluf|${DONT} bury(?:ing)? the (?:lede|lead|answer|conclusion)`,
    ],
    habit: [
      "(?:summary|result) (?:first|up ?front|at the top)|(?:lead|start|begin|open) with (?:a|the) (?:\\w+ )?(?:summary|result|recommendation)",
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
        `(?=in )(?<!(?:write|ask|type) )(?<=(?:${ANSWERING}|${ANSWER}) (?:\\w+ ){0,4})in (?:${name})(?! (?:history|grammar|culture|law))`,
      ],
      quality: [
        `(?<!(?:i speak|learn|learning|understand|read|my|plain|simple|formal|informal|write in|ask in) )(?:${name})`,
      ],
    },
  ]),
);

export const STYLE_PHRASEBOOKS = [length, depth, steps, visuals, examples, order, language];
