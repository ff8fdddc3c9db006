import { oneOf } from "../cue.ts";
import type { VoiceSigns } from "../grammar.ts";
import { anyWord, DIRECTIVE, LEAD_IN, REFUSAL, whole } from "./words.ts";

const LIKING = oneOf(
  "prefer|like|love|want|need|enjoy|appreciate|expect|value|favou?r|rather|hate|dislike|can'?t stand",
);

const OTHERS = oneOf(`
    he|she|they(?= (?:\\w+ )?(?:prefer|like|want|love|hate|ask|said|say))|people|everyone|others|someone|
    somebody|folks|(?:boss|manager|colleague|coworker|co worker|teammate|team|lead|friend|wife|husband|
    partner|mom|mum|dad|mother|father|sister|brother|son|daughter|kid|teacher|professor|advisor|supervisor|
    student|client(?! (?:does|can))|customer|user|reader|reviewer|editor|audience|developer|dev|engineer|
    beginner|grandma|grandpa|uncle|aunt|cousin|tutor|mentor|neighbou?r|recruiter|cto|ceo|pm|roommate|intern|
    author|guide|article|book|policy|doc)s?`);

const OPINING = oneOf(`
    prefers?|likes?|loves?|wants?|hates?|dislikes?|needs?|expects?|insists?|asks?|asked|says?|said|tells?|
    told|thinks?|complains?|recommends?|requires?|keeps|learns?|writes|uses|finds?|is an?|explain(?:s|ed)|
    wrote|gives|gave|taught|speaks|talks|loved|liked|preferred|wanted|hated|can'?t stand|swears|makes|would|
    complained|suggest(?:s|ed)|demands?|enjoys?|(?:always|never|usually) \\w+s`);

/** "Why do you…" and "can you…" are left out: one complains and the other asks for something. */
const QUESTION_WORD = oneOf(`
    what(?!'s with)(?:'s)?|which|how(?! about)|where|who|when (?:should|is|do|to|are)|
    why(?! (?:do|are|is|must) (?:your?|every)| does every| not| don'?t)|
    is|are|does|did|was|should|do (?:you|i|we|people)|can (?!you|we|u )\\w+|would it`);
const ASKING = oneOf(`
    (?:can|could|would|will) (?:you|we)|please|pls|only|should|must|you could|
    you (?:can(?! (?:find|see))|need to|don'?t)|(?:until|unless) (?:i see|you|there)`);
const WANTING = oneOf(`
    (?:i|we)(?:'d)? (?:[\\w']+ ){0,3}${LIKING}|(?:person|someone) who|preferred|preference|fan of|sucker for|
    all i (?:\\w+ )?(?:need|want)|i wish|i'?d take|my (?:favou?rite|jam|thing|love language)|nobody|
    (?:wouldn'?t|would not) mind`);
const APPROVING = oneOf(`
    helps?|works? (?:\\w+ )?(?:best|better|well|for me)|suits? me|easier (?:for me|to)|for me|to me|would be|
    (?:is|are|be) (?:\\w+ ){0,2}(?:better|best|great|easier|helpful|welcome|appreciated|ideal|enough|plenty)|
    i (?:\\w+ )?(?:learn|understand|follow|find|respond|think|digest|process|absorb)|the way to go|
    i (?:get|grasp|do) \\w+ (?:\\w+ )?(?:better|faster|best)|how (?:my brain|i) (?:works?|learn|think)|
    fine (?:by|with) me|(?:fine|happy|ok|okay) with you`);

