// Model-written turns in Chinese, and in English about writing and everyday tasks.

export const CHAT_MISREADS = `
that sounds nothing like me => Let me try a plainer voice. | it's too salesy, I just want to inform them | you dropped the part about the deposit | I never said she was retiring | the date is wrong, I wrote the ninth | you made it longer, I asked for shorter
can you make it less stiff? it reads like a legal notice => Here's a warmer version. | could you not start every paragraph the same way | please stop using the word delve | I didn't want bullet points | this is basically the same as before
I only wanted the second paragraph changed | keep my wording, just fix the grammar | you rewrote the whole thing | don't invent quotes | that's for beginners, I said I've played for years | I'm vegetarian, as I mentioned | those are all over my budget
the ending is weak, try again | this is too vague to be useful | it doesn't flow | the tone is off | I preferred the earlier draft | that's not a haiku | it's from me to my landlord, you have it reversed | I asked for five and got three
不对，我要的是按月统计 | 不对，我说的是另一个文件 | 不是这个意思 | 不是这样的 | 你理解错了 | 错了，应该先排序再去重 | 我要的是表格，不是列表 | 我说的是测试环境 | 我问的是原因，不是解决办法 | 不对不对，反了 | 不是，我是想让你改后端
我让你改样式，你怎么把逻辑也改了 | 谁让你删注释的 | 你为什么又新建了一个文件 | 别动配置文件，改回去 | 不要加新的依赖 | 先别写代码，我只是问问 | 停，方向错了 | 把刚才的修改撤销 | 还是用之前那一版吧，这版更差
都说了用中文回答 | 我已经说过不要用全局变量了 | 前面说了预算只有三千 => 抱歉，我重新调整。 | 我说过我不吃辣 => 抱歉，已经换掉了。 | 我只有两天时间，你排了四天 | 我是从成都出发，不是重庆 | 我们是四个人，你按两个人算的
你漏了第三点 | 还有两个页面没改 | 测试你还没写 | 怎么只有前三天的安排 | 你没有回答我的问题 | 交通费你没算进去 | 说好的示例呢 | 你只改了一处，其他地方呢 | 晚饭怎么没有安排
太长了，简短一点 | 太复杂了，我看着头疼 | 这也太笼统了吧 | 写得太官方了，口语一点 | 行程太赶了，老人吃不消 | 这些都太贵了 | 内容有点空，没什么用 | 这几个礼物太普通了 | 感觉不太合适，换一批 | 这个方案不现实 | 难度太大了，我跟不上
这些我都不喜欢 | 跟刚才的没什么区别 | 你推荐的都重复了 | 这本书根本不存在 | 这家店早就关门了 | 你算错了，总数不对 | 这个说法不准确吧 | 你确定吗，官网不是这么写的 | 这两个地方离得很远，一天去不了吧 | 周一博物馆不开门啊
能不能别用这么多术语 | 可以不要每次都总结吗 | 这里是不是应该用已有的工具函数 => 是的，我改一下。 | 有必要写这么多层吗 => 确实没必要。 | 为什么不直接调用接口 => 你说得对，我来简化。 | 不是应该先备份吗 => 是我疏忽了。
可是我家里没有烤箱 => 抱歉，换成不用烤箱的做法。 | 但是我要的是给男生的礼物 | 可我问的是晚上的活动 | 直接给我代码就行，不用解释 | 只改这一行就好，别的不要动 | 重新写，不要照搬原文 | 请按照我给的格式来
`;

export const CHAT_FAILURES = `
the formula you gave me shows an error | I tried those settings and the printer is still offline | that link doesn't open | I followed the steps but there is no such menu | the table came out garbled
还是不行 | 还是报错 | 还是一样 | 没用，问题还在 | 依然失败 | 改完以后启动不了了 | 又报错了 | 测试还是没过 | 运行之后没有任何输出 | 按你说的做了，没效果 | 现在页面白屏了 | 按钮点了没反应 | 样式没有生效 | 编译不通过
刷新之后数据就没了 | 弹窗被挡住了 | 结果还是不对 | 这次报了另一个错 | 你给的命令提示找不到 | 链接打不开 | 改了之后反而更慢了 | 第一个好了，第二个还有问题 | 图片还是加载不出来 | 原来能用的功能现在坏了
`;

