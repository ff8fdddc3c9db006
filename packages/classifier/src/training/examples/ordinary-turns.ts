// Model-written turns that are no friction, many of them near misses. A "|" or a new line separates them.

export const ORDINARY_TURNS = `
yes | ok go ahead | Looks good, commit it | thanks, that works | perfect | great, now add pagination | option 2 | the second one | continue
No thanks, that's all | no, that's everything for today | no worries | No problem, take your time | not now, maybe later | no preference
Now write tests for the parser | add error handling to the upload route | Add a test for the failure path of uploads | show an error when the field is empty
Next, a retry when the request fails | log a warning if the key is missing | what happens if the payment fails? | make sure nothing breaks
run the tests again | check CI | look at the review comments | are there any open issues? | fix issue 42 next | fix them all | any errors in the logs?
no errors now | it doesn't crash any more, thanks | tests pass, ship it | that fixed it | still good after the rebase | it works now, push
Is the server still running? | do we still support Node 18? | I still need to write the intro, can you draft it? | while that runs, update the docs
why is the sky blue? | Why does Rust need lifetimes? | why do people prefer gRPC? | how does the cache work? | what does this regex do?
What is a monad? | What does HTTP 418 mean? | explain how the scheduler works | can you explain the difference between them? | Which one is faster?
tell me more about the second idea | can you give an example? | go into more detail on step three | which would you recommend? | is that safe to run?
Actually, let's also support CSV | I changed my mind, make it blue | on second thought let's do the API first | my mistake, I gave you the wrong id
oops, I forgot to save, go on | sorry, I was away | never mind, I found it | you're right, keep it | good point, do that | fair enough
Remove the legacy endpoints next | delete the merged branches | rename the package to core | let's clean up unused imports | bump the version
Add a dark theme, but keep it simple | write the changelog, don't include internal changes | open a PR but don't merge yet | don't forget the docs
Translate it into Spanish | now make a version for LinkedIn | add a paragraph about pricing | can you suggest a title? | include my phone number
I love it. Could you add a closing line? | that's not bad at all | not a problem, go on | I have no idea, you choose | I don't have an account yet
It's for my mother, she is 70 | about 2000 dollars | we use MySQL | I'm not sure, probably next week | I don't mind either way | it's in the src folder
what if we used a queue? | how about a weekly digest too? | should we add an index? | could this be a plugin later? | what's left to do?
Let's plan the next feature | summarize what we did | create a ticket for the flaky test | write up the bug for the team | deploy to staging
There's another bug I'd like to look at, in the old billing code | next task: users can't reset their passwords | review this for mistakes
always run the formatter before committing | from now on answer briefly | use the staging keys for this | I merged it, pull main | I'll test it later
好的 | 可以，继续 | 谢谢，很有帮助 | 没问题，提交吧 | 不错，再加一个导出功能 | 第二个 | 不用了，谢谢 | 没有了 | 现在可以了 | 不报错了，推送吧
能详细说说第三点吗 | 请给出具体的时间安排 | 还有其他推荐吗 | 有没有适合新手的教程 | 预算大概三千元 | 我不太能吃辣，有什么推荐 | 我没有基础，从哪里开始
为什么天空是蓝色的 | 这两个有什么区别 | 如果下雨怎么办 | 需要注意哪些问题 | 帮我写一个错误处理 | 再帮我翻译成英文 | 住宿方面有什么建议
我想去杭州，还是苏州更好 | 哪个性价比更高 | 她喜欢看书，不喜欢化妆 | 可以把它整理成表格吗 | 如何避免失败 | 我每天只有一个小时 | 要不要带护照
我不喜欢甜食，早餐吃什么好 | 希望节奏不要太快 | 周末人比较多，有冷门一点的吗 | 那还是坐高铁吧 | 选红色还是蓝色 | 我有点怕冷，要带什么 | 不用考虑机票，公司报销
我膝盖不太好，请调整一下动作 | 选择太多了，怎么挑 | 不想花太多钱，有免费的吗 | 我基础比较差，能跟上吗 | 有没有特别一点的 | 不好意思，我改成四个人了
I think the sidebar should be collapsible too | the new page should use the same layout | we must not log tokens in the next version | no need to review, just merge
接下来写测试 | 删除没用的分支 | 算了，先做别的 | 我搞错了，是下周 | 另外再推荐几本书 | 这个方法很好，那第二阶段呢 | 没有烤箱可以做吗 | 具体怎么操作
我对第一个比较感兴趣 | 能不能再推荐一些景点 | 闭包是什么意思 | 怎么判断熟没熟 | 请根据以上内容制定一周计划 | 还是选第一个吧 | 对不对都告诉我原因
`;

/** Each follows a question from the assistant. */
export const ANSWERS = `
no | No. | nope | nah | No, thanks | no, leave it | no, not yet | No, that's fine | no need | not really | No, the second one | no, just the first
no, you can delete it | No, it isn't urgent | no, keep it as it is | nope, go ahead | no, I'll do it myself | no, skip that | No, use the default
no, we don't have one | I don't think so | don't bother | neither, let's move on | no, that's enough | yes, but only for admins | not for now | No
不用 | 不用了 | 不需要 | 不是 | 不，先这样 | 不要 | 没有 | 不，我自己来 | 不用保留 | 不急 | 先不用，继续吧
`;

/** Questions about the world or the code, in the words of a question about the reply. */
export const NOT_PUZZLED = `
I don't understand recursion, can you teach me? | I'm confused about how taxes work for freelancers | I don't understand why the test is slow
I don't get why you deleted it | Can you clarify the wording in the README? | please clarify the comment above the loop | I'm lost in this code base, give me a tour
What does this exit code mean in bash? | I don't understand this legacy function, walk me through it | which one is cheaper, and which one lasts longer?
我不懂编程，从哪里学起 | 这个成语是什么意思，出自哪里 | 我不太懂理财，有什么建议 | 孩子看不懂应用题怎么办 | 我不明白为什么总是失眠
`;

/** Each opens a session, so the fault is not the assistant's. */
export const OPENING_TURNS = `
The login page is broken, can you look? | I get a TypeError when I upload a file | tests are failing on main | why does the build fail? | Fix the crash on startup
My printer doesn't work | the export button does nothing, please fix it | This query returns the wrong total | CI is red, find out why | error: port already in use
Don't use any libraries: write a CSV parser | My essay is too long, shorten it | I don't like my job, what should I do? | Revert last week's release | the app won't start
登录页面报错了，帮我看看 | 我的电脑开不了机 | 这个函数的结果不对 | 测试没通过，修一下 | 我不喜欢运动，怎么减肥 | 文章太长了，帮我精简
`;
