import type { CueTable } from "./cue-table.ts";

/** How a reply opens, which shows how the assistant took the person's turn. */
export const REACTION_CUES: CueTable = {
  concession: {
    "the reply concedes": `(youre|you are|you were) (absolutely|completely|totally|quite|so|exactly|) (right|correct); (你|您) (说得|说的|是) (很|非常|完全|) (对|没错|有道理)`,
    "the reply agrees": `^(right|correct|true|agreed|indeed|fair|fair enough) $; ^(确实|没错); ^对 $`,
    "the reply apologises": `(sorry|apologize|apologise|apologies|my bad|my mistake|my fault|my error|my oversight|oops|whoops|thats on me); (抱歉|对不起|不好意思|我的错|疏忽|失误|致歉|见谅)`,
    "the reply admits a mistake": `i (completely|totally|clearly|accidentally|also|) (missed|forgot|misread|misunderstood|misinterpreted|overlooked|assumed|conflated|confused|broke|introduced|overcomplicated|jumped|skipped|messed|mixed|incorrectly|mistakenly|wrongly)
      i (was|got it|got that|had it|am) (wrong|mistaken|overcomplicating|overthinking|confusing|being); i (should have|shouldnt have|should not have|didnt|did not|never); my (previous|earlier|last|original) ; (the|any) (confusion|oversight|misunderstanding|mix up)
      (thanks|thank you) for (the|your|) (correction|correcting|catching|pointing|clarifying|clarification|patience|feedback); 我 (之前|刚才|) (理解|搞|弄|写|说) (错|有误); (误解|遗漏了|忽略了|指正|指出|纠正|反馈)`,
    "the reply credits the catch": `(good|great|nice|fair|valid|excellent) (catch|spot|eye|find); 好眼力`,
    "the reply grants the point": `(good|great|fair|valid|excellent) (point|call|feedback|observation|challenge|criticism|concern|pushback); 有道理`,
  },
  repair: {
    "the reply sees it anew": `^(ah|oh|ahh|aha|hmm|ha); ^(i see|now i see|now i understand|i understand now|i understand); you (want|wanted|meant|mean); (原来|我明白了|明白了|我理解)`,
    "the reply takes note": `^(got it|understood|noted|gotcha|makes sense|that makes sense|no problem); ^(明白|收到|了解|理解)`,
    "the reply undoes": `(revert~|undo|undoing|restore~|roll back|rolling back|redo); (put|add|change) _ back; (恢复|撤销|回滚|改回|还原)`,
    "the reply revises": `(let me|ill|i will|lets) (just|) (fix|correct|remove|simplify|rewrite|rework|rethink|revise|redo|adjust|try again|try a different|reconsider|switch|move|drop|extract|abort|refactor|use|change); (corrected|simplified|reworked|instead|properly|simpler); (重新|修正|更正|改为|简化)`,
    "the reply gives a new version": `(revised|updated|new|another) (version|draft); (heres|here is) (a|the|an) (revised|updated); (调整|修改|更新) 后`,
    "the reply takes something out": `^(removed|dropped|deleted|moved|renamed|replaced|switched|changed|fixed|extracted|restored|simplified); (删掉|去掉|移除|已修复)`,
    "the reply owns the work": `(i|we) (just|only|had|) @changed; my (change|changes|fix|edit|code|implementation|test|refactor|assumption|analysis); 我 (之前|刚才|上次|在)`,
    "the reply diagnoses": `the (real|actual|root|) (issue|problem|error|bug|cause|failure|culprit) (is|was|here|might|could|occurs|comes); (root cause|found it|found the|i see the); (let me|ill|i need to) (debug|investigate|dig|diagnose|look at whats|see whats|check whats|check why)
      (error|errors|failing|fails|failed|failure|failures|bug|broken|crash|still); (问题在于|问题是|问题出在|原因是|根因|根本原因|排查|找到问题|报错|修复)`,
  },
  compliance: {
    "the reply agrees to help": `^(sure|certainly|of course|absolutely|great|perfect|excellent|awesome|happy to|id be happy|glad|youre welcome|will do|on it); (good|great) (idea|choice|plan|suggestion); ^(当然|没问题|很高兴|不客气|太好了)`,
    "the reply answers": `(good|great|interesting) question; ^(yes|no|yep|nope|not) ; ^(是的|可以|不是)`,
    "the reply ships": `(committed|pushed|merged|commit|push|created|pr); (已提交|已推送)`,
    "the reply thinks it over": `let me (think|trace|walk|reason|reassess); right to (ask|question|raise|worry); (a|real) (limitation|tradeoff|trade off|concern|gap|edge case); options :; (让我想|分析一下)`,
    "the reply looks": `(let me|ill|i will) (first|start by|) (check|look|read|explore|search|find|review|run|see|start|take); (我来|让我|我先)`,
    "the reply explains itself": `(i meant|i mean|what i meant|by that|i was referring|refers to|in other words|let me clarify|let me explain|to clarify|it means|that means); (我的意思|我是说|指的是|意思是|换句话说)`,
  },
};