export const voiceSigns: VoiceSigns = {
  notTheirs: anyWord(`
    (?<!(?:to|for|with|like|as|i'm|i am|kind of) (?:an? |the |my )?)${OTHERS} (?:[\\w']+ ){0,2}?${OPINING}|
    according to|(?<!(?:'m|am|get|not) )used to|back (?:in|when|then)|when i was|years ago|pretend(?! i)|
    imagine|if (?:this|that|it|we|you) (?:were|was|had)|in (?:another|an ideal) \\w+|i'?d (?:probably|
    maybe)|at my (?:last|old|previous)|last (?:year|month) i|help me (?:give|be|write|sound)|if i ever|
    (?<!(?:until|unless|when|whenever|if|before) )i (?:always |usually |often |normally |never )?(?:use|
    write|put|draw|give|gave|wrote|add|take|wear|forget)(?= (?!a screen|to you))|my (?:own )?(?:answers|
    replies|explanations|writing)(?= (?:in|on|are|were|tend))|i (?:might|may)|someday|i (?:once|previously|
    formerly) \\w+|i (?:preferred|liked|wanted|loved)|(?:if|suppose|imagine|say) (?:that )?i (?:were|wanted|
    asked|said|told|preferred|liked|had)|what if|suppose|supposing|hypothetically|i (?:told|asked|
    tell) (?:him|her|them|my|the|our)|i(?:'ll| will) (?:be|keep)|let me be|to be (?:brief|blunt|frank|
    honest|direct)(?=,)`),
  theirsAgain: anyWord(`
    (?:but|now|personally|whereas|while|these days) (?:\\w+ ){0,2}i|^ ?i (?:\\w+ )?${LIKING}|
    (?:but|so) (?:now|please|with me|for me)|^ ?(?:so|but) (?:${DIRECTIVE}|${REFUSAL})|not me`),
  indifference: anyWord(`
    ^ ?(?:even (?:if|when|though)|no matter|regardless)|never find|^ ?you (?:didn'?t|forgot)|(?:like|love|
    hate) (?:the|your|this|that) (?:example|table|diagram|chart|list|analogy)|thanks? (?:you )?for|
    (?:don'?t|do not) (?:mind|care (?:if|whether))|i (?:hate|love|like|enjoy) (?:writing|running|drawing|
    making|giving)|no preference|either (?:way|is)|doesn'?t matter|not sure (?:if|whether)|sorry (?:for|
    about|if)|(?:never|didn'?t) (?:said|say)|(?:don'?t|do not) (?:know|have|see|understand(?= (?:the|your|
    this|that) )|look for|search)(?! (?:the )?time| to)`),
  question: new RegExp(`^ ?(?:${LEAD_IN} )*${QUESTION_WORD}\\b`),
  wish: new RegExp(
    [
      `^ ?(?:${LEAD_IN} )*(?:${DIRECTIVE}|${REFUSAL}|let's|more|less|fewer|only|not|without)\\b`,
      whole(`${ASKING}|${WANTING}|${APPROVING}`),
    ].join("|"),
  ),
  persons: anyWord(
    "i|me|my(?! (?!default)\\w+ (?:should|must|needs?|has))|you|your|our (?:chats?|conversations?)",
  ),
  subject: new RegExp(
    `^(?! ?not every)([^§]+?) ${oneOf(`
    should(?:n'?t)?|must|needs?(?: to)?|ha(?:s|ve) to|ought to|prefers|likes|loves|wants|hates|insists|
    expects|requires|(?:always|never|often|usually) \\w+s`)}\\b`,
  ),
  conversation: anyWord(`
    your(?! (?:fix|change|code|patch))|(?<!(?:can|could|would|will|thank) )you(?:'re)?|of yours|
    (?:to|with|for|on|helps?|loses?|confuses?|address(?:ing)?) me|our (?:chats?|conversations?|exchanges)|
    answers?|answering|repl(?:y|ies)|respond|responses|explain|explanations?`),
  selfReport: anyWord(`
    i (?:[\\w']+ ){0,2}(?:understand|learn|grasp|follow|absorb|digest|think best|get lost|struggle|skim|
    do (?:better|best)|thrive|need things|retain)|i need (?:instructions|explanations|answers)|(?:is|
    are) (?:what|how|all) i|goes? a long way|(?:stick|click|sink in) (?:until|unless|when)|
    i(?:'m| am) (?:\\w+ )?(?:comfortable|happier|happiest)|i expect|makes my day|i(?:'m| am) (?:not |no |
    an? )+(?:\\w+ )?(?:expert|beginner|technical)`),
};
