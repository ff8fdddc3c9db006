import { oneOf } from "../cue.ts";
import type { SubjectSigns } from "../grammar.ts";
import { ANSWERING, ARTEFACT, anyOf } from "./words.ts";

const ANSWER = oneOf("回答|回复|答复|答案|结论|解释|讲解|反馈|语气|口吻|措辞|说话");

/** The words with which people talk about answers. The longer are tried first. */
const TALK = new RegExp(
  `${ANSWER}
  可不可以 一目了然 乱七八糟 老老实实 接下来 从现在 尽可能 能不能 倾向于 受不了 动不动 初学者 以后 今后 之后 往后
  后面 后续 开始 每次 每个 所有 总是 老是 始终 永远 一直 一律 默认 通常 一般 平时 全程 统一 尽量 最好 务必
  必须 一定 记得 记住 麻烦 可以 希望 喜欢 偏好 偏爱 习惯 倾向 讨厌 反感 需要 想要 觉得 感觉 避免 禁止 拒绝
  省略 省掉 去掉 保持 使用 采用 改用 换成 改成 加上 附上 带上 配上 提供 给出 列出 输出 呈现 展示 整理 组织
  表达 标出 突出 说明 阐述 介绍 交流 沟通 对话 聊天 对比 比较 总结 分析 理解 明白 学习 阅读 帮助 告诉 辅助
  展开 批评 指出 意见 建议 评价 点评 方式 形式 风格 格式 排版 语言 用词 文字 内容 东西 问题 概念 知识 事情
  信息 数据 重点 要点 篇幅 地方 时候 态度 结果 方案 过程 思路 原理 一点 一些 一下 一个 几个 那么 这么 这样
  那种 这种 那些 这些 非常 特别 稍微 适当 真的 其实 还是 而是 或者 以及 并且 而且 但是 不过 所以 具体 实际
  清楚 清晰 直观 容易 方便 舒服 复杂 抽象 简单 直接 任何 各种 什么 有点 个人 现在 这次 本次 今天 暂时 即可
  谢谢 没用 多余 必要 合适 解题 活泼 条理 优先 全部 时间 凡是 涉及 来说 尽管 层面 理论 定义 根本 反而 手机
  背后 机制 了解 咱们 真心 本人 强烈 实在 确实 简直 完全 绝对 千万 经常 常常 向来 一向 一贯 从来 每回 每条
  回回 次次 长期 继续 日后 另外 还有 顺便 对了 消息 答疑 作答 技术 专业 水平 级别 顺序 样式 符号 花哨 满屏
  一堆 大量 压根 干脆 索性 赶紧 劳驾 烦请 拜托 辛苦 怎么 干嘛 为啥 刻意 故意 特意 解法 讲法 说法 老实 浪费
  纯属 显示 渲染 支持 控制 切换 讲述 描述 回应 交谈 论述 表述 长度 字数 文本 行文 文风 腔调 一套 敏感 可爱
  选项 多个 接受 效率 出现 解答 生活 层次 扫读 毛病 正常 但 难 才 放 小 点 我 你 您 请 的 地 得 了 吧 吗
  呢 啊 呀 哦 嘛 是 在 和 与 跟 或 及 并 也 都 就 还 再 又 只 更 最 很 太 挺 些 个 多 少 要 想 爱
  能 会 用 给 把 对 让 帮 不 别 没 无 需 勿 必 有 说 讲 写 看 读 懂 学 加 带 配 举 画 列 来 去 上
  里 中 时 好 行 够 以 为 按 成 着 过 那 这 它 起 先 老 总 烦 累 话 答 教 做 比 堆 可 于 到 出 人
  真 啥 咋 俺 咱 啦 哈 呗 哟 喔 咯 哎 唉 发 塞 搞 弄 整 甩 贴 插 夹 摆 回 控 超 巨 蛮 贼 快 慢 下
  几 张 条 种 样 此 等 如 式 型 化 类 儿 遍 感 吃 求 高 拆 标 拿 附 抠 拽 打 每 光 干 挑 被 向 同
  往 从 而 却 其 之 所 已 将`
    .split(/\s+/)
    .sort((a, b) => b.length - a.length)
    .join("|"),
  "g",
);

/** Two characters make about one word. */
const foreignWords = (text: string): string[] =>
  text.replace(TALK, " ").match(/[\u4e00-\u9fff]{1,2}|[a-z¤]+/g) ?? [];

export const subjectSigns: SubjectSigns = {
  generalWork: anyOf(
    `
    代码|改动|修改|任务|功能|动手|之?前|之?后|改|动|跑|补|等|完|做|停下来|自己|主动|随便|乱|需求|实现|逻辑|
    新|提交|交付|干活|遇到|碰到|确定|情况`,
    "g",
  ),
  otherAgent: anyOf(`${ARTEFACT}(?:应该|需要|要|必须|会)`),
  asksAbout: /(?:一下|学习?|关于|想)$/,
  answerNoun: anyOf(ANSWER),
  answerVerb: anyOf(ANSWERING),
  topic: anyOf(
    "(?<=讲解|解释|介绍|剖析|解析|分析|讲讲|说明|讲|对比|教我)(?![得的解话])[^§]*|(?:遇到|涉及|关于)[^§]*",
    "g",
  ),
  afterTopic: /(?:时|时候|请|要|不用|得|可以|尽量|最好|多|别|都|记得).{0,3}$/,
  artefact: anyOf(ARTEFACT),
  foreignWords,
  unmistakable: /比喻|类比|比方|例子|举例|表情|emoji|项目符号|术语|加粗|分点|示意图|言简意赅|小图标/,
  belongsElsewhere: (before, _cue, after) =>
    /^[\u4e00-\u9fffa-z]/.test(after.replace(/^[一点些]*的?/, "").replace(TALK, " ")) ||
    /[\u4e00-\u9fffa-z]$/.test(
      before.replace(/(?:[要得应该很太的里中不别]|尽量|保持)+$/, "").replace(TALK, " "),
    ),
};
