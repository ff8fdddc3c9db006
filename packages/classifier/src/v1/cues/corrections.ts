import type { CueTable } from "./cue-table.ts";

/** How people say that the assistant did the wrong thing. */
export const CORRECTION_CUES: CueTable = {
  correction: {
    "a flat no": `^(no|nope|nah|noo|nooo|no no|wrong|incorrect|not quite|not really|not exactly|negative) $
      ^(no|nope|nah) (i|you|we|it|its|that|thats|the|this|dont|not|just|use|keep|lets|please)
      ^(不|不是|不对|不行|错|错了|不不|不不不|不是的|不好|不要) $; ^(不对|错了)`,
    "says it is wrong": `(its|thats|theyre|@be) @very (wrong|incorrect|false|inaccurate|backwards|mistaken|misleading|untrue|nonsense|made up|outdated)
      @not (be|look|seem|sound|feel|) @very (right|correct|true|accurate); not it $; (the|a) wrong; you _ (wrong|mistaken|incorrect|lying|lied)
      (your|a) mistake; (makes no|doesnt make|does not make|doesnt make any) sense; (hallucinate~|fabricate~); (made|make|making) (that|it|this|things) up
      i disagree; i dont agree; thats not; that is not; ^not (that|this|like|the|there|in|as|what|for|just|a|on|with|all|only)
      不 (太|大|怎么|完全|够|) (对|正确|准确|合理|真实); (搞|弄|写|改|理解|说|算|记|看|用|放|删|做|答) (错|反); 有误; 是 (错|错误) 的; (瞎|乱|胡) (编|说|改|写); 编造; 不存在
      ^wrong; @not belong`,
    "says it is not what was asked": `not (exactly|quite|really|at all|) what (i|we); @not what im; i (didnt|did not|never) (ask|say|said|asked|tell|told|want|mean|meant|request)
      (nobody|no one|who) (asked|told|said); (misunderst~|misunderstood|misunderstand~|misread|misinterpret~|misunderstanding)
      @you @not (understand~|get|getting|listen~|follow~|read~|answer~); (miss~) the point; (not|wasnt|isnt) (my|the) (question|point|goal|idea|intent|request|task|ask)
      im not (asking|talking|looking|saying); 不是 (我|这个|这样|这种|让你|要你|叫你|说); 我 (没|没有|不是) (让|说|要|叫|问); (误解|误会|答非所问|跑题|偏题)
      你 (没|没有|并没有|不) (理解|明白|懂|听|回答|看); 不 (太|) (符合|满足|匹配|贴合); 谁让你
      @not (answer|address|match|reflect|describe|follow) (my|what|the); nothing like; (same|no different) (as|from|than) (before|the last|last time); 没 (什么|啥|有|) (区别|变化)`,
    "restates the request": `i (actually|really|just|only|) (meant|mean); what i (actually|really|) (want|wanted|meant|mean|need|asked|am asking|was asking)
      (i|we) (already|just|clearly|explicitly|specifically|literally|only|have|) (said|told|asked|specified|requested|wanted|agreed|decided|established|discussed|stated)
      ive (already|) (said|told|asked); (as|like) i (said|mentioned|asked|wrote); (i was|im|i am) (talking|asking|referring|thinking) (about|to|for|of|more)
      (follow|read|reread|see) (my|the) _ (instruction|instructions|message|request|prompt); do (as|what) (i|youre|you are|you were); i _ (provided|gave you|told you)
      my (question|point|request) (was|is); (how many times|for the last time|once again|one more time i); ^again ,; ^(remember|reminder) (,|that|:|we|i)
      (was|were|are|is|youre|its) supposed to; 我 (的意思|是说|说的是|指的是|要的是|问的是|想要的是|是想|是要|是让|需要的是|想问的是|要求的是)
      (我|都|已经|之前|刚才|前面) (已经|不是|都|) (说了|说过|提到过|强调|告诉过|讲过); (再说一遍|说了多少|说好的)
      ^again :; as (mentioned|discussed|agreed|requested); what i (wrote|said|asked); 按照 我 (给|说|的要求)`,
    "asks why it did that": `why (did|didnt|do|dont|are|arent|would|have|havent|were|cant|wouldnt) (you|u); why (exactly|on earth|the hell|the fuck|tf) ; why @you
      why (did|didnt) we; what (are|were|did|have) you (just|) (doing|do|done|thinking|talking); where did (you|that|this) (get|come|find); how (did|could) you
      (didnt|dont|havent|arent|shouldnt) you; 你 (为什么|为啥|怎么|干嘛|为何|咋); (为什么|为啥|怎么|干嘛) (你|要|又|把|没有|不用|还|删); 你在 (干|做|说) (什么|嘛|啥)`,
    "points out an omission": `@you (also|still|completely|totally|) (forgot|forgotten|missed|missing|ignored|ignoring|skipped|omitted|overlooked|left out|broke|broken|messed|lost|failed)
      (you|u) (also|still|) (didnt|did not|havent|have not|never|are not|arent|were not|should not|shouldnt|should have|shouldve|cant|keep|kept|were supposed); youre not
      you (only|still); (what happened to|where is the rest|wheres the rest); 你 (还|又|好像|似乎|并|都|根本|) (没|忘|漏|忽略|少); 你 只 (给|提供|写|列|改|做); 还 (差|缺|少); (wasnt|isnt|arent|werent|not) (updated|included|present|mentioned|added|changed); (漏了|漏掉|遗漏|忘了|少了|忽略了); (没有|没|未) (考虑|提到|包含|按照|按|给出|体现|涉及|说明)
      (isnt|arent|is not|are not) in the (commit|diff|pr|plan|list); (怎么|为什么) (只有|没有); 还有 _ 没`,
    "asks to undo": `(revert|undo|rollback|undid|reverted|unstage); roll (it|that|this|) back; (put|change|bring|add|switch|move|set|get|turn) _ back; go back (to|and)
      (start over|from scratch|redo|scrap|scratch that); (the way|how|as|like) it was; (previous|original|old|earlier|first) (version|one) was
      (撤销|回滚|还原|改回|恢复|退回|撤回|重来|重写|重做|换回|加回)`,
    "calls a halt": `^(whoa|woah|hold on|hang on|hold up|wait wait|stop stop); ^(stop|pause|abort|cancel) (it|that|there|now|please|) $
      stop (doing|adding|changing|using|making|trying|asking|editing|touching|guessing|writing|repeating|saying|putting|creating|being|and|for|with)
       ^wait (what|no|why|you|please); no wait; ^wait $; ^what $; ^(really|seriously|huh) $; (别再|不要再); ^(停|等等|等一下|慢着|打住|别动)`,
    "says it is too much or too little": `(@it|@be|way|far|bit|little|much|still|kinda|slightly) too; ^too; (is|be|way) to (much|many|long); too (long|short|verbose|complex|complicated|formal|wordy|vague|generic|much|many|big|small|slow|casual|broad)
      (overkill|overengineered|over engineered|over engineering|overcomplicate~|overly|bloated|convoluted|overthinking); @not _ enough
      不够; (过于|太过); (有点|是不是太) (多|少|长|短|贵|难|复杂|简单|笼统|空|泛|宽泛|啰嗦|麻烦|累|赶|紧|远|高|大|小|乱|单调|普通|抽象|生硬|官方)
      太 (多|少|长|短|贵|难|复杂|简单|笼统|空|泛|宽泛|啰嗦|麻烦|累|赶|紧|远|高|大|小|乱|单调|普通|抽象|生硬|官方|慢|丑) (了|啦); 不 (太|) (全|完整)`,
    dislike: `i (really|still|) (dont|do not|didnt) @very (like|love|want|need|care|buy); not (a|a big|a huge) fan; i hate; not (happy|convinced|satisfied|sold)
      @not (look|sound|feel|read|) @very (good|great|ideal|nice|helpful|useful|natural|better|acceptable|okay|ok|clean|readable|realistic|relevant|appropriate)
      (ugly|terrible|awful|horrible|sucks|garbage|lame|useless|worse|hacky|clunky|messy|awkward|boring|bland|cheesy|robotic|cringe|yuck|gross|meh|silly|pointless|sloppy|repetitive|unreadable); no good
      (could|can|should|needs to) be (a bit|much|) (more|less|better|clearer|shorter|simpler); (difficult|hard) to (follow|read|understand)
      不 (太|是很|怎么|) (满意|好看|合适|实用|现实|可行|自然|靠谱); (都|也) 不 (喜欢|想要|感兴趣); (难看|丑|没意思|没新意|老套|更差|死板); (不好|没用) $
      not keen; (band aid|bandaid|a hack); i (preferred|liked) the (earlier|previous|first|old|original)`,
    exasperation: `(wtf|ffs|motherfucker|goddamn|goddammit|arghh|argghh|ughh|yikes|fuck~|fuckin|fck|shit|damn|dammit|crap|bullshit|stupid|idiot|moron|dumb|dumbass|jesus|omg|ugh|argh|sigh|fml|smh|wth|ridiculous|annoying|frustrate~|dude|bro|bruh)
      (come on|what the|the hell|are you kidding|are you serious|for gods sake|pay attention); (😭|😡|🤦|😤|😠|🙄|😬|😩|😞|🤬); (卧槽|我靠|妈的|傻|蠢|笨|无语|服了|搞什么|什么鬼|离谱|垃圾|有病|认真点)`,
  },
  objection: {
    "a prohibition": `^(dont|do not|never|no need|no more|avoid|quit|leave) ; (lets|let us) not; (you|we|it) (dont|do not|doesnt|does not) (need|have to|want); (should not|shouldnt|must not|mustnt)
      ^(不要|别|不准|不许); (你|就|都|先) (不要|别|不应该|不该); 没必要
      (can|could|would) you (please|) (not|stop); 能不能 别`,
    "says what they do not like": `不 (太|怎么|) (喜欢|想|需要|用|感兴趣|适合); (比较|太) (多|少|长|贵|难|复杂|麻烦|累|赶|远)`,
    "offers a replacement": `instead; rather than; (id|i would) (personally|much|) (rather|prefer); i prefer; ^prefer; , not; (and|but) not; as _ not (a|an); not _ but; 而不是; 而非; 不是 _ (是|而是); (改成|换成|改为|换为|改用|换个|换一|给我换)`,
    "says what it should be": `(it|this|that|they|these|there|xcode|xquote) (should|needs to|has to|must|ought to) ; should (be|have|only|just|stay|remain|use|say|still|always); you (should|need to|have to|must); (应该|应当|必须|得是)`,
    "doubts the need": `(do|did) (we|you|i) (really|even|actually|still|also|) (need|have to|want); is (it|this|that) _ (necessary|needed|required); (whats|what is) the point
      (unnecessary|unneeded|redundant|superfluous|irrelevant|unrelated); @not @very (needed|necessary|required); (is|was) there (a|any) (reason|need); (有必要|多余|冗余|无关)
      should (that|this|it) really`,
    "doubts the claim": `are (you|we) (really|) (sure|certain); you sure; (i|im|i am) (dont think|do not think|doubt|not sure|dont believe|thought|pretty sure); (is|are|does|do|did) _ (really|actually|even)
      did you (actually|even|really|forget|miss|read|check|test|look|just); (你确定|确定吗|真的吗|我记得|我以为|难道); 不是 _ 吗`,
    "a leading question": `^(isnt|arent|shouldnt|wouldnt|doesnt|dont|didnt|cant|couldnt|wont|wasnt) (it|this|that|we|there|the|they|xcode|these|i); ^(is|would|should|can|do|does) (it|we|there|this|that) (not|no); , (no|right|yeah|or|isnt it|dont you think) $`,
    "suggests a simpler way": `why not; why (dont|cant|not) we; (can|could|cant|should) (we|you) (not|) (just|simply); (lets|you can|we can) just; (simpler|simplest|cleaner|better way|easier way|simplify|another way|other option|other options|other ideas); ^just (use|do|make|keep|give|put|tell|answer|the); (直接|就行|就好|就可以|即可|简化)
      ^just (show|fix|say|run|write|remove|change|call)`,
    "asks for another way": `(any|a|no|another|some) (other|better|) (way|chance) (to|we|for|around|of); (are we|are you) able to; can (we|you) (not|avoid); (有没有别的|有没有更|能不能不)`,
    "sees repetition": `(duplicate~|duplication|duplications|copied|copy paste|repeat~|repetition|consolidate|twice|multiple times|two places); 重复`,
    "questions the work": `why (do|are|would|does|is|was|were|did|have|has) ; ^why; how come; (为什么|为啥|为何|怎么会)`,
    "points to what exists": `(we|theres|there is|there are|it|i|you) already; (dont|do not) we (already|have); (the|our) existing; (use|using|reuse) (our|the existing|the same); (did|didnt|do|dont) we (not|) have; (on purpose|deliberately|intentionally); (已经有|本来就)
      早就`,
    "a contradiction": `^(but|however|though|yet|except|first of all|firstly); (good|fine|nice|like this|like it) but; (though|tho) $; ^(但|但是|可是|不过|然而|可)`,
    "a reservation": `(good|fine|nice|great|ok|okay|better|close|closer|works|thanks|almost|yes|sure|like it|like this) (,|) (but|however|except); ^(almost|close|closer) $; (不错|可以|很好|好的|挺好) (,|) (但|不过|可是|就是)`,
    hesitation: `^(hm|hmm|hmmm|hmmmm|um|umm|uh|uhh|erm|err|eh|uhm|emm|well|wait|oops|🤔); ^actually; ^(额|呃|emmm)`,
    "speaks of what it did": `(you|u|youve|you have) (just|also|already|) @changed; (youre|you are) (using|adding|doing|making|changing|putting|assuming|trying|looking|editing|repeating|mixing|confusing)
      you (said|claimed|told|promised|suggested|proposed); your (change|changes|fix|code|version|answer|solution|approach|edit|edits|last|previous|response|implementation|draft)
      你 (刚才|刚刚|之前|上面|) (把|给的|写的|说的|改的|加的|推荐的|提供的|列的|删|改了|加了)`,
    "asks to take something out": `^(remove|delete|drop|take out|cut|omit|skip|strip|lose); get rid of; (can|could) (you|we) (please|just|) (remove|delete|drop|take out); take _ out; (去掉|删掉|删除|删去|拿掉|移除)`,
    "asks for another try": `(try|do it|do that|write it|check|look|read it|think) again; (rewrite|reword|rephrase|rework|rethink|retry|reconsider|recheck|reread|shorten|tone down); make (it|this|that|them) _ (less|more|shorter|longer|simpler|sound); (a|something) (bit|little|) (more|less|better|different|shorter); (cut|trim|tone|dial) _ (down|back); (重新|再试|再想|再改|再检查|精简)
      (make|keep) the _ (shorter|simpler|smaller|clearer); (look|read|check|do it) (properly|carefully)`,
    "asks to keep something": `^keep; keep (it|the|them|my|that|this); leave _ (alone|as is|as it); (保留|保持|别改|不要改)`,
    "finds it odd": `(weird|strange|odd|confusing|unclear|inconsistent|suspicious|fishy|surprising|brittle|fragile|vague|generic); @be (a bit|a little|way|) off $; (奇怪|别扭|不一致|矛盾|笼统|混乱|不清楚|不清晰)`,
    "finds something lost": `(lost|lose|wiped|overwritten|overwrote|gone|left out|leftover|left over|no mention); (what about|where is|wheres|where are|where did) (my|the); (丢了|丢失|覆盖了)`,
    "narrows it": `^only; (i|we) (only|just) (want|need|wanted|needed); (只要|只需要|只想|只是|只用)`,
  },
};
