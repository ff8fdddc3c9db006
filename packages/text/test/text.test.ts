import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { estimateTokens, maskCode, sentences, stripControls, words } from "../src/index.ts";

const anyText = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.string({ unit: fc.constantFrom(..."ab1 .!?\n。`/_\u001b[]m") }),
);

describe("sentences", () => {
  test.each([
    ["Stop. Use pnpm! Why not?", ["Stop.", "Use pnpm!", "Why not?"]],
    ["Open a.ts in v1.2, e.g. with vim. Then quit", ["Open a.ts in v1.2, e.g. with vim.", "Then quit"]],
    ["1. first\r\n2. second", ["1. first", "2. second"]],
    ['He said "no." Fine', ['He said "no."', "Fine"]],
    ["well... maybe not", ["well... maybe not"]],
    ["不对。请用中文！好吗?可以", ["不对。", "请用中文！", "好吗?", "可以"]],
    [" \n ", []],
  ])("%j", (text, expected) => {
    expect(sentences(text).map((sentence) => sentence.text)).toEqual(expected);
  });

  test("cover all but the white space, at their stated offsets", () => {
    fc.assert(
      fc.property(anyText, (text) => {
        const found = sentences(text);
        for (const sentence of found) expect(text.slice(sentence.start, sentence.end)).toBe(sentence.text);
        const joined = found.map((sentence) => sentence.text).join("");
        expect(joined.replace(/\s/g, "")).toBe(text.replace(/\s/g, ""));
      }),
    );
  });
});

describe("words", () => {
  test.each([
    ["Don't STOP, it's 5 o'clock", ["don't", "stop", "it's", "5", "o'clock"]],
    ["Don’t ÉCRIRE Привет", ["don't", "écrire", "привет"]],
    ["用ＡＰＩ回答🙃", ["用", "api", "回", "答"]],
  ])("%j", (text, expected) => {
    expect(words(text)).toEqual(expected);
  });

  test("reads ASCII alike with and without other characters nearby", () => {
    fc.assert(fc.property(fc.string(), (text) => void expect(words(`${text} …`)).toEqual(words(text))));
  });
});

test.each([
  ["Run `make all` now", "Run zzcode now"],
  ["See src/cart.ts:12, then https://example.com/a?b=1.", "See zzpath, then zzurl."],
  ["Is loadCart or MAX_ITEMS wrong?", "Is zzname or zzname wrong?"],
  ["It takes 250ms and/or 3.5%", "It takes zznumber and/or zznumber"],
  ["Why?\n```\nok?\n```", "Why?\n zzcode "],
  ["改一下user_id字段", "改一下zzname字段"],
  ["A well-known case, e.g. this", "A well-known case, e.g. this"],
])("maskCode(%j)", (text, expected) => {
  expect(maskCode(text)).toBe(expected);
});

describe("stripControls", () => {
  test("removes colours, titles, links and reordering, and keeps emoji whole", () => {
    const text = "\u001b[1;31mred\u001b[0m\u001b]0;title\u0007 \u202eleft\u0000\r\n\t👩\u200d💻";
    expect(stripControls(text)).toBe("red left\n\t👩\u200d💻");
  });

  test("leaves nothing that a terminal would act on", () => {
    const isControl = (unit: string) =>
      (unit < " " && !"\n\t".includes(unit)) || (unit > "~" && unit < "\u00a0");
    fc.assert(fc.property(anyText, (text) => ![...stripControls(text)].some(isControl)));
  });
});

test("estimateTokens counts Chinese by the character, and never rises on joining", () => {
  expect(["", "four", "简短结论"].map(estimateTokens)).toEqual([0, 1, 4]);
  fc.assert(
    fc.property(anyText, anyText, (a, b) => estimateTokens(a + b) <= estimateTokens(a) + estimateTokens(b)),
  );
});
