/**
 * The kinds of work on which people hang their rules, each with the ways of naming it. These words are too common to
 * stand out by rarity, yet a prompt that says "commit" does call for the rules about commits.
 */
export const OCCASIONS = [
  "commit, 提交, コミット, 커밋, коммит, коміт",
  "push, 推送, プッシュ, 푸시",
  "pr, prs, pull request, merge request, プルリク",
  "merge, 合并, 合併, マージ, 머지",
  "rebase, 变基",
  "branch, 分支, ブランチ, 브랜치",
  "release, publish, 发布, 發布, 发版, リリース, 릴리스",
  "deploy, deployment, 部署, デプロイ, 배포",
  "test, 测试, 測試, テスト, 테스트, тест, тесты, тести",
  "lint, linter",
  "review, 审查, 審查, レビュー, 리뷰",
  "plan, 计划, 計畫, 計劃, 規劃, 规划, 計画, 계획, план",
  "docs, doc, documentation, readme, 文档, 文檔, ドキュメント, 문서",
  "changelog, change log, release notes, 更新日志",
  "install, 安装, 安裝, インストール, 설치",
  "dependency, deps, dep, 依赖",
  "migration, migrate, 迁移",
  "refactor, 重构, 重構, リファクタリング, 리팩토링",
  "rename, 重命名",
  "bug, debug, 调试, バグ, 버그",
  "ci, github actions",
  "subagent, sub agent",
];

/** Those that few prompts name, and that mean one thing wherever they stand. */
export const RARE_OCCASIONS = ["migration", "rebase", "deploy", "changelog"];

/** Tools that a rule may choose among, by the occasion on which the choice is made. */
export const TOOLS_BY_OCCASION = {
  install: "npm pnpm yarn bun pip uv poetry pipenv conda",
  dependency: "npm pnpm yarn bun pip uv poetry pipenv conda",
  test: "jest vitest mocha pytest unittest rspec junit",
  lint: "eslint biome ruff flake8 clippy",
};

/** Common words that still name what a piece of work is about. Other common words say little. */
export const SUBJECTS = `animation api architecture async auth avatar backend backup border browser button cache chart
  color colour column comment component config container cookie cron css csv currency database date diagram docker email
  endpoint enum env environment exception font form frontend git graph header hook html icon image import index invoice
  issue javascript json label layout license lock log logger login markdown mock modal money package password payment
  permission plot plugin price python query queue react regex route schema screenshot secret security server shell skill
  sql string style table template terminal theme ticket timestamp timezone token translation type typescript ui url
  variable version webhook worktree yaml`;
