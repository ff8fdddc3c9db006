import type { CueTable } from "./cue-table.ts";

/** How people ask what was meant, and the ordinary turns that are neither that nor a correction. */
export const REQUEST_CUES: CueTable = {
  puzzlement: {
    "asks what was meant": `what (exactly|) (do|did|does|would) (you|u) (exactly|) mean; (wdym|meaning what); ^(do|did) you mean; ^you mean; what (does|did|do) (that|this|it|these|those|xquote|xcode) _ mean
      what (are|were) you (referring|talking); (are|were) you (referring|saying|suggesting); what is meant by; mean by; (你说的|你提到的) _ (是什么|是啥); (什么意思|啥意思|指的是什么|是指什么|指什么|指的是哪|是指哪|你是说|你是指|你的意思是|何意)`,
    "does not understand": `(i|im|i am) (still|really|) @not @very (understand|get it|get that|get what|get this|follow|following); (im|i am) (a bit|a little|so|still|) (confused|lost); (you lost me|not sure what you|not sure i follow|not sure i understand|dont know what you)
      (没|不|没有) (太|大|怎么|是很|) (看|听|) (懂|明白); (看不懂|听不懂|不理解)`,
    "asks to have it explained": `(can|could|would|please) (you|u|) (please|) (clarify|explain that|explain this :|explain :|explain xquote|explain what you|rephrase that|say that again); ^(clarify|explain :); clarify (this|that); you (wrote|said) :; what _ (mean|means) (here|there); in (plain|simple|simpler) (english|words|terms); (解释一下你|说清楚|再解释)`,
    "asks which was meant": `^which (one|ones) $; which _ (do|did|are) you (mean|referring|talking); ^(which|what) (xcode|xquote|file|one|option|part|step) $; (你说的|你提到的) _ (是哪|指哪); ^哪个 $`,
  },
  ordinary: {
    agrees: `^(yes|yep|yeah|yup|sure|y|ok|okay|agreed|alright|correct|exactly|right|fine) $; ^(yes|yep|yeah|yup|sure); (go ahead|go for it|do it|sounds good|lgtm|makes sense|lets do|lets go|approved); ^(好|好的|可以|行|是的|对|嗯|没问题|同意) $`,
    praises: `(thanks|thank you|thx|perfect|great|awesome|excellent|nice|cool|amazing|wonderful|brilliant|love it|love this|good job|well done|i like|much better|👍|🎉); (looks|look|thats|its|is|very|all) good; (谢谢|感谢|很好|不错|太好了|太棒了|很棒|完美|挺好|很详细|有帮助)`,
    "says it works": `(it|that|this|everything|now|all) (works|worked|passes|passed); (is|its|are) working; works (now|fine|great|well); (可以了|好了|解决了|成功了|正常了)`,
    "moves on": `^(continue|proceed|next|resume|carry on|keep going|go on|move on|done|ready|merged); (whats next|next step|next one|move on); (now|next|then) (lets|let us|we|add|please|can|create|write|do|i want|i need); ^(继续|接下来|下一步|然后|下面)`,
    ships: `^(commit|push|merge|ship|deploy|release|publish|rebase|tag); (and|then|lets|please|you|can) (commit|push|merge); (open|create|make|raise) (a|the) (draft|) (pr|pull request|branch|issue|ticket); (提交|推送|合并|发布)`,
    "asks for something new": `^@edit; (can|could|would) (you|we) (please|also|now|) @edit; (lets|let us) (also|now|) @edit; (i want|id like|i would like|i need) (to|you to|a); (帮我|给我|请你|我想|生成|制定|添加|新增|介绍|提供)`,
    "adds to it": `^(also|additionally|another|one more|plus); (as well|also add); too $; (另外|还有|此外|顺便|除了|再给|再加|再推荐|还想)`,
    reminds: "(dont|do not) (forget|worry|bother); (别忘|不要忘|记得)",
    "asks for information": `^(how|what|whats|which|where|when|who) ; ^(is|are) there; ^(explain|tell me|describe|summarize|summarise); (can|could) you (explain|tell|describe|summarize); (如何|怎么做|怎么办|有哪些|是什么|有什么|有没有|哪里|多少|请问|怎样|什么时候)`,
    "asks for more depth": `(more detail|more details|more about|elaborate|expand on|go deeper|an example); (详细|具体|展开|细化|举例|进一步)`,
    "asks for a check": `^(review|check|verify|run|test|look|read|analyze|analyse|compare|audit|search|find); (can|could) (you|we) (please|) (review|check|verify|run|look|double check|take a look|analyze); (看看|看一下|检查|分析)`,
    chooses: `^(option|approach|number|choice) ; ^(xnumber|a|b|c|d|both|all|neither|the first|the second|the latter|the former) $; (go with|lets use|lets try|i choose|i pick); 第 _ 个; 我选; 方案 (一|二|三|xnumber)`,
    "changes their mind": `(never mind|nevermind|nvm|my bad|my mistake|my fault|i forgot|on second thought|changed my mind|i was wrong|youre right|you are right|i messed|no worries|no problem|no thanks|not now|not yet|thats all); (不好意思|算了|我忘了|我搞错|不用了|改主意)`,
    "reasons about a case": `(that|this|it|which) means; (in theory|lets say|suppose|assume|assuming); (then|so) (it|we|the|that|this) _ would; if i understand; (might|could) (be|happen|cause|lead)`,
    speculates: `(what if|what about|how about|maybe|perhaps|in the future|curious|wondering|would it be|is it possible|what do you think|should we); (如果|假如|要是|是否|能否|能不能)`,
  },
  grammar: {
    negation: "(@not|no|nothing|none|neither|nor|shouldnt|wouldnt); (不|没|未|无)",
    "second person": "(you|your|youre|youve|u); (你|您)",
    "points back": "^@it; ^(the|these|those); ^@zhthis",
    contrast: "(but|however|although|though); (但|不过|可是)",
    persistence: "(still|again|already|anymore|yet); (还是|仍|又|已经)",
    emphasis: "(just|only|even|really|actually|at all|literally|exactly); (根本|完全|只)",
    opinion: "(i think|i feel|i guess|i believe|feels|seems|imo); (我觉得|感觉|我认为|好像|似乎)",
    "a quotation of the reply": "you (wrote|said|mentioned|say); (你说|你提到)",
  },
};
