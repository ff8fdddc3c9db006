// The word lists of release 0.1.0. Stored hashes were made with them: see README.md in this folder.

const wordList = (text: string): string[] => text.trim().split(/\s+/);

/** Words with no subject of their own. */
export const FUNCTION_WORDS: string[] = wordList(`
  a an the this that these those it its it's they them their there here i i'm i'd i've i'll me my we we're we've us
  our you you're your yours he she his her is are was were be been being am do does did done doing have has had having
  will would shall should can could may might must need needs to of in on at by for from with into onto as per via
  about over under up down out off and or but so if then than when whenever while where wherever which who what how why
  because since until unless also too just only very really please pls plz ok okay yes yeah now again still already
  always ever every each any all some both either more most less much many such same other another own one ones let
  let's lets like want wants wanted sure ensure remember forget try go going ahead forward future onwards anymore well
  possible maybe actually directly properly proper etc something anything everything thing things stuff way time
  times default make makes making made get gets getting got use uses using used prefer prefers follow following
  followed follows stick through after once that's there's what's rather instead able along citing referencing circumstances
  的 了 吗 呢 吧 啊 呀 哦 请 你 您 我 我们 帮我 给我 帮 给 把 将 被 在 是 都 也 还 就 再 要 需要 应该 必须 一定 务必 记得 记住
  以后 今后 往后 从现在起 从现在开始 每次 总是 始终 一律 永远 默认 统一 一下 这个 那个 这些 那些 这 那 和 与 或 或者 并 并且 然后
  的时候 时 之后 后 完 里 里面 中 上 下 用 使用 采用 按照 按 来 去 进行 可以 能 会 有 任何 所有 全部 直接 千万 尽量 优先 一个 确保
  保持 只 到 对 从 为 得 地 麻烦 希望 注意 随便 擅自 是否 有没有 要不要`);

/** What follows one of these is ruled out. */
export const NEGATIONS: string[] = wordList(`
  no not never don't dont doesn't shouldn't mustn't cannot can't won't avoid without stop skip
  不要 不用 不许 不准 不能 不得 不可以 不需要 不必 无需 别 勿 禁止 严禁 避免 而不是 不是 不`);

/** Words that turn up in any request. Two of them make no key phrase. */
export const GENERIC_WORDS: string[] = wordList(`
  add change fix update create write run put keep set take give show look see check find work start finish move remove
  implement implementation build touch edit modify continue proceed complete handle include apply ask tell say think
  know help open close read leave call code file line part case point issue problem new old good better best right
  correct full whole entire next last current existing two three first before task step feature app project repo
  user data item option approach idea detail bit small big sense relevant necessary needed required accordingly back
  perform execute based together separate different multiple few single real actual number name text`);

/** Words about how work is done, whatever the product. They tell a working rule from a feature request. */
export const PRACTICE_WORDS: string[] = wordList(`
  test coverage mock assertion fixture lint format typecheck ci hook branch main commit pr merge rebase stash squash
  push amend worktree git sha changelog changeset review doc readme comment docstring plan spec subagent agent skill mcp
  tool lsp context token convention style spelling pattern workflow process template guideline standard
  principle dependency library framework migration log logging type interface emoji english chinese language command
  shell bash powershell grep sudo docker npm pnpm yarn bun pip uv poetry conda jest vitest pytest tab indentation
  semicolon duplication duplicate hardcode fallback workaround compatibility refactor simple minimal permission approval
  confirmation production deploy version release verify todo markdown jargon edge regression security recheck validate`);

/** Each line is one idea: the first word stands for the rest. A "_" joins two words. */
export const SYNONYMS: string[][] = `
  test testing 测试 单测 单元测试
  branch 分支
  main master trunk 主分支 主干
  commit check_in 提交
  pr prs pull_request pull_requests mr merge_request
  merge 合并
  push 推送
  deploy deployment 部署
  review reviewer 审查 评审
  doc docs documentation document 文档
  comment 注释
  plan 计划 方案
  subagent sub-agent sub-agents sub_agent sub_agents 子代理
  lint linter
  format formatter fmt 格式化
  typecheck type-check type_check 类型检查
  dependency deps 依赖
  migration 迁移
  log logging 日志
  type 类型
  english 英文 英语
  chinese 中文 汉语
  emoji 表情
  command 命令
  changelog change_log 更新日志
  hardcode hard-code hard-coded hard_code 硬编码 写死
  refactor 重构
  simple simplest simpler 简单
  duplicate duplication 重复
  production prod 生产环境
  convention 规范 命名
  style 风格
  indentation indent 缩进
  semicolon 分号
  version 版本
  reply respond 回复 回答
  message msg 信息 消息
  database db 数据库
  config configuration 配置
  folder directory dir 目录 文件夹
  repo repository codebase 仓库
  project 项目
  change touch edit modify alter 修改 改动 更改 改 动 碰
  remove delete 删除 删掉 删
  add 添加 加上 新增 加
  create 创建 新建
  write 写 编写
  run execute 运行 执行 跑
  recheck double-check double_check sense-check sanity-check sanity_check 检查
  update 更新
  fix 修复
  ask 问 询问
  code 代码
  file 文件
  issue 问题
  first before 先 之前 前
  minimal minimum minimise minimize
  full whole entire`
  .trim()
  .split("\n")
  .map(wordList);

/** Choices that rule each other out. */
export const RIVALS: string[][] = [
  "npm pnpm yarn bun",
  "pip uv poetry pipenv conda",
  "jest vitest mocha",
  "pytest unittest",
  "tab space 制表符 空格",
  "british american",
  "bash powershell zsh",
  "camelcase snake_case kebab-case",
  "eslint biome",
].map(wordList);
