import { oppositeOf } from "../catalogue/codes.ts";
import { SHIPPED_TERMS } from "../catalogue/terms.ts";
import type { Config } from "../config/config.ts";
import { hasChinese } from "../preferences/normalise.ts";
import { modelInput, NO_CODE } from "./input.ts";

/** Sentences with `_` for a term, by whether they ask for it, reject it, or only mention it. */
interface Frames {
  wanting: string[];
  rejecting: string[];
  mentioning: string[];
  /** Ordinary requests, as the products of these two lists. */
  tasks: [string[], string[]];
}

const list = (text: string): string[] => text.split(/\s*,\s*/);

const ENGLISH: Frames = {
  wanting:
    list(`I prefer _, I like _, I want _, I love _, please give me _, _ please, always use _, from now on _,
    _ work best for me, I would rather have _, can you stick to _, I do better with _, default to _, I expect _`),
  rejecting: list(
    "I don't like _, I don't want _, no more _, stop giving me _, I hate _, avoid _, never use _",
  ),
  mentioning: list("what are _, write an article about _, my colleague likes _, the survey asked about _"),
  tasks: [
    list(`fix _, explain _, please update _, can you check _, I want to change _, what is wrong with _, show me _,
      add a test for _, _ is broken, I like _, don't delete _, thanks for _, always keep _, give me _, run _`),
    list(`the login page, this function, the build, our database, the short link service, the users table, my essay,
      the detailed report, the trip to Rome, this recipe, the second step, the example project, it, that, the tests`),
  ],
};

const CHINESE: Frames = {
  wanting: list(
    "我喜欢_, 我想要_, 我偏好_, 请给我_, 以后都要_, _就好, 麻烦用_, 我习惯_, 希望你保持_, 默认_, _更适合我, 记住我要_",
  ),
  rejecting: list("我不喜欢_, 不要_, 别再_了, 我讨厌_, 避免_, 以后不用_"),
  mentioning: list("什么是_, 写一篇关于_的文章, 我同事喜欢_, 问卷里提到了_"),
  tasks: [
    list(
      "修复_, 解释_, 请更新_, 帮我看看_, 我想要_, _有问题, 给_加个测试, 我喜欢_, 不要删除_, 推荐一下_, _怎么样",
    ),
    list(
      "登录页面, 这个函数, 数据库, 短链接服务, 用户表格, 我的论文, 详细报告, 周末的行程, 这道菜, 第二步, 示例项目, 它",
    ),
  ],
};

/** Training lines for every code of the catalogue, from its description, terms and keywords. */
export async function generateFastTextData(config: Config): Promise<string[]> {
  const { codes } = config.profile_codes;
  const examples: [label: string, text: string][] = [];
  const fill = (label: string, frames: string[], term: string): void => {
    for (const frame of frames) examples.push([label, frame.split("_").join(term)]);
  };

  for (const code of Object.keys(codes)) {
    const opposite = oppositeOf(code) ?? NO_CODE;
    for (const term of termsOf(code, config)) {
      const frames = hasChinese(term) ? CHINESE : ENGLISH;
      fill(code, ["_", ...frames.wanting], term);
      fill(NO_CODE, frames.mentioning, term);
      const isNegative = /^(?:no\b|不|别|无|免)/i.test(term);
      if (!isNegative) fill(Object.hasOwn(codes, opposite) ? opposite : NO_CODE, frames.rejecting, term);
    }
  }
  for (const [frames, things] of [ENGLISH.tasks, CHINESE.tasks]) {
    for (const thing of things) fill(NO_CODE, frames, thing);
  }

  const settings = config.light_extractor.fasttext;
  const lines = new Set<string>();
  for (const [label, text] of examples)
    lines.add(`${settings.label_prefix}${label} ${await modelInput(text, settings)}`);
  return interleave([...lines]);
}

function termsOf(code: string, config: Config): string[] {
  return [
    config.profile_codes.codes[code]?.description ?? code,
    ...(SHIPPED_TERMS[code] ?? []),
    ...(config.light_extractor.ngram.extra_terms[code] ?? []),
    ...config.extractor_rules.rules.flatMap((rule) => (rule.label === code ? rule.keywords : [])),
  ];
}

/** fastText learns in the order of the lines, and learns badly from one label after another. */
export function interleave(lines: readonly string[]): string[] {
  const GOLDEN_RATIO = 0.6180339887498949;
  return lines
    .map((line, index) => ({ line, place: (index * GOLDEN_RATIO) % 1 }))
    .sort((a, b) => a.place - b.place)
    .map(({ line }) => line);
}
