// The words that mark where an instruction starts, and how long it holds. What it means is for the model to say.
import { anyOf, containing, opening } from "../patterns.ts";

const NOT = "(?:do not|don['’]?t)";
const YOU_SHOULD = "(?:you|we)(?: should| must| need to| have to| shall)";

/** Opens with words that leave little doubt that it is meant to last. */
export const OPENS_AS_LASTING: RegExp = opening(
  `(?:i |we )?(?:always|never), (?:when|whenever|before|after) [^,]+,\\s(?:always|never), from (?:now|here) on, going forward, (?:every time|whenever) you, ${NOT} ever,
   under no circumstances, make it a`,
  "以后, 今后, 从现在, 永远",
);

export const FROM_NOW_ON: RegExp = containing("from now on", "从现在");

export const THIS_ONCE: RegExp = containing(
  "this time, for now, for the moment, right now, just this once, yet, today, for this (?:one|task|pr|change|session), in this (?:case|session)",
  "这次, 本次, 暂时, 先不, 先别, 今天, 这一次, 今回",
);

/** Borrows its verb from the clause before, as in "use pnpm, never npm" and "reply in JSON, never in prose". */
const ELLIPTICAL = "\\w+\\W*$|(?:never|always) (?:\\S+$|(?:in|on|at|for|to|from|with|by|via|as|the|an?)\\b)";

/** Opens an instruction that needs nothing before it. */
export const FRESH_START: RegExp = opening(
  `(?!${ELLIPTICAL})(?:also |just )?(?:${NOT}|never|always|please|avoid|make sure|ensure|remember|use|keep|no need|let['’]?s),
   (?:can|could|would) (?:you|we), ${YOU_SHOULD}, from now on, going forward, in (?:the )?future`,
  "请, 不要, 别, 记得, 务必, 以后, 今后, 从现在, 每次, 永远",
);

/** Opens a remark or a reason, which the instruction before it can do without. */
export const REMARK: RegExp = opening(
  "(?:i|it|this|that|there)(?:['’]\\w+| is| was| are| have| am| think| told| seems| looks| does), since, the \\w+(?: \\w+){0,3} (?:is|are|was|does\\S*)",
  "因为, 我(?:上次|之前)?说过",
);

/** Opens a condition or an occasion, which belongs to the instruction beside it. */
export const CONDITION: RegExp = new RegExp(
  `^${anyOf("when, whenever, while, before, after, if, unless, once, until, for, in, on, otherwise, every time, each time, next time, from now on, going forward, moving forward, as a rule")}\\b` +
    "|^(?:如果|要是|除非|从现在|以后$|今后$)|(?:的时候|[之以]?[前后]|时|的话)$",
  "i",
);

/** What stands before a rule that the person recalls, or wants written down. */
export const RECALLING: RegExp = new RegExp(
  `\\b${anyOf(`
    (?:(?:claude|agents|gemini)\\.md|your (?:instructions|rules|memory))\\b[\\w ]{0,12}? (?:that|to|you)(?: that| to)?,
    you (?:keep forgetting|always forget|forgot(?: again)?) to,
    (?:how many times (?:do|must|have) i (?:have to )?(?:tell|told|ask)|i keep (?:telling|asking)) you(?: to)?`)} `,
  "i",
);

/** A roundabout "don't". */
export const POLITE_NO: RegExp = new RegExp(
  `^${anyOf(`
    not to, let['’]?s not, (?:can|could) (?:you|we) not, (?:are (?:we|you) able|is it possible) to not,
    i(?:['’]d| would) (?:rather|prefer) (?:you|we) (?:not|didn['’]?t|don['’]?t)`)} `,
  "i",
);

/** Makes an order of a question, as in "can you use tabs?". */
export const REQUESTING: RegExp = containing(
  "(?:can|could|would|will) (?:you|we), able to, possible to, please, why do you keep",
);

export const TRAILING_COURTESY: RegExp =
  /(?:,? (?:please|pls|plz|thanks|thank you|as well|too|:-?[)D])|[吧啊哦呀])$/i;

/** Leans on something said earlier or on a file of today's, or breaks off, and so would mean little in another session. */
export const POINTING: RegExp = new RegExp(
  `^${anyOf("or, they, it, that, with(?:out)?, instead, otherwise, (?:before|after) that")}\\b` +
    `|\\b${anyOf("the (?:above|following|same|other), th(?:is|at) one, (?:these|those) \\w+, for this, as well, once more, again")}\\b|\\b(?:at|of|using|the)$|#\\d|https?:|(?:[/\\\\][\\w.-]+){3}`,
  "i",
);

/** Announces that what comes next is a program's words. */
export const INTRODUCES_PASTE: RegExp =
  /\b(?:(?:errors?|warnings?|console|logs?|output)\b[^.]{0,30}:|(?:get(?:ting)?|got|see(?:ing)?|shows?|says|prints) (?:this|these|the following)(?: \w+){0,4}[.:]?)$/i;
