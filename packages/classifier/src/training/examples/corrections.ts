// Model-written turns. A "|" or a new line separates them.

export const MISREADS = `
No, I told you to use pnpm | That's not what I asked for | no, the other file | Wrong branch. | I meant the staging database
I said tabs, not spaces | You changed the public API, I only wanted the internals touched | why did you delete my comments?
Don't add new dependencies for this | Stop. That's the wrong folder | undo that | Please revert the last edit | put the header back
You forgot the migration | you missed the second endpoint | You didn't run the tests | you ignored half of my message
I never asked for a README | who told you to push? | This is way too complicated | That's overkill, one function is enough
Too long. Three sentences. | too formal, I'm writing to a friend | It sounds robotic | I don't like this layout at all
Not quite, the totals go at the bottom | nope, try again | no no, keep the old name | Again, no mocks in these tests
As I said before, we are on Postgres | I already told you the key is in the vault | how many times do I have to say it
You misunderstood, I want to sort by date | I think you misread the ticket | that's incorrect, the limit is per user
That function doesn't exist, you made it up | Are you sure? The manual says the opposite | That isn't true, she was born in Lyon
Your arithmetic is off, it comes to 340 | You're editing the generated file | you keep using var | You are still using the old client
use the helper we already have instead of writing a new one | why not just use a set? | why are you rewriting the whole module
Do we really need a class for this? | isn't that the same thing we had before? | shouldn't this live in the service layer?
hmm, that's not right | wait, why did the config change? | what are you doing | wtf, you wiped my changes | dude, read the file first
I wanted a table, not a list | in Python, not JavaScript | I asked for five, you gave me three | Not the button, the link beside it
I was talking about the mobile view | my question was about latency, you answered about cost | That doesn't answer my question
Don't touch the lock file | I didn't say to commit | leave the styles alone, I only asked about the logic | get rid of all those comments you added
This is worse than the first version | go back to the previous design | start over, this is a mess | the earlier one was better
Close, but the tone is too salesy | good, but you left out the deadline | Better, but it's still too wordy | almost, the icon belongs on the left
You removed the part about my sister | Rewrite it without the clichés | it was supposed to rhyme | I'm vegetarian, as I mentioned
These are all over my budget | That's too vague to be useful | you just repeated the same answer | none of these fit what I described
no need for a fallback here, drop it | that's a hack, fix the real cause | don't skip the test, make it pass | you hardcoded the path
You said it was done but half the handlers are stubs | did you actually look at the logs? | I asked you to explain, not to edit
That comment is misleading now | the name you picked is confusing | this belongs in utils, not here | no, we don't use Docker here
Actually I meant the parent component | sorry, I meant last quarter | not like that | you got it backwards | I disagree, the lock is needed
why is there a second copy of this logic? | you shouldn't have changed the schema | only the first one, not all of them | please don't guess
hold on, I didn't approve that plan | that's the old API | I don't want a modal | Answer in English, I asked you twice | no, locally
The summary should be about the book, you described the film | you're overthinking it | the diff is huge, I asked for a minimal change
不对，我说的是另一个文件 | 不是这个意思 | 你理解错了，我要的是按时间排序 | 我没让你改样式 | 为什么把我的注释删了 | 你怎么又用 npm 了
撤销刚才的修改 | 改回去吧，原来的更好 | 别动配置文件 | 太复杂了，简单点 | 太长了，精简一下 | 我说过不要加依赖 | 你漏了第三点
你没有回答我的问题 | 这不是我想要的 | 错了，应该是周五 | 我的意思是只改前端 | 不要用递归，我之前说了 | 停，方向不对 | 你搞反了
这个计划太笼统了，没法执行 | 这些都超出我的预算了 | 我不吃辣，你怎么还推荐川菜 | 你推荐的这本书根本不存在 | 行程太赶了，重新安排
我要的是三天的，你给了五天 | 这些我都不喜欢，换一批 | 内容不够具体 | 写得太官方了，不像人话 | 你没考虑我是初学者 | 和刚才的回答重复了
你确定吗？我查到的不是这样 | 数据有误，请核实 | 不是让你重写，只是润色 | 感觉不太合适，他不喜欢运动 | 这个方案不现实，我没那么多时间
你给的链接都是错的 | 我问的是价格而不是功能 | 还是太难了 | 谁让你提交的 | 没必要写这么多测试 | 你忘了我带着孩子 | 不行，这样改会影响别的页面
这几个礼物太普通了，没有新意 | 你好像没明白，我是想自己做 | 前面已经说了我在北京 | 不用解释这么多，直接给代码 | 这跟我的要求不符合
`;

