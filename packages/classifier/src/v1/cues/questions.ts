import type { CueTable } from "./cue-table.ts";

/** How a reply ends: in need of an answer, or with the work done and an offer. */
export const QUESTION_CUES: CueTable = {
  need: {
    "asks what was meant": `(do|did) you mean; (are|were) you (referring|asking|talking|thinking|looking|trying|expecting|seeing|using|saying); what (do|did) you (mean|have in mind|expect|intend); (could|can|would) you (please|) (clarify|specify|elaborate|be more specific)
      (please|to|just to) clarify; clarifying (question|questions); make sure i (understand|get); (你|您) (是指|指的是|是想|是说|说的是|的意思是|具体指|具体想|想问)
      when you say; (could|can|might) mean; not sure i (follow|understand); (是指|不太确定); 具体 (说说|是|指)`,
    "asks for a fact or file": `(could|can|would|will) you (please|also|first|) (tell|share|provide|paste|send|give|describe|show|point|attach|upload|post|let me know|confirm|check|run|try|copy|list|walk)
      please (provide|share|paste|send|tell|specify|describe|give|attach|upload|enter|confirm|include); ^(paste|share|send|tell me|give me|point me|describe|provide) ; go ahead and (paste|share|send|tell|let me know)
      (请|麻烦|能否|能不能|可以|可否|方便|能) (你|您|) (先|再|) (提供|告诉|告知|说明|描述|分享|发|贴|确认|补充|上传|明确|回答); 请问 (你|您|是)
      (and|then) (send|paste|show) me; 请 把`,
    "asks for a choice": `which _ (do|would|should|did|are|shall) (you|i|we); ^which; (whats|what is) your (preference|call|pick|choice|decision); (what|how) (do|would) you (prefer|want to handle|like to handle|like me to handle|want me to handle)
      (do|would) you prefer; your (call|preference); let me know (which|what|how you|where|the); (up to you|your choice); what (do|would) you prefer; (until|once|after) you (pick|choose|decide); your (thoughts|take|input) on; (pick|choose|select) (one|an option|a number|which); reply with; tell me which; (你|您) (要|想|用|选|希望) _ (哪个|哪一|哪种); (你|您) (更|比较|) (倾向|偏好|想选); 请选择
      ^(for|to|in|on|from) which; (哪个|哪一个|哪种) $; (是|改|用|到) (哪个|哪一个)`,
    "says it cannot go on": `i (still|first|just|will|would|) need (to know|you to|more|a few|some|a bit|a little|your|the|to understand|to confirm|one); (ill|id) need; before i (can|) (proceed|start|begin|continue|go|do|make|write|implement|change|touch|dive|draft|run|delete)
      before (we|proceeding|starting|implementing|making); (i cant|i cannot|im unable to|i am unable to|i couldnt|i could not|i dont|i do not) (proceed|continue|tell|find|see|access|locate|determine|have|know); (im|i am) not sure (what|which|if|whether|how)
      (need|needs|waiting for|awaiting|pause for) your (input|decision|answer|call|direction|guidance); (ambiguous|unclear|blocked); (message|request) _ (cut off|incomplete|empty); 我 (还|) 需要 (先|) (了解|知道|确认|更多|你|您|一些); (无法确定|不确定|没有看到|没找到|不清楚); (开始|继续|动手) 之前
      need from you; without (a decision|knowing|more); i (cant|cannot|couldnt) reproduce; 才能 (继续|开始)`,
    "waits for the answer": `(once|when|after|as soon as) (you|i) (confirm|tell|share|provide|answer|let me know|send|paste|give|decide|pick|choose|know|have|hear|clarify); (this|that|these|it|answers|details|information) (will|would) help me; so (that|) i can; (with|based on) (that|this|those|these|your) (information|info|details|answers|answer)
      the more (details|you|information); ^(to|to better) (help|assist|tailor|give) you; ^to get started; (and|then) (ill|i will|i can) (proceed|start|draft|get started|put|write); (以便我|我才能|有了这些信息); 为了 (更好地|能|更|) (给你|给您|帮你|帮您|为你|为您|帮助你|帮助您); (告诉我|提供) _ 后`,
    "lists its questions": `(few|some|couple of|couple|two|three|several|following|quick|one|key|open|first|next) (question|questions); ^(question|questions); (question|questions) for you; (几个|以下|一些|下面) (问题|信息|细节)`,
  },
  question: {
    "an open question": `^(what|whats|where|wheres|when|who|whos|how|why); (what|where|whom) $; (什么|多少|哪|几|怎样|如何|多久|多长)`,
    "a question about the person": `^(what|whats|where|when|who|how) _ (you|your); ^(do|did|are|were|have) you (have|already|use|using|know|see|get|run|tried|currently|planning|plan); (你|您) (的|有|目前|现在|平时|打算|计划|喜欢|希望|对)`,
    "a question of design": `^should (it|the|this|that|they|these|we|xcode|there|each|a); (what|how|where|when) should; ^(is|are|was|were|does|did) (it|this|that|the|there|these|xcode)`,
    "asks for a choice of actions": `(you like|you want|want) me to : ; (should|shall) (i|we) :; (would|do) you (like|want|rather) (to|) :`,
    "names an obstacle": `(cant|cannot|couldnt|unable|failed|blocked|denied|conflict|conflicts|requires|missing|not found|doesnt exist); (无法|失败|缺少)`,
    alternatives: `or; 还是`,
    "a second alternative": `(, or|or) (do|would|should|is|are|did|was|shall|something); ^or`,
    "lays out options": `(option|options|approach|approaches|alternatives|choices|ways|possibilities|interpretations); (方案|选项)`,
    "a condition": `^(if|whichever|whenever|whatever|should you); (如果|无论|不管|若|如需|如有)`,
    recommends: `(i|id|i would|im|i am) (recommend|suggest|lean|leaning|go with); my (recommendation|suggestion|vote|lean); recommended; (我建议|我倾向)`,
    "gives examples": `(for example|for instance|such as); (例如|比如)`,
    "asks for direction": `(what|how|where) (would|do) you (like|want) ; (what|how) (should|shall) (i|we)`,
  },
  offer: {
    "offers to do more": `^(want|would you like|do you want|you want|need) me to; ^(shall|should|can|may) (i|we); ^want (to|a|the); (would you like|do you want) (to|a|an|any|more|help|some); (需要我|要我|要不要|是否需要|需不需要|是否要); ^(要|需要) _ 吗`,
    "a standing offer": `if (you|youd) (want|like|need|would like|prefer|have any|have more|have other|wish); (feel free|happy to|dont hesitate|just say|say the word); let me know (if|when|whenever|how it); i can also; (如果|如|若) (你|您|) (还|) (有|需要|需|想|愿意); (随时|欢迎)`,
    "asks what is next": `(whats|what is) next; (anything|something|what) else; (do|tackle|work on|like) next; next (step|steps); any (other|more|further); how can i (help|assist); what can i (help|do); (like|want) to work on; (有什么可以帮|有什么我可以帮|更感兴趣|还有什么|还有其他|其他问题|其他需要|下一步|接下来)`,
    "asks for approval": `(does|do|did) (this|that|these|it) _ (look|sound|work|match|make|help|capture|seem|align|meet|answer); (sound|sounds|look|looks) (good|right|ok|okay); ^(approve|approved|confirmed|ready|proceed|ok to|okay to|good to|agree|thoughts|make sense); ready (to|for|when); what do you think; (how does|hows) (this|that); go ahead; (resonate~|appeal~|feels right|push back|disagree with); (可以吗|怎么样|满意|好吗|行吗|觉得如何)`,
    "mentions shipping": `(commit|push|merge|pr|deploy|release); (提交|推送|合并)`,
    "offers changes": `(adjust|adjustments|tweak|tweaks|changes|revisions|refine|additions|modifications); (调整|修改)`,
    greets: `^(hello|hi|hey); (im|i am) (here|ready) to (help|assist); today $; ^(你好|您好)`,
    "signs off": `(hope|good luck|enjoy|youre welcome|glad|have a great|best regards|sincerely); 希望 (这|以上|对|能|你|您); (祝|加油)`,
  },
  progress: {
    "reports work done": `^(done|fixed|added|updated|created|removed|implemented|committed|pushed|merged|changed|renamed|all set|complete|completed|summary|✅|✓); (ive|i have) (now|also|) (added|updated|created|fixed|removed|implemented|made|changed|written|revised)
      (tests|checks|build|lint) _ (pass|passes|passed|passing|clean|green); successfully; (is|are) now; (已完成|已经完成|已修复|已添加|已更新|已提交|完成了|搞定|改好了|修好了|写好了|做好了|弄好了)`,
    "hands over a result": `^(heres|here is|here are|below is); (以下是|下面是|如下)`,
    "goes on working": `^(let me|ill|i will|now i|now let me) (check|look|read|run|start|fix|update|add|see|now|find|search|verify|create); (我来|让我|我先)`,
  },
};
