import { oneOf } from "../cue.ts";
import type { PolaritySigns } from "../grammar.ts";
import { anyWord, LEAD_IN, REFUSAL } from "./words.ts";

/** "Cut them out", said of something just named. */
const BANISHING = `${oneOf(`
    ${REFUSAL}|no more|leave|knock|i (?:hate|can'?t stand|don'?t (?:need|want|like|read)|never read)`)}${oneOf(`
    (?: (?:using|doing|adding|making|sending|drawing|use|do|with|bother with|bother))?(?: (?:it|them|that|
    those|these))?(?: (?:out|off|please|already|anymore|entirely|for good|from now on|going forward))*`)}`;

const ENCOURAGING = oneOf(`
    (?:use|include|add|draw|keep using|keep) (?:them|those|
    one)(?: coming| often| more(?: often)?| liberally| a lot| when(?:ever)? (?:you can|possible))?|
    keep (?:it up|doing (?:that|it))|(?:never|don'?t) (?:leave (?:it|them) out|skip (?:it|them))|(?:reply|
    answer|respond) in it|(?:in fact |actually )?i (?:\\w+ )?(?:prefer|love|like) (?:them|it that way|
    those)|more of (?:that|those)(?: please)?`);

const DISAPPROVAL = oneOf(`
    (?:they|it|that)(?:'re|'s| are| is)? (?:just |only |really |so )?(?:annoy|distract|confus|useless|noise|
    a bit much|too much|clutter|(?:don'?t|doesn'?t|never) (?:help|render))[\\w ]{0,20}|no thanks|
    i dislike (?:it|that|them)|not (?:a fan|for me)|i (?:always |just |usually )*(?:scroll|
    skip) (?:right )?(?:past|over) (?:it|them)`);

export const polaritySigns: PolaritySigns = {
  negator: anyWord(
    `
    ${REFUSAL}|not|without|less|fewer|zero|nor|neither|can'?t(?: stand)?|cannot|won'?t|doesn'?t|didn'?t|
    shouldn'?t|wouldn'?t|needn'?t|hate|dislike|detest|(?:tired|sick) of|instead of|rather than|minimi[sz]e|
    reduce|fed up with|no fan of|(?:cut|scale) (?:back|down) on|allergic to|free (?:of|from)|clear of|
    away from|death to|down with|done with|so over|no use for|not into|no interest in|skip right past|
    had enough of|lose the|ban|rarely|hardly ever`,
    "g",
  ),
  falseNegator: anyWord(
    `
    (?:doesn'?t|don'?t|can'?t|won'?t|never|nothing) (?:really )?(?:stick|click|sink in|understand|get it|
    learn|follow|makes? sense)(?: \\w+){0,2} (?:until|unless|without)|(?:wouldn'?t|would not) (?:mind|
    say no to)|nothing (?:beats|but)|(?:don'?t|do not|never) (?:hold back|hesitate|be (?:afraid|shy|stingy)|
    shy away|skimp)|can'?t get enough|no (?:matter|more than|longer than)|why not|not (?:just|only)|if not|
    more or less|less than|why don'?t you|^no(?= (?:just|please|i|keep|use|be) )`,
    "g",
  ),
  excess:
    /\b(?:too|overly|excessively|unnecessarily|needlessly|(?:your \w+|you|you're)(?: are| is)?(?: being| always)? (?:so|way|far|awfully)|overus\w+|overdo\w*)(?: (?:much|many|the|of))* $/,
  scorn: new RegExp(
    `^ ?(?:[\\w']+ ){0,4}?${oneOf(`
    useless|pointless|unnecessary|annoy\\w*|distract\\w*|confus\\w+|irritat\\w+|awful|terrible|overkill|
    childish|unprofessional|a waste|wastes?|hard(?:er)? to|drives? me|bugs? me|(?:don'?t|doesn'?t|do not|
    never) (?:help|work|render|do)|(?:not|isn'?t|aren'?t) (?:\\w+ )?(?:needed|necessary|helpful|useful|
    wanted|welcome|my thing|for me)|to a minimum|frustrat\\w+|unacceptable|no use|wasted|ha(?:ve|s) to go|
    choppy|bore|boring|clutter\\w*|noise|noisy|unreadable|garbled|a mess|messy|mangled|breaks?|
    gets? (?:in the way|on my|old)|shuts? me|puts? me off|loses? me|slows? me|makes? (?:me|
    my \\w+) (?:cringe|anxious|glaze|hurt|tune)|exhausting|tiring|tedious|overwhelm\\w*|grating|cringe\\w*|
    patroni[sz]ing|condescending|too (?:much|often)|over my head|(?:have|has) got to go|gotta go|
    horribl[ey]|mudd(?:y|ies)|obscures?|(?:only|just) (?:gets?|makes? (?:it|things) (?:worse|longer))|
    disrespectful|rude|inappropriate|unhelpful|unwelcome|unbearable|insufferable|lazy|cold|(?:isn'?t|
    aren'?t|not) (?:really )?my (?:style|cup)|read like|off putting|a turn ?off|silly|tacky|gimmicky|
    obnoxious|insulting|excessive|redundant|superfluous|fake|hollow|insincere|stings?|grates?|ugly|
    wears? me|never (?:line|land|make sense)|(?:don'?t|doesn'?t) (?:line|land|add|make sense)|(?:a bit|
    a little) much|driving me|up the wall|(?:can|must|should|needs? to) (?:go|stop)|not my \\w+|
    gives? me a headache|lost on me|never lands?|banned|off limits|a pain|painful|adds? nothing|
    does nothing|do nothing|than (?:\\w+ ){0,2}(?:needs?|necessary)`)}\\b|^ (?:free|out(?! (?:of(?! your)|as|in|for|when)))\\b`,
  ),
  dismissal: new RegExp(
    `^ ?(?:${LEAD_IN} |can you |could you )*${oneOf(`${BANISHING}|${DISAPPROVAL}`)}[.!?]*$`,
  ),
  endorsement: new RegExp(`^ ?(?:${LEAD_IN} )*${ENCOURAGING}[.!]*$`),
  grievance: anyWord(
    "peeves?|hate|dislikes?|can'?t stand|(?:don'?t|do not|never) (?:want|like|use|need)|annoy\\w*|banned",
  ),
  complaint: anyWord(`
    ^ ?(?:ugh |and |but |so )?(?:you|your \\w+)(?:'re| are| is)? (?:never(?! need| have to)|rarely|hardly|
    always|constantly|forever|tend to|tends to|often|usually)|you keep(?= \\w+ing)|why must every\\w*|
    why (?:do|are|is|must|so many|all the)(?! you not)|why does every\\w*|what's with|^ ?(?:yet )?another|
    ^ ?(?:ugh )?you and your`),
  shortfall: /(?:\bnot|n't|\bnever) (?:[\w']+ ){0,3}enough\b(?! for)/,
  comparison: /\b(?:over|than|instead of|beats?|(?<=prefer .*)to)\b|>/,
};
