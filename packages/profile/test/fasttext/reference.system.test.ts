import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { loadModel } from "../../src/fasttext/engine.ts";
import { generateFastTextData, trainFastText } from "../../src/fasttext/index.ts";
import { defaultConfig, extractPreferences } from "../../src/index.ts";
import { configFolder, configWith } from "../config/folder.ts";

// These need fastText's own command, which Debian packages as `fasttext`.
const folder = configFolder({});
const fasttext = (command: string, input = "") =>
  execFileSync("fasttext", command.split(" "), { cwd: folder, input, encoding: "utf8", stdio: "pipe" });
const SENTENCE = "i prefer short answers";

beforeAll(async () => {
  writeFileSync(join(folder, "data.txt"), `${(await generateFastTextData(defaultConfig)).join("\n")}\n`);
  fasttext(
    "supervised -input data.txt -output theirs -epoch 25 -lr 0.5 -wordNgrams 2 -bucket 5000 -dim 16 -thread 1",
  );
  fasttext("quantize -input data.txt -output theirs -qnorm -cutoff 2000");
  writeFileSync(
    join(folder, "ours.bin"),
    (await trainFastText(join(folder, "data.txt"), defaultConfig)).model,
  );
}, 120_000);

it.each(["theirs.bin", "theirs.ftz", "ours.bin"])(
  "predicts from %s as fastText's own tool does",
  async (name) => {
    const [label, probability] = fasttext(`predict-prob ${name} -`, `${SENTENCE}\n`).trim().split(" ");
    const [ours] = (await loadModel(join(folder, name)))?.(SENTENCE, 1, 0) ?? [];
    expect(ours?.label).toBe(label);
    expect(ours?.probability).toBeCloseTo(Number(probability), 3);
  },
);

it("extracts with a model that the tool trained", async () => {
  const settings = {
    sources: { rules: false, ngram: false },
    fasttext: { model_path: join(folder, "theirs.bin") },
  };
  const found = await extractPreferences(
    "I prefer short answers.",
    await configWith({ "light_extractor.json": settings }),
  );
  expect(found).toMatchObject([{ code: "STYLE.CONCISE.HIGH", source: "fasttext" }]);
});
