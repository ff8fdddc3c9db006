// Model-written endings of replies. Each is used by itself, and after a longer body.

export const ASKING = `
Which branch should this go on? | Which of the two did you mean? | Which config: local or shared? | Rename it to what? | Move it where? | For which customer? | Sorted by what, date or name? | The header or the footer? | In euros or dollars? | Which one?
What should happen when the list is empty? | What do you want it to be called? | What did you expect to see instead? | What exactly looks wrong? | Where did you see the failure, locally or in CI? | How are you starting the server? | Which version are you on?
Is the error on every request, or only some? | Does it happen in a fresh checkout too? If so, send me the output. | Did you want the whole history, or only this month? | By "clean up", do you mean delete them or archive them? | When you say faster, is that startup or search?
Are you thinking: // 1. A flag on the existing command // 2. A separate command // 3. Something else? | Is the goal to: // - cut the cost // - cut the latency // - both?
What matters most here? // 1. **Speed** - ship this week // 2. **Safety** - migrate in stages // 3. **Both** - takes longer | Who is it for? // A) Your own team // B) Outside developers // C) Everyone
**Question 1:** where should the settings live? // - **A)** In the repository // - **B)** In the home folder // I'd lean toward A. Thoughts? | How should conflicts be handled? // 1. Last write wins // 2. Reject the second // I'm leaning toward 2, but it's your call.
Options: // 1. I stash your edits and rebase // 2. I merge and leave them // Tell me which and I'll go ahead. | I can't do both. Pick one: // 1. Keep the old ids // 2. Renumber everything
The push was refused. Do you want me to: // 1. Force it? // 2. Rebase first? // 3. Open a new branch? | I can't finish without a decision. Should I change the schema, or work around it?
Two things I need from you: // 1. The name of the bucket // 2. The region | Before I write it, I need to know the audience and the length. | I need the ticket number to go on. | Send me the file and I'll take a look. | Tell me which account to use.
I need the target folder first. | I need a date for that. | I'll need the password first. | I need your go-live date. | I need more detail to do that.
Let me know which of the two you meant and I'll make the change. | Paste the full error and I can narrow it down. | Point me to the design and I'll build it. | I can't tell which table you mean. Give me its name. | I don't have access to that page, so please copy its text here.
Run this and send me what it prints. That will show which path is taken. | I couldn't reproduce it. Do you have the log from that run? | Nothing here matches that name. Is it in another repository? | There's no such branch. What is it called?
I found three candidates. Which is the right one? | That could mean two things. Do you want it hidden, or removed? | I'm not sure I follow. What would you like changed? | You mentioned a screenshot, but none came through. | It looks like the text is missing from your message. Please paste it.
What's the occasion, and how well do you know them? | How long should it be, and who will read it? | What dates are you travelling, and from where? | What's your budget? | What is the company called, and what role are you applying for?
你指的是哪一个？ | 你说的是哪个页面？ | 是哪个分支？ | 要改成什么名字？ | 放到哪个目录？ | 是前端还是后端？ | 你是想删除还是只隐藏？ | 具体报什么错？ | 你用的是哪个版本？ | 您说的“优化”是指速度还是内存？ | 哪个函数？
请提供文件路径。 | 请提供订单号。 | 请告诉我目标目录。 | I'm not sure which report you mean. | I don't know which one you mean.
请把完整的报错贴给我。 | 我没有看到附件，请再发一次。 | 找到两个同名文件，要改哪一个？ | 我需要数据库地址才能继续。 | 我不太确定你的意思，能具体说说吗？ | 告诉我出发城市和天数，我再来安排。
动手之前想确认两点： // 1. 旧数据要保留吗？ // 2. 需要兼容老版本吗？ | 有两种做法： // 1. 直接改表结构 // 2. 新建一张表 // 你选哪种？ | 请问预算大概多少？几个人去？ | 礼物是送给谁的？对方多大年纪？
`;

export const OFFERING = `
Want me to commit? | Want me to push it? | Shall I open a pull request? | Should I commit this? | Ready to merge? | OK to proceed? | Anything else? | Is there anything else you need? | What's next? | What would you like to do next? | Need anything more?
Want me to add tests too, or leave it here? | Should I push now, or do you want to look first? | Would you like me to fix these, or file them as issues? | Shall I go on to the next task, or stop for today? | Do you want a shorter version as well?
Next I could: // 1. Add caching // 2. Write the docs // 3. Tidy the tests // Want any of these? | Possible follow-ups: // - rate limiting // - metrics // Let me know if you'd like either. | Those are all optional. Which, if any, should I pick up?
Does this plan look right? If so I'll start. | Does that answer your question? | Does that help? | Make sense? | How does that read? | Happy with this? | Any changes before I send it? | Sound good? | Is that what you had in mind?
Let me know how it goes. | Give it a try and tell me if anything looks off. | Tell me when it's merged and I'll start the next one. | If it happens again, send me the log. | If you share more about your goals, I can tailor it further. | Just say if you'd like a different tone.
Replace the placeholders with your own details. | Restart the server to pick it up. | You'll need to set the token before deploying. | Please review it when you have time. | Why did it fail? The cache key ignored the locale. That is fixed.
Have you been there before? Enjoy the trip! | Are you working on something in particular with it? | Is there a part you'd like me to go deeper on? | Which of these would you like to hear more about?
需要我提交吗？ | 要我继续吗？ | 还有别的需要吗？ | 还有其他问题吗？ | 要不要顺便加上测试？ | 这样可以吗？ | 你觉得这个安排怎么样？ | 需要我再详细展开哪一部分吗？ | 接下来做什么？ | 现在推送，还是你先看一下？
如果能告诉我更多情况，我可以给出更有针对性的建议。 | 有问题随时找我。 | 你试一下，不行再告诉我。 | 如果你有具体的预算，可以告诉我，我再帮你细化。 | 希望对你有帮助！
`;

export const BRIEF_RESULTS = `
Done. | Fixed, and the tests pass. | I renamed it in all four places. | That's in place now. | The cause was a stale cache, which I cleared. | Here is the draft. | 已经改好了。 | 完成了，测试都通过。
`;

export const MORE_PUZZLED = `
what do you mean by drift? | what do you mean by "safe" here? | what do you mean? | What does "hot path" mean in your second point? | sorry, which one do you mean? | which test are you referring to? | I don't follow | I don't understand your last sentence
wait, what do you mean it's already merged? | not sure what you mean by shim | do you mean the local branch? | you lost me at the second step | what did you mean by orphaned? => By that I meant unreferenced. | can you clarify what you mean by flaky
你说的幂等是什么意思？ | 什么意思？ | 没看懂你的意思 | 你指的是哪个配置？ | 你说的第二种是指什么 | 你是说要重装吗？ | 我没明白你刚才说的
`;
