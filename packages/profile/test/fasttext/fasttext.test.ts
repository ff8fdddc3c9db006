import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { CODES } from "../../src/catalogue/codes.ts";
import { evaluateFastText, generateFastTextData, trainFastText } from "../../src/fasttext/index.ts";
import { defaultConfig, extractPreferences } from "../../src/index.ts";
import { configFolder, configWith } from "../config/folder.ts";

const DATA = `__label__STYLE.CONCISE.HIGH kestrel mode suits me
__label__STYLE.VISUAL.HIGH 红隼模式合我意
__label__NONE rename the cart module
`.repeat(30);
const folder = configFolder({ "data.txt": DATA, "bad.txt": "__label__A fine\n\nno label\n" });
const path = (name: string) => join(folder, name);
const withModel = (fasttext = {}, sources = {}) =>
  configWith({
    "light_extractor.json": { sources, fasttext: { model_path: path("model.bin"), ...fasttext } },
  });
let model: Uint8Array;

beforeAll(async () => {
  ({ model } = await trainFastText(path("data.txt"), defaultConfig));
  writeFileSync(path("model.bin"), model);
});

describe("fastText", () => {
  it("has data for every code in both languages, under the configured prefix", async () => {
    const lines = await generateFastTextData(await withModel({ label_prefix: "#" }));
    for (const code of [...Object.keys(CODES), "NONE"]) {
      const own = lines.filter((line) => line.startsWith(`#${code} `));
      expect(new Set(own.map((line) => /[\u4e00-\u9fff]/.test(line))).size, code).toBe(2);
    }
  });

  it("trains to the same bytes twice", async () => {
    expect(Buffer.compare((await trainFastText(path("data.txt"), defaultConfig)).model, model)).toBe(0);
  });

  it("finds what the rules do not, unless it is someone else's wish", async () => {
    const config = await withModel();
    expect(await extractPreferences("Kestrel mode suits me. 红隼模式合我意。", config)).toMatchObject([
      { code: "STYLE.CONCISE.HIGH", source: "fasttext" },
      { code: "STYLE.VISUAL.HIGH", source: "fasttext" },
    ]);
    expect(await extractPreferences("Rename the cart module.", config)).toEqual([]);
    expect(await extractPreferences("She said kestrel mode suits me.", config)).toEqual([]);
  });

  it("is silent when it is off, unsure or absent", async () => {
    const configs = [
      withModel({}, { fasttext: false }),
      withModel({ min_confidence: 1 }),
      withModel({ model_path: "none.bin" }),
    ];
    for (const config of configs) expect(await extractPreferences("Kestrel mode", await config)).toEqual([]);
  });

  it("counts a wrong label against precision and recall", async () => {
    writeFileSync(
      path("held.txt"),
      "__label__STYLE.CONCISE.HIGH kestrel mode suits me\n__label__STYLE.DEPTH.LOW 红隼模式合我意\n",
    );
    expect(await evaluateFastText(path("model.bin"), path("held.txt"), defaultConfig)).toMatchObject({
      precision: 0.5,
      recall: 0.5,
      errors: [{ expected: ["STYLE.DEPTH.LOW"], predicted: ["STYLE.VISUAL.HIGH"] }],
    });
  });

  it.each([0, 3, 70, 120, 100_000])("refuses a model that is cut at %i bytes", async (length) => {
    writeFileSync(path("cut.bin"), model.subarray(0, length));
    await expect(evaluateFastText(path("cut.bin"), path("data.txt"), defaultConfig)).rejects.toThrow(
      "is not a whole",
    );
  });

  it("names a line with no label", async () => {
    await expect(trainFastText(path("bad.txt"), defaultConfig)).rejects.toThrow("bad.txt, line 3: no label");
  });
});
