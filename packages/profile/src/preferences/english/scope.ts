import { oneOf } from "../cue.ts";
import type { ScopeSigns } from "../grammar.ts";
import { ANSWER, ARTEFACT, anyWord } from "./words.ts";

/** What a brief calls the one piece of output that it asks for. */
const PIECE = oneOf(`
    response|reply|output|explanation|text|content|tone|language|writing|style|feedback|message|questions?|
    sentences?|information|review|conversation|reader|results?`);

const LASTING = oneOf(`
    from (?:now|here) on|(?:going|moving) forward|in (?:the )?future(?! again)|henceforth|by default|
    default to|in general|as a (?:general )?rule|from (?:here on out|this point|today on)|
    for (?:the )?future|(?:standing|general|ground|house) (?:rules?|request|instruction|preference|note)|
    new (?:policy|rule)|for good|permanently|(?:a|the) habit|your default|at all times|in (?:all|
    every) (?:our )?(?:chat|conversation)s?|goes for everything|i (?:generally|usually|always) (?:like|
    prefer|want)`);

const MAKING = oneOf(`
    write|writing|help me with|draft|drafting|create|generate|compose|build|building|design|rewrite|edit|
    update|implement|add|make|making|prepare|fix|need|working on`);
const REVISING = oneOf(`
    (?:the|this|my) ${ARTEFACT} (?:is|feels|looks|sounds|reads)|edit to|make the \\w+ (?:less|more)|shorten|
    (?:need|be) this (?:big|long)|translate|proofread`);

export const scopeSigns: ScopeSigns = {
  standing: anyWord(`
    ${LASTING}|always|never|generally|usually|every time|whenever|any ?time|at all times|all the time|
    any day|forever|if it can be|i(?:'m| am) (?:fine|happy|ok|okay) with you|any ?more|no more|ever|
    every (?:\\w+ )?(?:change|message|edit)|i(?:'m| am) (?:\\w+ ){0,2}(?:fan|comfortable)|every point|
    (?:every|each) (?:concept|claim|idea|time)|you (?:tend|keep)|(?:kind|type|sort) of person|stop|quit|
    (?:all|every|each|future) (?:of )?(?:your )?${ANSWER}|your (?:answers|responses|replies|explanations)|
    when (?:you(?! finish|'re done| are done)|explaining|comparing|i ask)|(?:unless|until) i|
    every (?:little|single|small)|i(?:'d| would)? (?:\\w+ )?(?:prefer|value|(?<!(?:'d|would) )like|love|
    hate|dislike|learn|enjoy|find|rather|can'?t stand)|my preference|not just (?:this time|now|today)`),
  lasting: anyWord(LASTING),
  once: anyWord(`
    (?<!not (?:just|only) )(?:this (?:one )?time|this once|just once|for once|for (?:right )?now|right now|
    (?<!from )today|tonight|in this (?:one|particular) \\w+|this particular|for this \\w+ only|just (?:here|
    now)|this time around|for the next (?:hour|few \\w+)|for the (?:moment|time being)|at the moment|
    temporarily|as an exception|one off|in this (?:case|instance)|(?:for|on|in|with|just|only) (?:this|that|
    the next|your next) (?:one|(?:\\w+ )?(?:question|answer|reply|response|message|task|change|fix|pr|bug|
    ticket|request|session|chat|conversation|round|problem|part|patch))|(?:just|only) for this)`),
  particular: anyWord(`
    (?:explain|describe|say|put|make|give|do|show|answer|summari[sz]e|format|turn|present|break|through|on|
    about|of|for|into) (?:me )?(?:this|that|these|those)|make it|^ ?(?:this|that|it)(?:'s)?(?! (?:would|
    helps|is easier|really helps|easier|best|annoying|drives|makes))|(?:put|trim|that|cut) (?:it|them)|
    (?:dive|dig|go) deeper|(?:some|me) more|(?:explain|say|answer|do) it again|that (?:was|is)|that's|
    the above|(?:last|previous|earlier|above) (?:explanation|message|answer|reply|response|one|point|part|
    step)|(?:this|that) (?:answer|reply|response|explanation|one|part|step)|rewrite|rephrase|redo|reword|
    convert|shorten|expand|translate|here|you (?:just )?(?:gave|wrote|said|listed|sent|made)|you just|
    what we(?:'re| are)|the (?:following|given|provided)|(?:reply|respond|answer) to (?:this|that|the|my|
    him|her|them)`),
  specification: anyWord(`
    the (?:\\w+ )?${PIECE}|(?<!(?:just|only|me) )the answer|(?:\\d+|four|five|six|ten) (?:\\w+ )?(?:§|
    words?|points|paragraphs)|§ format|^(?! ?(?:not |all )?(?:answers|replies|responses|explanations|
    feedback)).{1,60} (?:should|must)|§ (?:sentences|phrases|vocabulary)|^ ?(?:summari[sz]e|describe|format|
    display|list|express|make|present|rewrite) (?:the|each)|(?:per|each) (?:point|heading|item|step)|
    ^ ?write in (?=an? |§ (?:language|style))\\w*|at least \\d|as (?:if|though)(?! i)|suitable|
    appropriate for|ensure|^ ?(?:output|answer|response|tone|language|writing) (?:should|must)|
    ^ ?write (?:in|with|using) an?|(?:tone|style) (?:and|of|that|throughout)|(?:and \\w+|\\w+ and §|
    §,? and §) (?:tone|style|language)|^ ?(?:maintain|adopt|provide)(?= an? | §)`),
  answersAtLarge: anyWord(`
    your (?:\\w+ )?(?:answers|responses|replies|explanations|messages|tone|feedback|style)|(?:from|
    with) you|when you|you (?:always|keep|tend|never|constantly)|you(?:'re| are) (?:\\w+ )?too|(?:with|
    to) me|answers|replies|responses|explanations`),
  singular:
    /\b(?:an?|one|another|this|that|(?<!(?:need|want|just|only) )the|(?:show|give|tell)(?: me)?(?: some| more)|tell me|as)(?: \w+)? $/,
  making: anyWord(`
    ${MAKING} (?:[\\w']+ ){0,4}${ARTEFACT}|${REVISING}|role ?play|act as|
    i(?:'m| am) (?:writing|drafting|making|preparing)|
    ^(?:please |can you |help me )?(?:write|draft|compose|generate|create) (?:me )?(?:an?|some|\\d+)`),
};