export const CHAT_ORDINARY = `
add a line thanking her for the flowers => Here is the updated note. | can you also mention the parking? => Got it, here's the updated email. | my name is Dana and the meeting is on Friday => Here's the revised version. | now turn it into a social post | give me three other titles to choose from
I've decided to invite my cousins too, so make it for twelve => Here is the updated plan. | let's add a paragraph about costs | please translate it into Spanish | could you write a second one for my manager? | that's lovely, now a closing line | include that pets are not allowed
I don't have much experience, where should I begin? | I don't mind long walks | I'm not sure yet about the dates | we don't have a car, are there buses? => Yes, there are. | she doesn't drink coffee, but loves tea => Here are some tea gifts. | I can't decide between the two
好的，继续 | 可以，就这样 | 没问题，提交吧 | 不错，再加一个导出功能 | 现在可以了，谢谢 | 不报错了 | 没有别的问题了 | 挺好的，不用改了 | 对，就是这个意思 | 明白了 | 测试通过了，合并吧 | 辛苦了
再帮我写一下单元测试 | 接下来处理登录模块 | 顺便把文档也更新一下 | 给失败的请求加上重试 | 如果出错就弹个提示 | 把没用的分支删掉 | 另外还需要支持英文 | 把标题改成蓝色试试 | 能不能再加一个搜索框
第二天的行程能再详细一点吗 => 当然可以。 | 有没有适合带孩子去的地方 | 住宿有什么推荐 | 这道菜具体怎么做 | 大概需要多少钱 | 帮我列一个购物清单 | 还有别的推荐吗 | 第三个不错，在哪里可以买到 | 请把它整理成表格
我的预算是五千左右 => 明白了，以下是调整后的方案。 | 我每天大概有两个小时 => 了解，以下是更新后的计划。 | 她平时喜欢画画 | 我没有基础，从哪里开始比较好 | 我们打算坐高铁去 | 酒店已经订好了，帮我安排吃饭的地方 => 了解了。 | 我对历史比较感兴趣
我改主意了，想去海边 | 不好意思，我刚才说错了，是周六 | 忘了说，还有一位老人同行 | 是我自己配置错了，没事了 | 算了，先做别的 | 我想了一下，还是选第一个
为什么要先焯水 | 为什么这个算法更快 | 这两种有什么区别 | 如果下雨怎么办 | 这样会不会有并发问题 => 有道理，确实可能。 | 是不是也可以用队列 => 可以。 | 要是坚持不下来怎么办 | 不会做饭的人也能学会吗 | 不知道选哪个好，你建议呢
`;

/** A question of the assistant's, then after " => " the answers that it may get, separated by " / ". */
export const QUESTIONS_ANSWERED = `
Should I rename the whole package? => No. / no, just the module / No, only the folder / nope / no, keep the name / not the whole thing, just the entry point
Done. Want me to commit? => no / No, I'll do it myself / not yet / no, I want to test it first / nah / No, leave it for now / no need
Do you want tests for the helpers too? => no, just the main function / No, that's enough / no, skip those / don't bother / no, only the public ones
Is this running in production? => No, it's only on my laptop / no, staging / No it isn't / not that I know of / no, not yet
Do you need to keep the old data? => no, you can drop it / No, delete it / no we don't / No, it's all backed up
Shall I apply it to every page? => no, only the home page / No, just this one / no, the checkout is enough / just the first two
Which do you prefer? // 1. Patch it in place // 2. Rewrite the module => option 2 / 2 / the first / neither, let's wait / go with 1 / the second one, but keep it small
Should it fail, or fall back to the default? => fail / it should fail / fall back, don't throw / use the default / it should not fail
Do you have any allergies? => No. / no, none / No, but I don't like olives / not really
需要我顺便更新文档吗？ => 不用 / 不用了 / 不需要 / 不，先这样 / 不要 / 先不用，我自己来 / 不了，谢谢 / 暂时不要 / 先别了 / 不要了
要把整个目录都迁移吗？ => 不，只迁移这个模块 / 不用，改这一个就行 / 不是，只要前端 / 不用全部
你想用方案一还是方案二？ => 方案二 / 第一个 / 选二 / 都不用，先放着
你有忌口吗？ => 没有 / 不吃香菜 / 没有，都可以
`;
