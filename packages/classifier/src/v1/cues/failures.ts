import type { CueTable } from "./cue-table.ts";

/** How people report that something is broken. */
export const FAILURE_CUES: CueTable = {
  failure: {
    "says it does not work": `@not (seem to|seem to be|appear to|be|being|get|getting|) @very @work; (stopped|stop|stops|quit) working; no (luck|effect|change|difference|dice|output|response)
      nothing (happens|happened|changed|changes|shows|appears|works|is); (does|did|do) nothing; (unable|fails|failed) to
      @zhnot (能|) (正常|正确|准确|被|任何|) @zhwork; (不行|不了|不起作用|不管用|不好使|不出来|打不开|点不动|连不上|跑不起来|跑不通|失效|无效)
      works _ but (not|only); 没有 任何 (输出|反应|变化|效果)`,
    "says it is still so": `still (@not|no|nothing|the same|same|broken|wrong|there|here|has|have|get~|getting|got|see~|show~|fail~|happen~|says|seeing|an|a|crash~|error~|stuck|look~|appear~|missing|too|return~|throw~|occur~|display~|empty)
      (@it|@be|im|i am|i|we) still; ^still; (ive|we|weve|were) still; (missing|happening|back) _ again; same (error|issue|problem|thing|result|bug|failure|behavior|behaviour); (persist~|keeps|yet again); (failed|fails|broken|broke|error|happened|wrong) again
      (还是|依然|仍然|依旧|仍) (不|没|有|一样|报|会|这样|无法|存在|错|空|太|很); 还 (是不|有问题|报错); (同样的|一样的) (问题|错误); 又 (报|出|不|没|坏|错|挂)
      问题 还在; (依然|仍然|还是) 失败`,
    "reports a failing check": `@app _ (fail~|failure|failures|broken|broke|red|crash~|error~); (failing|failed|broken) @app; ^fix (the|) @app $; (测试|编译|构建|部署|运行|启动|安装) (失败|不过|没过|报错|出错)`,
    "reports an error": `(get|got|getting|gets|see|seeing|saw|have|having|hit|hitting|gives|giving|gave|throws|threw|throwing|shows|showing|theres|there is|there are|receive~|returns) _ (error|errors|exception|warning|warnings|crash|failure|failures|xerror|this problem)
      (this|another|new|following) error; (it|its|this|that) (now|) (throws|throwing|threw|errors|erroring|crashes|crashing|crashed); (null pointer|segmentation fault|stack overflow|messed up); (报错|出错|闪退|崩溃|崩了|卡住|卡死|白屏|黑屏|乱码|挂了|异常)
      (errors|errored) out; @app (complains|complaining); (and|i) got this; (gives|returns|getting|get|got) (a|) xnumber $; 报了 _ 错`,
    "reports a regression": `(now|after that|after this|after the change|after your) _ (doesnt|isnt|wont|cant|not|broken|fails|fail|failing|crashes|gone|missing|nothing); (we have|there is|theres|we get|i get) _ now $; now (shows|says|has|gives|returns); ^now (it|its|i get|im getting|i see|there|theres|the)
      (it|that|this|which) (broke|breaks); (used to work|worked before|was working|regression|regressed); (is|are|its) (now|) (gone|broken); (disappear~|vanish~); (不见了|消失了|没了|坏了|变成了); 现在 _ (不|没)
      (was|were) (fine|ok|okay) before; (since|after) (your|the last) (change|changes|edit|fix|commit|refactor); something you (changed|did); 反而`,
    "cannot see the result": `(i|we|im|i am) (still|) @not (see|seeing|find|get|getting|click|open|access|log|select|scroll|type); (看不到|没看到|找不到|看不见|没有看到)`,
  },
  symptom: {
    "names a fault": `(fail~|failure|failures|broken|broke|crash~|hang~|hung|freeze~|froze|frozen|stuck|glitch~|buggy|timeout|timed out|times out|corrupt~); (失败|有问题|有bug|不正常)`,
    "names a problem": `(bug|bugs|issue|issues|problem|problems|error|errors|wrong|incorrect|incorrectly); (问题|错误)`,
    "describes a wrong look": `(blank|empty|cut off|cropped|clipped|overlap~|overlapping|overflow~|misaligned|flicker~|garbled|truncated|invisible|blurry|hidden|squished|stretched|twice|missing|laggy|jumps|jumping|out of place|off screen)
      @not (aligned|centered|centred); (重叠|遮挡|挡住|错位|溢出|空白|闪烁|超出|截断|没对齐|缺少|缺失)`,
    "holds error output": `(traceback|stacktrace|segfault|enoent|eacces|econnrefused|uncaught|errno); ^(xerror|panic|fatal|exception); (error|warning|fail|failed) (:|xcode|xnumber)`,
    "holds the words of an error": `(exception|panic|fatal|unhandled|stderr|err|xerror)
      (not found|permission denied|exit code|exit status|exited with|no such file|is not defined|is not a function|cannot find|cannot read|could not|unexpected token|undefined|not assignable|invalid|unknown command)`,
    "tried it": `(i|ive|i have) (just|) (tried|tested|ran|run|checked|clicked|opened|restarted|refreshed|reloaded|rebuilt|noticed|see|get|got); (when|if|after|whenever) i; (im|i am) (seeing|getting); (it|this) (says|shows|returns|gives|prints|only|just); (我试了|试了一下|测试了|点击后|运行后|之后发现|我发现|提示|显示的是)`,
    "expected otherwise": `(i|id|i would|i was|i would have) (expect~); (expected|unexpected|unexpectedly); (even though|although|despite|even after|even when); (按理|本来|明明|竟然|居然|却)`,
    "holds a review finding": `(high|medium|low|critical) severity; (review|reviewer|copilot|bot|pr) (comment|comments|feedback|says|found|flagged); (potential|silently|incorrectly|race condition)`,
    "asks for a fix": `^fix; (please|you|we|lets) fix; (debug|investigate); (whats|what is|what went) (wrong|going on|happening); what happened; (修复|修一下|排查|怎么回事|什么情况|什么原因)`,
  },
};
