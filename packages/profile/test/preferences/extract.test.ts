import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { defaultConfig, extractPreferences } from "../../src/index.ts";
import { Trie } from "../../src/preferences/trie.ts";
import { configWith } from "../config/folder.ts";

const extract = (text: string, config = defaultConfig) => extractPreferences(text, config);
const summary = async (text: string, config = defaultConfig) =>
  (await extract(text, config)).map(({ code, scope, source }) => `${code} ${scope} ${source}`);

describe("extractPreferences", () => {
  it("marks the clause that says it", async () => {
    const text = "İstanbul was fun. Anyway, I prefer short answers, if you can.";
    const [found] = await extract(text);
    expect(text.slice(found?.start, found?.end)).toBe("I prefer short answers");
  });

  it("keeps a request for now beside a lasting one", async () => {
    expect(await summary("I like long answers, but this time be brief.")).toEqual([
      "STYLE.CONCISE.LOW standing rules",
      "STYLE.CONCISE.HIGH once rules",
    ]);
  });

  it("gives spans within the text, whatever the text", async () => {
    const piece = fc.oneof(
      fc.string({ unit: "binary", maxLength: 4 }),
      fc.constantFrom("no emoji", "简短", ", ", '"', "be brief", "\n"),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece), async (pieces) => {
        const text = pieces.join("");
        for (const { start, end } of await extract(text))
          expect(start >= 0 && start < end && end <= text.length).toBe(true);
      }),
    );
  });

  it.each(["'", "short ", "a_", "不要", "`a", "be brief. "])(
    "gets through a long run of %j",
    async (unit) => {
      expect((await extract(unit.repeat(2e5 / unit.length))).length).toBeLessThan(3);
    },
  );
});

describe("keyword rules", () => {
  const files = {
    "profile_codes.json": { codes: { "UNITS.METRIC.HIGH": { description: "Metric units" } } },
    "extractor_rules.json": {
      rules: [{ label: "UNITS.METRIC.HIGH", keywords: ["Metric", "公制"], confidence: 0.75 }],
    },
  };

  it("find a code of the configuration's own, at its confidence", async () => {
    const config = await configWith(files);
    expect(await extract("Distances in METRIC, thanks", config)).toMatchObject([
      { code: "UNITS.METRIC.HIGH", confidence: 0.75 },
    ]);
    expect(await summary("这次用公制", config)).toEqual(["UNITS.METRIC.HIGH once rules"]);
  });

  it.each(["Don't use metric.", 'She wrote "metric".', "My boss prefers metric."])(
    "pass over %j",
    async (text) => {
      expect(await extract(text, await configWith(files))).toEqual([]);
    },
  );
});

describe("n-grams", () => {
  const withNgram = (ngram: object, others = {}) =>
    configWith({ "light_extractor.json": { sources: { rules: false }, ngram }, ...others });

  it("find shipped terms in both languages when the rules are off", async () => {
    const config = await withNgram({});
    expect(await summary("I prefer short answers.", config)).toEqual(["STYLE.CONCISE.HIGH standing ngram"]);
    expect(await summary("我喜欢简短的结论。", config)).toEqual(["STYLE.CONCISE.HIGH standing ngram"]);
    expect(await summary("No more short answers.", config)).toEqual(["STYLE.CONCISE.LOW standing ngram"]);
    expect(await summary("Be brief.", config)).toEqual([]);
  });

  it("find nothing when they are off too", async () => {
    const config = await configWith({ "light_extractor.json": { sources: { rules: false, ngram: false } } });
    expect(await extract("I prefer short answers.", config)).toEqual([]);
  });

  it("score a loose match between the floor and the ceiling", async () => {
    const ngram = {
      extra_terms: { "STYLE.CONCISE.HIGH": ["telegram style notes"] },
      confidence_floor: 0.5,
      confidence_ceiling: 0.9,
    };
    const confidence = async (text: string, more = {}) =>
      (await extract(text, await withNgram({ ...ngram, ...more })))[0]?.confidence;
    const loose = "Send telegram style little notes";
    expect(await confidence("Send telegram-style notes")).toBe(0.9);
    expect(await confidence(loose)).toBeUndefined();
    expect(await confidence(loose, { min_score: 0.6 })).toBeCloseTo(0.5 + 0.4 * (4 / 6), 3);
    expect(await confidence(loose, { max_n: 1 })).toBe(0.9);
    expect(await confidence(loose, { min_n: 2, min_score: 0.6 })).toBeUndefined();
  });

  it("segment Chinese by the user's dictionary", async () => {
    const ngram = { extra_terms: { "STYLE.CONCISE.HIGH": ["电报"] } };
    const text = "我想学电报收发";
    expect(await extract(text, await withNgram(ngram))).toHaveLength(1);
    const config = await withNgram(
      { ...ngram, user_dict_path: "words.txt" },
      { "words.txt": "\ufeff电报收发\r\n\r\n" },
    );
    expect(await extract(text, config)).toEqual([]);
  });
});

it("a trie finds just the keys that a text holds", () => {
  const text = (maxLength: number) =>
    fc.string({ unit: fc.constantFrom("a", "b", " ", "简", "短"), maxLength });
  fc.assert(
    fc.property(fc.array(text(5)), text(30), (keys, haystack) => {
      const trie = new Trie<string>();
      for (const key of keys) trie.add(key, key);
      expect(trie.find(haystack)).toEqual(new Set(keys.filter((key) => haystack.includes(key))));
    }),
  );
});
