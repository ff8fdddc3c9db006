import type { Phrasebook } from "../../cue.ts";
import { DONT, UP_TO_3_WORDS } from "../words.ts";

const formality: Phrasebook = {
  "TONE.FORMAL.HIGH": {
    idiom: ["(?:spoken to|addressed) formally"],
    manner: [
      "formally|professionally",
      "in an? (?:\\w+ )?(?:formal|professional|business ?like) (?:tone|manner|register|way|style)",
    ],
    quality: [
      "decorum|courteous and formal|proper register",
      "(?:academic|polished|serious|businesslike|respectful) (?:tone|register|voice)",
      "(?:formal|professional|business ?like)(?: register)?|formalit(?:y|ies)",
    ],
    fault: [
      `press release|butler|customer service (?:voice|rep)|(?:like an? )(?:robot|lawyer|textbook|
        bank letter)|starchy|stilted|pompous|uptight`,
      "corporate memo|robotic|(?<=(?:so|too) )(?:proper|polite)",
      "stiff|stuffy|corporate(?: speak)?",
    ],
  },
  "TONE.FORMAL.LOW": {
    fault: [
      "colloquialisms|banter|(?:call(?:ing)? me) (?:dude|bro|buddy|mate|pal)|matey|overfamiliar|flippant",
      "chummy|(?<=too )familiar",
    ],
    idiom: [
      `(?:talk|speak|chat|sound)(?: to me)? (?:normal(?:ly)?|like an? (?:normal |real |regular )?(?:human|
        person))`,
      "lighten up",
      `(?:talk|chat|speak) (?:to|with) me (?:like|as if|as though) (?:we're|we are|we were|i'm|you're|
        you would) (?:\\w+ ){0,2}(?:friends?|buddies|mates?|pals?)`,
      `(?:talk|speak|chat|treat)\\w* ${UP_TO_3_WORDS}(?:like|as) ${UP_TO_3_WORDS}(?:friends?|buddy|buddies|
        mates?)`,
      "loosen up",
    ],
    manner: [
      "casually|informally|conversationally",
      "in an? (?:\\w+ )?(?:casual|informal|conversational|relaxed) (?:tone|manner|way|style)",
    ],
    quality: [
      "(?:friendly|chatty|breezy|playful|light) (?:tone|voice|vibe)|easygoing",
      "casual|informal|conversational|relaxed|laid back|chill|colloquial|slang",
    ],
  },
};

const directness: Phrasebook = {
  "TONE.DIRECT.HIGH": {
    lament: [
      `you (?:\\w+ )?agree with (?:me too|everything)|you(?:'re| are) (?:\\w+ )?too (?:nice|agreeable|soft|
        positive|complimentary)`,
    ],
    fault: ["brusque|abrasive|(?<=(?:so|too) )(?:mean|rude|critical|hard on me)|tearing me down"],
    idiom: [
      `i(?: have|'ve got|'ve| got) (?:a )?thick skin(?! on)|(?:say|tell me) what you (?:really|actually|
        honestly) think`,
      `call a spade a spade|roast me|straight talk|don'?t spare me|(?:disagree|argue) with me (?:when|if|
        more)`,
      "(?:tear|rip) (?:it|my \\w+|them) (?:apart|to shreds)",
      "challenge (?:me|my (?:ideas|assumptions|thinking))|i can take (?:it|criticism)",
      "no (?:bs|bullshit|nonsense)|don'?t be (?:so )?(?:polite|nice)(?= ?(?:$|[.,!]|to me|about))",
      `(?:if|when) (?:my|an?|the|something) (?:\\w+ )?(?:is|sucks) ?(?:bad|wrong|terrible|dumb|stupid|
        garbage|flawed)?,? (?:just )?(?:say so|tell me)`,
      "(?:unvarnished|hard|harsh) truth",
      `${DONT} hold back(?= ?(?:$|[.,!]|when you (?:review|crit)|on (?:the |your )?(?:crit|feedback)))`,
      "brutal(?:ly)? honest\\w*|(?:give it to|tell|be) (?:me )?straight(?: with me)?(?! (?:to|forward))",
      "tell it like it is|tough love",
      "be (?:\\w+ )?(?:honest|direct|frank|blunt) with me",
      "(?:push back|tell me|call me out|say so) (?:\\w+ )?(?:when|if|whenever) i(?:'?m| am) wrong",
      `${DONT} (?:pull(?:ing)? (?:any |your )?punches|minc(?:e|ing) (?:your )?words|
        (?:just )?agree(?:ing)? with (?:me|everything))`,
      `${DONT} (?:keep )?(?:say(?:ing)?|tell(?:ing)? me) ${UP_TO_3_WORDS}(?:absolutely right|i'?m right|
        (?:great|good) question|what i want to hear)`,
    ],
    manner: ["bluntly|candidly|harshly"],
    quality: [
      "blunt(?:er|ness)?|frank|candid|candou?r|harsh|brutal|ruthless|directness",
      "(?<=(?:be|being|more|and|too|so) )direct",
      `(?:direct|honest|critical|unfiltered)(?=(?:,| and)? (?:\\w+ )?(?:feedback|criticism|critique|tone|
        opinions?|assessments?|takes?))`,
    ],
  },
  "TONE.DIRECT.LOW": {
    lament: [
      `i (?:bruise|get (?:discouraged|hurt|defensive)) easily|(?:feedback|criticism) (?:\\w+ )?(?:stings|
        hurts|crushes)`,
    ],
    idiom: [
      `(?:wrap|cushion|deliver|phrase) (?:\\w+ )?(?:criticism|feedback|critique) (?:in something nice|
        kindly|softly)`,
      "soften the blow|cheer me on|(?:soft|light|gentle) touch",
      `go easy(?:ier)? on me|be (?:\\w+ )?(?:gentle|kind|nice|patient|soft)(?:r|er)? (?:(?:with|to|on) me|
        when you)|sugar ?coat\\w*`,
      "beat(?:ing)? (?:a)?round the bush",
    ],
    manner: ["gently|tactfully"],
    quality: [
      "(?<=(?:feedback|criticism) (?:\\w+ ){1,2})(?:gently|kindly|softly)",
      "gentler?|encouraging|encouragement|supportive|tactful|diplomatic|soften(?:ing)?|softer",
      "(?<=(?:be|and|more) )kind(?:er)?(?! of)|kind(?= (?:feedback|tone|words))",
    ],
    fault: [
      `ego strok\\w+|strok(?:e|ing) my ego|niceties|platitudes|grovel\\w*|pep talks?|cheerlead\\w+|
        compliment sandwich|fawning|tiptoe\\w*`,
      "cushion(?:ing)?|coddl(?:e|ing)|kid gloves|validation",
      "flatter(?:y|ing)?|(?:empty )?prais(?:e|ing)|compliment(?:s|ing)?|sycophan\\w+|butter(?:ing)? me up",
      "suck(?:ing)? up(?: to me)?(?! to)|yes man",
      "apolog(?:y|ies|i[sz]e|i[sz]ing)|(?:say(?:ing)?|the) '?sorry'?|hedg(?:e|ing)",
      "(?:spar(?:e|ing)|protect(?:ing)?|worry about) my feelings",
    ],
  },
};

