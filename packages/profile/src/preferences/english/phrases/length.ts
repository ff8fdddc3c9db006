import { oneOf, type Phrasebook } from "../../cue.ts";
import { ANSWER, DONT } from "../words.ts";

const FEW = oneOf(`
    one|two|three|a single|a few|a couple(?: of)?|[123](?: ?(?:or|to|-) ?[234])?|one or two|two or three`);

export const length: Phrasebook = {
  "STYLE.CONCISE.MEDIUM": {
    idiom: [
      `(?:aim for|land in|meet me in|somewhere in) the middle(?= (?:with|on|for|in) (?:your )?(?:${ANSWER}|
        length))|goldilocks`,
      `(?:not|no|neither) (?:an? )?(?:one liners?|essays?),? (?:and |but )?(?:not|no|
        nor) (?:an? )?(?:one liners?|essays?)(?: either)?`,
      "not (?:too |very )?(?:long|short),? (?:and |but )?not (?:too |very )?(?:long|short)",
      "a (?:paragraph or two|couple of paragraphs|few paragraphs) (?:is|are|works?|will|per)",
      "somewhere (?:in )?between (?:\\w+ ){0,3}(?:liner|short|brief|terse|long|essay)\\b[^.,]{0,30}",
      `(?:neither|not) (?:too )?(?:terse|brief|short|long|an essay|a one liner),? (?:nor|but not|
        and not) (?:too |an? )?[a-z]+(?: liner)?`,
      "(?:middle ground|happy medium) (?:on|in|for) length",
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
    habit: ["just answer(?: the question)?(?=$|[.,!])"],
    lament: [
      "you (?:use|take|need) (?:a lot of|so many|too many) words",
      "you (?:\\w+ )?(?:yap|ramble|waffle|babble|drone|blather|prattle)|eyes glaze (?:\\w+ ){0,4}your",
      `(?:i|nobody) (?:\\w+ )?(?:stop|stops|give up|quit) reading (?:half|after|by)|(?:don'?t|never|
        won'?t) read (?:past|beyond) the first`,
      `(?:i'?ll|i will|i) only (?:ever )?read (?:the first|${FEW})`,
    ],
    idiom: [
      `${ANSWER} to (?:the|a) (?:bare |absolute )?(?:minimum|essentials)`,
      `keep everything (?:you (?:send|write|say)(?: me)? )?(?:under|below|to) (?:\\w+ ){1,2}(?:words|
        sentences|lines)`,
      `only (?:want|need) ${FEW} (?:sentences?|lines?) (?:back|from you|per)`,
      "tl dr (?:everything|only|mode)|err on the side of (?:brevity|less|short)",
      `(?:no more|never more|not more|no longer) than (?:${FEW}|a|\\d+) (?:sentences?|lines?|
        paragraph)(?= (?:per|each|in your|from now|ever))`,
      "minimum (?:of )?words|sparing with (?:your )?words|every word (?:should|must) (?:count|earn)",
      `the (?:shorter|briefer) (?:your|the) ${ANSWER},? the better|keep (?:it|them|
        things) to ${FEW} (?:sentences?|lines?)`,
      `(?:in|with|to) (?:half|a third|a quarter|a fraction) (?:of )?(?:the|as many) (?:length|words)|(?:cut|
        trim) the fat|fewest words`,
      "(?:the )?(?:short|condensed|cliff ?notes) version(?= (?:from now|always|every|by default))|less talk",
      "(?:spare|save) me the (?:essay|lecture|novel|long\\w*)",
      `${FEW} (?:sentences?|lines?) (?:max|tops|at most)`,
      `${ANSWER} (?:that )?i can (?:read|skim|scan) (?:in|at)`,
      "(?:fits?|fit) (?:on|in) (?:one|a single) (?:screen|line|paragraph)",
      "keep (?:the )?word count (?:down|low)",
      "^briefly(?=, (?:what|how|why))",
      `(?:cut(?:ting)?(?: down| back)?(?: on)?|reduce|trim|shorten|tighten(?: up)?|
        halve) (?:the (?:length|size) of )?your (?:answers|responses|replies|explanations|output)`,
      "you (?:\\w+ ){0,2}(?:go on and on|(?:write|talk|say|type) (?:that|so|way too|too) much)",
      "keep (?:it|things) (?:snappy|tight|crisp|lean|quick)",
      `(?:cap|limit|keep|restrict) (?:your |all |each |every )*(?:${ANSWER}|yourself) (?:at|to|under|
        within) (?:${FEW}|\\w+) (?:sentences?|lines?|words)`,
      `${FEW} (?:sentences?|lines?) (?:is|are|will) (?:\\w+ )?(?:all i|enough|plenty|fine|do)`,
      `(?:can'?t be bothered|no time|(?:don'?t|do not) (?:have (?:the )?time|want)) (?:to read|reading|
        to wade through) (?:\\w+ ){1,2}(?:paragraphs|pages)`,
      "(?:get|getting|go|come|stick|straight|right|be|stay|and) to the point",
      "cut to the chase|less is more|short and sweet|the (?:shorter|briefer|fewer words),? the better",
      `(?:just|only) (?:(?:give|tell|show) me |want |need )?the (?:answer|command|essentials|bottom line|
        short version|tl dr|tldr)s?(?! (?:for|to|that|of|is))`,
      "(?:talk|say|writ)(?:e|ing)? less|as few words as|(?:fewer|less) words|too long,? didn'?t read",
      `${DONT} (?:write|say|talk|type) (?:so|that|as|this) much|(?:talk|write|say|explain) (?:way |
        far )?too much|too much (?:text|to read)|too many words`,
    ],
    manner: [
      "briefly|concisely|succinctly|tersely|in (?:brief|a nutshell)",
      `(?:in|within|under|to|at most) (?:just |only )?${FEW} (?:short )?(?:sentences?|lines?|words)`,
      "(?:in|under|within|below) (?:under |less than )?\\d{2,3} words",
    ],
    quality: [
      "laconic|minimalist|punchy|digestible|skimmable|(?<=(?:be|it|answers|replies) )(?:brisk|sparing|lean)",
      "economical|condensed|bite sized|no frills",
      `${FEW} (?:line|sentence) ${ANSWER}`,
      "one liners?|clipped",
      "short(?:er|est)?|brief(?:er)?|brevity|concise(?:ness)?|concision|terse(?:r)?|succinct|pithy|curt",
      "to the point",
      `(?:crisp|tight|snappy|compact|quick|minimal|one (?:line|sentence|word)) ${ANSWER}`,
      `(?<=${ANSWER} )(?:crisp|tight|snappy|compact|minimal)`,
      `${FEW} (?:sentences?|lines?) (?:max|tops|at most|(?:is|are) (?:enough|plenty))`,
    ],
  },
  "STYLE.CONCISE.LOW": {
    lament: [
      `(?:frustrated|annoyed|annoying|hate it) when (?:you|i) (?:\\w+ ){1,3}(?:just|only) (?:a|
        one) (?:single )?(?:sentence|line)`,
      "rather (?:you )?(?:write|say|have|get) too much than",
      "(?:answers|replies|responses) (?:\\w+ ){1,3}(?:rushed|thin|skimpy|sparse|stingy|abrupt|truncated)",
    ],
    idiom: [
      `more to read|err on the side of (?:more|long\\w*|length)|generous with (?:your )?(?:words|length)|
        write (?:me )?(?:a lot|plenty|lots)(?=$|[.,!])`,
      `the longer (?:your|the) ${ANSWER},? the better|more is (?:more|better)`,
      "i (?:don'?t mind|am happy|'m happy|like|love) (?:to read|reading) (?:a lot|more|long)",
      `${DONT} skimp on (?:length|words)|length is (?:not an|no) (?:issue|problem)`,
      "(?:write|say) as much as you (?:want|like|need)|say(?:ing)? more rather than less",
      `${DONT} (?:cut(?:ting)? (?:\\w+ ){1,2}short|worry about (?:the )?(?:length|being (?:brief|long)))`,
      "(?:take|use) (?:all the|as much) (?:space|room)",
      "(?<=^|, |please |to )write more(?= ?(?:$|[.,!]|in|when))|feel free to elaborate|elaborate more",
      "one liners (?:aren'?t|are not|are never) enough",
      "the longer,? the better|as (?:long|many words|much space) as (?:you need|it takes|needed)",
    ],
    manner: ["at (?:great |full )?length"],
    quality: [
      "meaty|fleshed out|substantial (?:answers|replies|responses)",
      `(?<!(?:as|how|no|in|words|sentences|paragraphs|lines|pages|seconds|
        minutes) )(?:long(?:er)?(?: (?:form|paragraphs))?|lengthy|
        lengthier)(?! (?:as|time|way|enough|winded|day|story))`,
      "verbose|fuller|expansive",
      `(?:full|complete|comprehensive|exhaustive|extensive|elaborate)(?: length)? (?:answers|responses|
        replies)`,
    ],
    fault: [
      "(?:giant|huge|massive|enormous|endless|mile long|sprawling) (?:answers|replies|responses|messages)",
      `(?:the )?(?:intros?|outros?)(?= and| or| every|$|[.,])|blather|verbiage|word salad|monologues?|
        sermons?|dissertations?|pleasantries|throat clearing`,
      "(?:so|that|this) much text|babbl(?:e|ing)|yapping|droning|drone on|lectur(?:es|ing)",
      "pad|bloat(?:ed)?|repeat(?:ing)? yourself|recap(?:s|ping)?|restat(?:e|ing) (?:my|the) question",
      "(?:big |huge |long )?blocks of text",
      "fluff|filler|padding|preambles?|waffl(?:e|ing)|rambl(?:e|ing)|wordy|wordiness|verbosity|long winded",
      "chatter",
      "(?:walls?|pages) of text|(?:an? )(?:whole )?(?:essay|novel)|essays|over ?explain(?:ing)?",
    ],
  },
};
