import { oneOf } from "../cue.ts";

export const ANSWER = oneOf(`
    answers?|responses?|repl(?:y|ies)|explanations?|conclusions?|feedback|critiques?|criticism|wording|
    prose|tone`);
export const ANSWERING = oneOf(`
    answer(?:ing)?|respond(?:ing)?|reply(?:ing)?|explain(?:s|ed|ing)?|describe|teach(?:ing)?|
    (?:tell|walk|guide|take|address(?:ing)?) me|show me how|talk(?:ing)?|speak(?:ing)?|communicat(?:e|ing)|
    illustrate|break (?:\\w+ ){0,2}down|(?:write|chat) (?:back|to me|with me)|compar(?:e|ing)|
    present(?:ing)?|summari[sz]e`);
export const DONT = oneOf(
  "don'?t|do not|never|no need to|stop|quit|you (?:shouldn'?t|should not|don'?t (?:need|have) to)",
);
export const UP_TO_3_WORDS = "(?:[\\w']+ ){0,3}?";

export const ARTEFACT = oneOf(`
    functions?|methods?|variables?|class(?:es)?|components?|scripts?|files?|readme|docs?|documentation|
    documents?|docstrings?|comments?|commits?|prs?|changelogs?|logs?|logging|urls?|names?|titles?|quer(?:y|
    ies)|sql|database|db|schemas?|columns?|rows?|apis?|endpoints?|json|html|css|ui|pages?|buttons?|apps?|
    cli|dashboards?|websites?|sites?|slides?|decks?|presentations?|e ?mails?|letters?|essays?|stor(?:y|ies)|
    poems?|posts?|blogs?|articles?|reports?|resumes?|cv|speech|tweets?|captions?|bios?|novels?|books?|
    papers?|thesis|abstract|descriptions?|error messages?|strings?|parsers?|tests?|config|flags?|modes?|
    chatbots?|bots?|servers?|prompts?|templates?|movies?|films?|games?|videos?|songs?|lyrics|recipes?|
    invitations?|newsletters?|memos?|proposals?|contracts?|sections?|chapters?|headlines?|slogans?|copy|
    dialogue|characters?|tutorials?|manuals?|specs?|tickets?|spreadsheets?|wizards?|the summary|(?:the|
    given) text|repos?|tooltips?|toast|layout|workflows?|dialogs?|notifications?|ads?|brochures?|profiles?|
    protocols?`);

/** The words with which people talk about answers. Regular endings are understood. */
export const TALK = new Set(
  `
  a an the and or but nor of to in on at by for with without from as into over than about through up down
  out off i i'm im i'd i've i'll me my we us our you you're your you've yours it it's its they they're them
  their that that's this these those there there's what when whenever where wherever if unless how why which
  who one ones is are be been being am was were do does don't dont doesn't didn't not no never isn't aren't
  can can't cannot could would wouldn't will won't should shouldn't must have has had let let's need want
  wish like love prefer preference preferably rather instead enjoy appreciate expect hate dislike stand
  tired sick fan favor favour favourite favorite please pls plz kindly thanks thank ok okay yes yeah hey
  also just only always ever usually generally general default now future forward going onward henceforth
  again anymore every each all any some more most less least fewer much many lot lots plenty few couple two
  three bit little way far too so very really super quite pretty fairly somewhat extremely absolutely
  definitely totally completely strictly honestly seriously actually personally ideally simply enough
  possible possibly even still already such kind sort type both either other else none zero extra keep kept
  make made give gave given use include add put provide show write written stick stay go get try remember
  forget sure ensure stop quit skip drop avoid cut lose ditch omit leave spare lay ease dial trim throw
  sprinkle feel free bother start begin end send offer format formatting structure organize organise style
  form layout draw lean rely back support accompany pair switch maintain adopt sound come pad padding wrap
  turn bury dump aim err side help work learn learner understand follow read think find see look grasp click
  absorb process scan skim digest good great nice better best well fine easy easier easiest hard harder
  clear clearer useful helpful useless unnecessary needless pointless annoying annoy distracting distract
  confusing confuse awful terrible bad waste drive crazy nuts irritating unprofessional childish overkill
  welcome ideal perfect key important matter suit answer response reply respond explain explanation
  conclusion feedback critique criticism wording tone voice language message output text word sentence line
  point value encouragement thing stuff everything anything something nothing concept idea topic question
  information info content result option comparison compare summary instruction advice suggestion reasoning
  conversation chat talk speak tell say said ask teach describe illustrate present communicate communication
  manner time today once here moment person people someone sense new complex complicated technical abstract
  actual real concrete practical relevant appropriate applicable necessary simple plain short long run quick
  fast faster full proper exchange remain interaction address cover case edge mistake approach habit level
  amount piece block big tend rough background beginner total introduce stuck sink length mean pitch
  speaking worth what's systems lost version goes seeing cute max tops ground everyday breakdown phrase
  sensitive frustrate phone mobile terminal screen sweet friendly polite direct honest rule note reading
  theory wall spell deal around shy deliver afraid hesitate until fact hurt opinion another render display
  front sucker correct intro past silly random fancy endless obligatory routine act normal normally human
  deep anywhere everywhere hand thin rushed shorter longer easily whole entire comfortable spoken treat
  standard policy peeve pet constantly constant often regularly liberally heavy heavily light rich clean
  neat nicely properly receive getting react happy glad grateful brain head eyes mind ton bunch load single
  damn ugh lol btw thx u ur cant thing's shall may kinda sorta wanna gonna order stage seem
  `
    .trim()
    .split(/\s+/),
);

export const whole = (phrase: string): string => `(?<![a-z0-9'])${oneOf(phrase)}(?![a-z0-9])`;

export const anyWord = (alternatives: string, flags = ""): RegExp => new RegExp(whole(alternatives), flags);

export const DIRECTIVE = oneOf(`
    be|keep|use|give|get|tell|ask|make|include|add|put|show|provide|stick|stay|go|try|write|format|
    structure|organi[sz]e|draw|throw|sprinkle|switch|default|lay|phrase|send|sketch|cover|pitch|number|pair|
    open|lead|start|begin|elaborate|offer|treat|take|maintain|adopt|aim|lean|back|remember|feel free|bold|
    soften|visuali[sz]e|${ANSWERING}`);

export const REFUSAL = oneOf(`
    don'?t|do not|never|no|stop|quit|avoid|skip|drop|cut(?! to| back)|kill|nix|scrap|resist|lose|ditch|omit|
    spare me|leave out|lay off|enough(?: with| of)?|refrain from|ease up on|go easy on(?! me)|tone down|
    dial (?:back|down)|get rid of|hold the|forget`);

export const LEAD_IN = oneOf(`
    do(?= use| keep| give| include)|please|pls|just|also|and|but|so|then|always|now|ok|okay|kindly|
    generally|from now on|going forward|in (?:the )?future|by default`);