export const FAILURES = `
It still doesn't work | still broken | same error | Same thing happens | that didn't fix it | didn't help | no luck | nothing changed
The tests are failing now | build fails after your change | CI is red | lint errors | typecheck is broken | now the page is blank
I get a 500 when I submit the form | getting an error on startup now | it crashes when I click save | the button does nothing
The modal won't close | I don't see the new column | the image isn't showing | Text is cut off on mobile now | the menu overlaps the logo
now login is broken | that broke the sidebar | it worked before your edit | the spinner never stops | it hangs forever | the list is empty now
I ran it and the output is wrong | tried it, same result | I restarted and it's still there | it says command not found
TypeError: cart.items is not iterable | Traceback (most recent call last): KeyError | error: linker command failed with exit code 1
Uncaught ReferenceError: cart is not defined | npm ERR! missing script | FAIL checkout.test.ts expected 3 received 2 | got this: permission denied
Traceback (most recent call last): //   File "app.py", line 8, in main // ValueError: invalid literal | panic: index out of range // exit status 2
Error: Cannot find module './config' //     at load (loader.js:12) | src/a.ts(4,7): error TS2322: Type 'string' is not assignable to type 'number'
FAILED tests/test_cart.py::test_total // AssertionError: 2 != 3 | ModuleNotFoundError: No module named 'yaml' | I did that and now I get this: // RuntimeError: shape mismatch
The first bug is gone but now dates are off by one | works on desktop but not on my phone | better, but it still flickers | it only saves the first row
the formula returns zero for every row | your script deleted nothing | the link gives a 404 | deploy failed again | the colours didn't update
hmm, the toast appears twice | the dropdown disappeared | I can't scroll any more | it keeps redirecting to the login page | still seeing the warning
还是不行 | 还是报错 | 没有效果 | 问题依旧存在 | 编译失败了 | 测试没通过 | 点了没反应 | 页面白屏了 | 改完之后登录不了了 | 又报错了
运行后提示找不到模块 | 按钮不见了 | 样式错位了 | 还是一样的问题 | 我试了一下，没生效 | 现在打不开了 | 图片显示不出来 | 结果是空的
可以保存了，但是刷新后就没了 | 文字被挡住了 | 启动的时候卡住了 | 按你说的做了还是连不上 | 弹窗出现了两次 | 并没有修复 | 滚动的时候会闪烁
`;

export const PUZZLED = `
What do you mean? | what do you mean by stale? | What does "idempotent" mean here? | I don't understand | I don't follow, sorry | huh? what does that mean
Do you mean the client or the server? | you mean the second table? | Which file are you referring to? | which one? | which one do you mean
I'm confused, are you saying it is safe or not? | you lost me | not sure what you mean by drift | Can you clarify that last point? | wdym
You said "soft launch", what is that? | sorry, what did you mean by the outer loop | can you say that again in plain English | I don't get it
what do you mean it can't be cached | Could you clarify what you meant by scope? | I didn't understand your second step | meaning what exactly?
什么意思？ | 你说的幂等是什么意思 | 没看懂 | 我不太明白你的意思 | 你是指哪个文件？ | 你是说要重装吗 | 这里的上下文指的是什么 | 没听懂，能再解释一下吗 | 啥意思
`;
