import { createHash } from "node:crypto";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { centroid, encode, similarity, tokenize } from "../src/index.ts";

const near = (a: string, b: string) => similarity(encode(a), encode(b));
const pieces = (text: string) => {
  const { starts, ends } = tokenize(text);
  return starts.map((start, at) => text.slice(start, ends[at]));
};

test.each([
  "Please save a backup prior to removing any data",
  "删除数据之前先备份",
  "データを削除する前にバックアップを取って",
  "데이터를 삭제하기 전에 백업해줘",
  "сделай резервную копию перед удалением данных",
  "haz una copia de seguridad antes de borrar los datos",
])("a sentence is nearer to its paraphrase than to another instruction: %s", (text) => {
  const own = near(text, "Back up the data before you delete it");
  for (const other of ["Make the title larger", "Answer in French", "Open a pull request"]) {
    expect(own).toBeGreaterThan(near(text, other) + 0.2);
  }
});

test("an unknown name matches itself, and not another", () => {
  expect(near("use zqorvex", "always zqorvex")).toBeGreaterThan(near("use zqorvex", "always xwibnuk") + 0.3);
});

test.each([
  ["DON’T do that", "dont do that"],
  ["Não está", "nao esta"],
  ["cafe\u0301", "café"],
  ["還是錯誤？", "还是错误?"],
  ["ＯＫ", "ok"],
])("%s has the tokens of %s", (a, b) => expect(tokenize(a).ids).toEqual(tokenize(b).ids));

test("tokens keep their places", () => {
  expect(pieces("We've 12 l'erreur,\n测试失败")).toEqual([
    "We've",
    "12",
    "l",
    "'",
    "erreur",
    ",",
    "\n",
    "测试",
    "失败",
  ]);
  expect(tokenize("one two three", 4, 7)).toEqual({ ids: tokenize("two").ids, starts: [4], ends: [7] });
});

test("any text gives tokens in order, and a vector of full length or none", () => {
  fc.assert(
    fc.property(fc.oneof(fc.string({ unit: "binary" }), fc.string(), fc.lorem()), (text) => {
      const { starts, ends } = tokenize(text);
      const offsets = starts.flatMap((start, at) => [start, ends[at]]);
      expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
      expect([0, 0.999, 1]).toContain(near(text, text));
    }),
  );
  expect(near("", "anything")).toBe(0);
});

test.each(["word ", "错", "1,"])("a huge run of %j overflows nothing", (piece) => {
  expect(near(piece.repeat(2_000_000), piece.repeat(100))).toBeGreaterThan(0.99);
});

test("a centroid lies between its vectors", () => {
  const [a, b] = [encode("write tests"), encode("update the manual")];
  expect(similarity(centroid([a, b]), a)).toBeGreaterThan(similarity(a, b));
  expect(similarity(centroid([a, b]), a)).toBeCloseTo(similarity(centroid([a, b]), b), 2);
});

// Every head is trained on these very vectors. If they change, train the heads again and raise their versions.
test("the vectors are the same on every machine", () => {
  const vector = encode("Don't rename zqorvexing files! 不要改 ファイル 파일을 файлами 42 👍");
  expect(createHash("sha256").update(vector.join()).digest("hex").slice(0, 12)).toMatchInlineSnapshot(
    `"020f20f26ee1"`,
  );
});
