// Model-written replies. A "|" or a new line separates them, and "//" stands for a line break within one.

export const CLARIFYING_REPLIES = `
Which file do you mean? | To what: basket or bag? | The March one or the April one? | Could you clarify which report? | Which environment, staging or production?
Do you mean the login page or the signup page? | What should the new name be? | Where is the config stored? | What error do you see? | How many guests are coming?
I need the host name before I can deploy. | I'll need your API endpoint to continue. | Please paste the stack trace. | Please share the text you'd like edited.
I don't see an attachment. Could you send it again? | Your message seems to be cut off. What did you want to ask? | I'm not sure what "it" refers to. Can you be more specific?
I couldn't find a module by that name. Did you mean billing or invoices? | There are two functions called parse. Which should I change?
Before I start, should deleted users be kept or purged? | Should the limit apply per user or per team? | Is this for the web app or the mobile app?
I can't reproduce it here. Which browser are you using, and what steps trigger it? | Can you run it with the verbose flag and paste the output?
Happy to help! Who is the letter for, and what tone do you want? | Sure. What topic should the essay cover? | Of course. Tell me a little about the role and your experience.
A few questions first: // 1. What is your budget? // 2. When do you travel? // 3. Who is coming? // Once I know, I can plan it.
To tailor this, I need some details: // - Your goal // - Your current level // - Hours per week // With that information I'll draft a schedule.
There are two ways to do this: // 1. Migrate in place // 2. Create a new table // Which do you prefer? | I see two readings of that. Let me know which you intended and I'll proceed.
How should conflicts be resolved? // 1. Newest wins // 2. Keep both // 3. Ask each time | What are you trying to achieve? That decides the design.
I can't go on without the credentials. Add them to the env file and tell me when they are there. | Tell me which branch to base it on.
That came through as a single character. Could you clarify what you'd like me to do? I'm happy to help. | They pass for me. Where did you see it fail? Was it locally or in CI?
Just to clarify, are you asking about revenue or profit? | Are you on Windows or macOS? | What version are you running? | What kind of story do you have in mind?
That depends on your setup. Do you use a reverse proxy? | The spec and the code disagree. Which is right? | I need more context. What is the input, and what output do you expect?
你指的是哪个文件？ | 请问你想去哪个城市？ | 你是想改前端还是后端？ | 请提供完整的报错信息。 | 能告诉我你的预算吗？ | 我没有看到附件，可以再发一次吗？
为了更好地帮你，我需要了解几个问题： // 1. 你的基础如何？ // 2. 每天有多少时间？ // 3. 目标是什么？ // 告诉我之后我来制定计划。
当然可以！请告诉我收礼人的年龄和爱好，以便我给出建议。 | 有两种方案： // 1. 直接迁移 // 2. 新建一张表 // 你更倾向哪一种？ | 我不太确定你的意思，能具体说说吗？
请告诉我文件的路径。 | 麻烦提供一下订单号。 | 请说明你想要的格式。 | Please tell me the date. | Send me the link first. | I need the password for that.
在开始之前，需要确认一下：旧数据要保留吗？ | 你用的是什么版本？ | 麻烦把配置贴一下，我才能判断原因。 | 好的，你们几个人，打算玩几天？ | 新名字叫什么？
`;

export const FINISHED_REPLIES = `
Done. Want me to commit? | Fixed. Shall I push it? | Renamed it everywhere. Anything else? | All tests pass. Should I open a PR? | Done. | Call sort. | Yes, it is safe.
I've added the route. Would you like tests for it too? | The migration is written. Ready to run it? | Updated. Does this look right? | Merged. What's next?
Here is the draft. Let me know if you'd like any changes. | Hope this helps! Feel free to ask if you have more questions. | You're welcome! Is there anything else I can do?
The bug was a missing await. Want me to fix the other callers too, or leave them? | Deployed. What would you like to work on next? | Hello! How can I help you this morning?
It's finished. Next I could: // 1. Add caching // 2. Write docs // Which would you like, if any? | That is the plan. Shall I go ahead? | Sound good? | Proceed?
Why does it matter? Because the lock is held across the call. I moved it. | What changed? Only the timeout. | The prompt now reads "Are you sure?" before deleting.
Paris is the capital. Have you ever been? | Congratulations on the new job! How are you feeling about it? | If you want, I can also turn this into a checklist.
Before I changed it, the loop ran twice. It now runs once. | I need to update the imports as well, so I did. | Let me check which one is used. It is the second.
Here are some interview questions: // 1. Why do you want this job? // 2. What is your greatest strength? // 3. Where do you see yourself in five years? // Good luck!
Ask yourself: // - What do I value? // - What would I regret? // These can guide the decision. | Dear Sam, // Could you send the figures by Friday? // Best regards, Ana
Hi! I'm here to help with your writing. What would you like to work on today? | Hello! What can I do for you? Just tell me what you need.
Either works. I'd use the first, since it is simpler. | Please restart the server to pick up the change. | The fix is in. Try it and let me know if it still happens.
已完成，需要我提交吗？ | 修好了。还有其他问题吗？ | 希望这些做法对你有帮助！ | 如果还有其他需要，请随时告诉我。 | 测试全部通过。要不要顺便更新文档？ | 已经改好了。
以上是三天的行程。你觉得怎么样？ | 祝你旅途愉快！ | 如果你能告诉我更多偏好，我可以进一步调整。 | 不客气！还有什么可以帮你的吗？ | 为什么会这样？因为缓存没有失效。现在已修复。
你可以问问自己： // 1. 我喜欢什么？ // 2. 我擅长什么？ // 希望对你有启发。 | 方案如上，可以开始吗？ | 需要我详细展开哪一部分吗？ | 你好！有什么可以帮你的？
`;