const lists: Phrasebook = {
  "FORMAT.BULLETS.HIGH": {
    idiom: ["bullet (?:everything|things|it all)"],
    manner: [
      `(?:in|as|with|using) (?:an? )?(?:bullet(?:ed)? (?:points?|lists?|form)|bullets|point form|
        list form(?:at)?)`,
    ],
    quality: [
      "dot points|point form|itemi[sz]ed|listicles?",
      "(?<=(?:be|want|as) a )list(?! of)",
      "bullet(?:ed)?(?: (?:points?|lists?)){1,2}|bullets|bulleted",
      "(?:numbered )?lists(?! (?:the|these|them|all|it))|list form(?:at)?|(?<=(?:as|into) a )list",
    ],
  },
  "FORMAT.BULLETS.LOW": {
    manner: ["in (?:(?:plain|flowing|full|normal|continuous) )?(?:prose|paragraphs|paragraph form)"],
    quality: [
      `(?<!(?:\\d|two|three|four|five) )(?:(?:(?:flowing|continuous|normal|regular|connected) )?(?:prose|
        paragraphs|paragraph form)|(?:full|complete|real|proper|actual) sentences)`,
    ],
  },
};

const tables: Phrasebook = {
  "FORMAT.TABLES.HIGH": {
    manner: [
      `(?:in|as|using) (?:a (?:markdown )?table|tables|
        (?:table|tabular) form(?:at)?)(?= ?(?:$|[.,!?]|please|when|from|and|for))`,
    ],
    quality: ["(?:markdown )?tables?|tabular|tabulated?"],
  },
};

const markdown: Phrasebook = {
  "FORMAT.MARKDOWN.HIGH": {
    manner: ["(?:in|with|using) markdown(?= ?(?:$|[.,!?]|format|please|with|from|and))"],
    quality: [
      "subheadings|bold text|backticks|rich text|markup",
      "(?:pound|hash) (?:signs|marks|symbols)|italics",
      "markdown(?: formatting)?|(?:section )?(?:headings|headers)",
      "(?<!be )bold(?:ing|ed|face)?(?: (?:the )?(?:key|important) \\w+)?",
      "(?:rich|heavy|fancy) formatting|(?<=(?:no|any|without|all the) )formatting|asterisks",
    ],
  },
  "FORMAT.MARKDOWN.LOW": {
    manner: ["in plain ?text"],
    quality: ["plain ?text|unformatted|raw text"],
  },
};

const emoji: Phrasebook = {
  "FORMAT.EMOJI.HIGH": {
    manner: ["with (?:\\w+ ){0,2}emojis?"],
    quality: ["little icons|emojis?|emoticons?|smileys?|smiley faces"],
  },
};

export const PRESENTATION_PHRASEBOOKS = [formality, directness, lists, tables, markdown, emoji];
