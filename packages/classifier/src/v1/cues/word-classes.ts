/** The word classes that patterns name with "@". Apostrophes are dropped when text is read. */
export const WORD_CLASSES: Record<string, string> = {
  filler: `ok|okay|oh|ah|hm|hmm|hmmm|um|umm|uh|erm|well|so|and|but|also|wait|hey|now|then|please|pls|sorry|yeah|yes|
    dude|bro|man|actually|just|or|嗯|呃|额|啊|哦|那|但|是|请|另|外`,
  not: `not|dont|doesnt|didnt|isnt|arent|wasnt|werent|wont|cant|cannot|couldnt|hasnt|havent|aint|never|no longer|dosent`,
  you: "you|u|ya|youve|youre|you have|you are|you were|you just",
  it: "it|this|that|these|those|they|its|thats|theyre",
  be: "is|are|was|were|looks|look|seems|seem|feels|feel|sounds|sound|reads|is still|are still",
  very: "really|quite|even|actually|exactly|fully|entirely|very|so|that|totally|completely|always|properly|at all|",
  aux: "is|are|was|were|do|does|did|can|could|should|would|will|has|have|shall",
  wh: "what|whats|which|where|wheres|when|who|whos|how|why",
  said: "said|say|told|asked|ask|wrote|mentioned|specified|requested|stated|wanted|meant|explained",
  changed: `added|removed|deleted|changed|modified|created|used|put|made|wrote|moved|renamed|dropped|replaced|edited|touched|
    committed|pushed|introduced|included|left|kept|reverted|gave|did|took|ran|set|overwrote|hardcoded|rewrote|assumed|cut`,
  work: `work~|run|runs|running|load~|build~|compile~|start~|open~|show~|appear~|render~|display~|update~|pass~|respond~|
    save~|fire~|trigger~|connect~|close~|change~|fix~|help~|happen~|match~|exist|found|find|visible|clickable|scroll~|
    apply|applied|return~|click~|move~|play~|launch~|install~|refresh~|called|detected|picked|reflect~|do anything|go away`,
  app: `test|tests|build|ci|lint|linter|linting|check|checks|pipeline|workflow|deploy|deployment|typecheck|job|compilation|
    action|actions|app|server|page|script`,
  edit: `add|create|implement|write|make|build|update|generate|draft|include|insert|prepare|set up|document|give me|show me|list|provide`,
  zhnot: "不|没|没有|未|无法|不能|并没有|并未",
  zhwork:
    "生效|显示|反应|变化|成功|效果|工作|运行|启动|打开|加载|解决|修复|修好|通过|更新|出现|响应|保存|编译|点击|使用|起作用|改变|渲染|连接|触发",
  zhthis:
    "这|这个|这些|这样|这种|那个|那些|上面|以上|上述|刚才|你的|你给的|你说的|你推荐的|你写的|方案|计划|回答|答案|内容|推荐|建议",
};

/** The words that give a sentence its shape, whatever it is about. */
export const FUNCTION_WORDS = `, : i you we it this that these those the a an is are was were be been do does did dont doesnt didnt
  not no can could should would will why what which how where when and or but so if then just still only also now again to of
  in on for with from as me my your our its thats have has there please lets want like need any more too instead
  我 你 不 没 是 的 了 吗 呢 吧 太 还 但 要 这 那 有 请 能 再 又 别`;
