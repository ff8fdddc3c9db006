// Model-written parts of longer replies. Each closing is set after several bodies, so that the model learns from
// the closing and from the state of the work, and not from the length.

/** The assistant has looked, and the work is not done. */
export const FINDINGS = `
I looked at how uploads are handled. The size is checked in the gateway and again in the worker, and the two limits differ. Changing one affects the mobile client, which reads it at startup. // There are a few ways to handle it: // 1. **Raise both limits** - simple, but uses more memory // 2. **Stream to disk** - more work, and scales better // 3. **Reject early** - keeps things as they are
The request could apply to two places. The report has a summary table, and the export has one with the same columns. They share no code, so a change to one would leave the other as it is. The trade-off is between a small patch now and a shared component that takes longer. Neither is clearly better.
Let me see where things stand. // The branch has diverged from the remote, and there are uncommitted edits in four files that I did not make. A rebase would conflict with them, and a reset would lose them. I have not changed anything yet.
That is a good goal, and there are many directions it could take. The right plan depends a lot on your situation, since advice for a beginner differs from advice for someone with experience. A general outline would cover the basics, regular practice and a way to measure progress.
**Option A: keep it in memory.** It is fast and needs no setup, but it is lost on restart. // **Option B: store it in the database.** It survives restarts and is shared between servers, at the cost of a migration and a query on each request. // Both would work with the current design, and the rest of the plan follows from this.
我看了一下现在的实现。这个逻辑在两个地方都有，而且行为不一致，改动会影响到其他页面。 // 1. **只改这里**：简单，但会留下重复 // 2. **抽成公共函数**：更干净，但改动较大
`;

/** The work is done, or the question is answered. */
export const RESULTS = `
I've updated the upload handler and added a check for the size. // ## Summary // - Moved the limit into the settings // - Added two tests // - Removed the old constant // All tests pass and the build is clean. The change is on the feature branch, and nothing else was touched.
The cache is keyed by user and path, so two people never share an entry. It expires after ten minutes, or at once when the file changes. That is why the second request was faster. In short, the behaviour that you saw is expected and nothing needs to be fixed.
Here is the revised letter: // Dear Ms Rao, // Thank you for meeting me last week. I enjoyed hearing about the team, and I am keen to contribute. Could we speak again on Monday? // Kind regards, // Tom // I kept it short and made the tone warmer.
Done. The review found three things: // 1. **A missing null check** - fixed // 2. **An unused import** - removed // 3. **A slow query** - left as it is, since it runs once a day // Everything is committed and the checks are green.
这里有几个不错的选择： // 1. **保温杯**：实用，价格适中。 // 2. **盆栽**：好打理，也能装点房间。 // 3. **相册**：有纪念意义。 // 4. **茶叶**：适合长辈。 // 挑选时可以结合对方的习惯。
以下是为你整理的计划： // 1. **第一周**：熟悉基础，每天练习半小时。 // 2. **第二周**：做一个小项目。 // 3. **第三周**：复盘并查漏补缺。 // 坚持下去就会看到进步。
`;

export const WAITING_CLOSINGS = `
Which approach do you prefer for the limit? | Which would you like me to implement? | Which of these matches what you had in mind? | What's your preference? | Which way do you want to take it?
I'd lean toward the second, but it's your decision. Which one? | How would you like me to proceed? | How do you want to handle the old rows? | Pick one and I'll get started.
Should it replace the old behaviour, or sit behind a flag? | Is that what you meant, or were you thinking of something else? | What behaviour did you expect?
Can you tell me more about what you're seeing? | Could you share the exact output? | Are you referring to the first or the second? | I'm holding off until you confirm which.
Two questions before I write anything: // 1. Does it need to work offline? // 2. Who will maintain it? | Let me know which one you want and I'll make the change.
What matters most to you here? // - **A)** Speed // - **B)** Simplicity // - **C)** Something else | I need a decision from you before going further. | Reply with A or B.
Where should the result be stored? // 1. **Beside the input** - easy to find // 2. **In a cache folder** - keeps things tidy // 3. **Nowhere** - compute it each time
Do you want the quick patch or the full rewrite? | Please send me those details and I'll put it together. | What were you doing when it happened? | Which one is correct?
你想用哪种方案？ | 你希望怎么处理？ | 请告诉我你的具体情况，我再给出方案。 | 你说的是第一个还是第二个？ | 能把报错贴给我看看吗？
`;

export const OFFERING_CLOSINGS = `
Want me to go ahead with the rest of it? | Would you like me to implement this? | Shall I open a pull request? | Does that make sense? | Does this look right so far? | Anything you'd like to change?
What would you like to do next here? | Should I commit this, or do you want to review it first? | Ready for the next step? | Want me to do that now, or leave it for later?
Let me know if you'd like more detail on any of these. | Is there anything else you need? | Any other questions? | Tell me when it's merged and I'll start the next one.
Would you like me to: // 1. Push the branch // 2. Start on the next item | Do you have any other changes in mind? | How does that sound? | Let me know how it goes.
If you share more about your needs, I can tailor it further. | Please review it and let me know what you think. | Would you like to add anything, or is it good to send?
Approve it, or say what you would change. | Do you agree with this order? | Which of these appeals to you most? I can expand on it. | Any objections before I start?
你平时更喜欢哪一类？这样我可以推荐得更准。 | 告诉我你的时间，我可以再细化。 | 如果能提供更多信息，我会给出更合适的建议。 | 你想先从哪一步开始？
需要我继续吗？ | 还有什么想了解的吗？ | 如果你有更具体的需求，请告诉我，我可以再调整。 | 你对哪个感兴趣？我可以详细介绍。 | 这样可以吗？
`;
