import type { TaskRule } from "./entries.ts";

/** An axis that a task does not list has the weight 0.5, so only the exceptions are listed. */
const task = (keywords: string, weights: Record<string, number>): TaskRule => ({
  keywords: keywords.split(/\s*,\s*/),
  axis_weights: { concise: 0.9, language: 1, ...weights },
  family_weights: {},
});

const NO_CODE_CHANGES = { scope: 0, testing: 0 };

export const TASKS: Record<string, TaskRule> = {
  general: task("hello, thanks, 你好, 谢谢", {}),
  explain: task(
    `explain, explanation, what is, what are, how does, how do, why, describe, teach, understand, tell me about,
     解释, 讲解, 讲讲, 介绍, 什么是, 是什么, 为什么, 原理, 机制, 理解`,
    { ...NO_CODE_CHANGES, depth: 1, steps: 1, visual: 1, examples: 1, ask_first: 0.2 },
  ),
  compare: task(
    "compare, comparison, versus, vs, difference, pros and cons, trade-off, 对比, 比较, 区别, 优缺点",
    {
      ...NO_CODE_CHANGES,
      tables: 1,
      conclusion_first: 1,
      depth: 0.8,
    },
  ),
  code: task(
    `implement, refactor, add, build, rename, migrate, update, change, remove, code, function, class, module, endpoint,
     script, feature, test, 实现, 重构, 添加, 新增, 修改, 删除, 代码, 函数, 模块, 接口, 脚本, 功能, 测试`,
    { ask_first: 1, scope: 1, testing: 1, visual: 0.3 },
  ),
  debug: task(
    "fix, debug, bug, error, crash, fail, failing, broken, exception, 修复, 调试, 排查, 报错, 错误, 崩溃, 失败",
    { ask_first: 0.9, scope: 1, testing: 1, steps: 0.7, visual: 0.3 },
  ),
  review: task("review, feedback, critique, audit, 审查, 评审, 点评, 评价", {
    direct: 1,
    conclusion_first: 0.9,
    testing: 0.7,
  }),
  plan: task("plan, design, architecture, roadmap, 计划, 规划, 设计, 方案, 架构", {
    steps: 0.9,
    visual: 0.9,
    depth: 0.8,
    ask_first: 0.9,
  }),
  write: task(
    "draft, essay, email, letter, story, poem, translate, summarise, summarize, 起草, 文章, 邮件, 故事, 翻译, 总结",
    { ...NO_CODE_CHANGES, formal: 1, visual: 0.2 },
  ),
};
