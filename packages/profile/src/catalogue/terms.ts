import type { ShippedCode } from "./codes.ts";

/** Names for what each code asks for, in English and Chinese: the n-gram terms, and the seeds of fastText's data. */
const TERMS: Record<ShippedCode, string> = {
  "STYLE.CONCISE.HIGH":
    "short answers, concise replies, brief responses, bite sized answers, 简短回答, 简短结论, 简洁回复",
  "STYLE.CONCISE.MEDIUM": "medium length answers, moderate length replies, 中等长度回答, 篇幅适中",
  "STYLE.CONCISE.LOW": "lengthy answers, long form replies, exhaustive responses, 长篇回答, 完整详尽回复",
  "STYLE.DEPTH.HIGH": "detailed explanations, graduate level explanations, 深入讲解, 详细解释",
  "STYLE.DEPTH.LOW":
    "high level explanations, simple explanations, entry level explanations, 通俗解释, 入门级讲解",
  "STYLE.STEPS.HIGH": "step by step explanations, sequential explanations, 分步骤讲解, 手把手讲解",
  "STYLE.STEPS.LOW": "final results only, unexplained solutions, 只给最终结果",
  "STYLE.VISUAL.HIGH":
    "visual explanations, pictorial explanations, explanatory diagrams, 可视化讲解, 图文讲解",
  "STYLE.VISUAL.LOW": "text only explanations, purely verbal explanations, 纯文字讲解",
  "STYLE.EXAMPLES.HIGH": "example driven explanations, example heavy answers, 案例式讲解, 举例式回答",
  "STYLE.EXAMPLES.LOW": "example free explanations, purely abstract explanations, 纯理论讲解",
  "TONE.FORMAL.HIGH": "formal replies, businesslike answers, 正式语气, 商务口吻",
  "TONE.FORMAL.LOW": "casual replies, breezy answers, 轻松语气, 聊天口吻",
  "TONE.DIRECT.HIGH": "blunt feedback, unvarnished feedback, radical candor, 犀利点评, 直白反馈",
  "TONE.DIRECT.LOW": "gentle feedback, encouraging feedback, 温和反馈, 鼓励式反馈",
  "FORMAT.BULLETS.HIGH": "bulleted answers, itemized replies, 分点回答, 清单式回复",
  "FORMAT.BULLETS.LOW": "prose answers, narrative replies, 段落式回答, 叙述式回复",
  "FORMAT.TABLES.HIGH": "tabular answers, tabulated comparisons, 表格式回答",
  "FORMAT.TABLES.LOW": "table free answers, 无表格回答",
  "FORMAT.MARKDOWN.HIGH": "markdown answers, richly formatted replies, 富文本回复",
  "FORMAT.MARKDOWN.LOW": "plain text answers, unformatted replies, 纯文本回复",
  "FORMAT.EMOJI.HIGH": "emoji rich replies, 带表情回复",
  "FORMAT.EMOJI.LOW": "emoji free replies, 无表情回复",
  "FORMAT.CONCLUSION_FIRST.HIGH": "conclusion first answers, inverted pyramid answers, 结论先行, 总分式回答",
  "LANGUAGE.REPLY.ENGLISH": "english replies, 英文回复",
  "LANGUAGE.REPLY.CHINESE": "chinese replies, 中文回复",
  "LANGUAGE.REPLY.SPANISH": "spanish replies, responde en español, 西班牙语回复",
  "LANGUAGE.REPLY.FRENCH": "french replies, réponds en français, 法语回复",
  "LANGUAGE.REPLY.GERMAN": "german replies, antworte auf deutsch, 德语回复",
  "LANGUAGE.REPLY.PORTUGUESE": "portuguese replies, responda em português, 葡萄牙语回复",
  "LANGUAGE.REPLY.RUSSIAN": "russian replies, 俄语回复",
  "LANGUAGE.REPLY.JAPANESE": "japanese replies, 日语回复",
  "LANGUAGE.REPLY.KOREAN": "korean replies, 韩语回复",
  "WORK.ASK_FIRST.HIGH": "being consulted beforehand, 事先征求意见",
  "WORK.ASK_FIRST.LOW": "uninterrupted autonomous work, 全权放手执行",
  "WORK.SCOPE.HIGH": "opportunistic refactoring, 随手清理代码",
  "WORK.SCOPE.LOW": "tightly scoped diffs, 克制改动",
  "WORK.TESTING.HIGH": "test backed changes, 测试先行",
  "WORK.TESTING.LOW": "test free changes, 免写测试",
};

export const SHIPPED_TERMS: Record<string, string[]> = Object.fromEntries(
  Object.entries(TERMS).map(([code, terms]) => [code, terms.split(", ")]),
);
