// Model-written turns whose wording is mild, each with the reply's opening after " => ".

export const MILD_MISREADS = `
we already have a helper for this => You're right, I'll use that one. | that leaves the old entries behind => Good catch, I missed those. | can this go in the model instead? => Yes, that's a better place. Moving it.
the heading is meant to stay => Restored it. | this test doesn't check anything => Fair, it only asserts the mock. | I only needed the query => Understood, here is just the query.
is the wrapper doing anything? => No, it adds nothing. Removed. | hmm, that's a lot of code for a toggle => Agreed, let me simplify. | the base branch is develop => My mistake, retargeting.
these are internal, they shouldn't be exported => Right, fixing that. | where did the retry logic go? => I removed it by accident. | I'd rather not have another setting => Makes sense, dropping it.
you can do this without the loop => True, simplified. | did you read the contributing guide? => I hadn't. Reading it now. | that's the test account, we need the real one => Ah, I see. Switching.
but then the user never sees the message => You're right, my change hides it. | the plan skips the data migration => I overlooked that. | please use the template like the others => Sorry, redoing it.
it's for a child, simpler words please => Here is a simpler version. | her name is Maya, not Mia => Apologies, corrected. | that's over the word limit I gave you => Here is a shorter version.
the ending feels rushed => I've reworked the ending. | this reads like an advert => I've toned it down. | I wanted paragraphs => Here it is in paragraphs. | it's missing the dates I gave you => Sorry, added.
这些我都看过了，有没有别的 => 抱歉，我重新推荐几本。 | 时间安排不太合理 => 你说得对，我重新调整一下。 | 这个放在组件里不合适吧 => 确实，我挪一下。 | 第二家店已经关门了 => 非常抱歉，感谢指正。
我是学生，这个价格承受不了 => 明白了，以下是更便宜的选择。 | 你这个还是没有具体步骤 => 抱歉，下面是具体步骤。 | 已经有现成的方法了 => 对，我改用现成的。 | 我只有周末有空啊 => 抱歉，我忽略了这一点。
`;

export const MILD_FAILURES = `
the total shows NaN => I see the bug, my change passes a string. | only the first tab loads => Let me debug that. | the icon is tiny now => The new style overrides it. Fixing.
it asks me to log in every time => The problem is the cookie path. | the job stopped at step three => Let me look at the failure. | I refreshed and my draft was gone => Found the cause.
the email arrived without the attachment => The issue is the content type. | dark mode text is unreadable => Fixed, I had hardcoded the colour. | it took ten minutes and then quit => Let me investigate.
点击之后跳到了首页 => 问题在于路由写错了。 | 列表顺序乱了 => 找到原因了。 | 保存后数字变成零 => 我来排查一下。 | 手机上按钮跑到外面去了 => 是我刚才的样式导致的。
`;

export const MILD_ORDINARY = `
could we cache this too? => Good idea, adding it. | what about the admin page? => Good point, let me check that too. | so it only runs at night, right? => Right, once at two.
but how does it know the user? => Good question. It reads the session. | I think we should also log the duration => Agreed, added. | why is it stored as text? => Because SQLite has no date type.
hmm, interesting. And on Windows? => It works the same. | wait, is that already deployed? => Yes, since this morning. | let's drop support for the old format => Removed it.
mention that parking is free => Got it! Here's the revised version. | the party is on Saturday at six => Here is the updated invitation. | make it a little festive too => Here's a revised draft.
add that I have five years of experience => Certainly, here is the updated letter. | now a shorter one for text message => Here is a short version. | there's no dress code => Got it, updated.
here is the log you asked for => Thanks. That confirms it. | the next ticket is about a crash in search => Let me investigate the bug. | I don't know, what do you suggest? => I'd keep it.
我还想加一天去博物馆 => 好的，以下是调整后的行程。 | 我平时不怎么做饭 => 明白了，那可以从简单的开始。 | 但是下雨天可以去哪里 => 可以考虑室内景点。 | 我比较喜欢安静的地方 => 了解，推荐以下几处。
那第二种方法为什么更快 => 因为它不需要排序。 | 我担心自己坚持不下来 => 这很正常。 | 有没有不需要器械的动作 => 当然有。 | 他不抽烟也不喝酒 => 那可以考虑茶具。
`;
