import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { repoPath, scratchCli } from "../../../test/support/cli.ts";

const { home, pcse } = scratchCli();
function save(name: string, content: string | Buffer) {
  writeFileSync(join(home, name), content);
  return name;
}

describe("pcse eval on cases", () => {
  const wrong = {
    name: "wrong",
    messages: [
      { role: "user", content: "No emoji." },
      { role: "assistant", content: "I prefer short answers." },
    ],
    user_query: "Explain DNS.",
    expected_active_profile_codes: ["STYLE.CONCISE.HIGH"],
    output_text: "abc",
    output_constraints: { must_contain: ["x"], must_not_contain: ["b"], max_chars: 2, require_cjk: true },
  };

  it("passes the shipped cases, in UTF-16 too", () => {
    const text = readFileSync(repoPath("fixtures/cases.jsonl"), "utf8");
    const { status, stdout } = pcse(["eval", save("cases.jsonl", Buffer.from(`\ufeff${text}`, "utf16le"))]);
    expect({ status, stdout }).toEqual({
      status: 0,
      stdout: "11 of 11 cases passed\nOver codes: precision 1.000, recall 1.000\n",
    });
  });

  it("says all that is wrong with a case, and exits 1", () => {
    const result = pcse(["eval", save("wrong.json", JSON.stringify([wrong], null, 2)), "--json"]);
    expect(result.status).toBe(1);
    expect(result.json()).toMatchObject({ failed: 1, precision: 0, recall: 0 });
    expect(result.json().cases[0].failures).toEqual([
      "STYLE.CONCISE.HIGH is not active",
      "FORMAT.EMOJI.LOW is active, and was not expected",
      'the text lacks "x"',
      'the text holds "b"',
      "the text has 3 characters, over the limit of 2",
      "the text has no CJK character",
    ]);
  });

  it("names the line and the field of a malformed case", () => {
    const lines = [wrong, { ...wrong, messages: [7] }].map((each) => JSON.stringify(each)).join("\n");
    expect(pcse(["eval", save("bad.jsonl", lines)]).stderr).toContain(
      "bad.jsonl, line 2: messages[0] must be a string",
    );
  });
});

describe("pcse fasttext", () => {
  it("makes a model that --config puts to work", () => {
    const config = scratchCli().home;
    const settings = { sources: { rules: false, ngram: false }, fasttext: { model_path: "codes.bin" } };
    writeFileSync(join(config, "light_extractor.json"), JSON.stringify(settings));
    const one = {
      messages: ["I prefer short answers."],
      user_query: "Explain it.",
      expected_active_profile_codes: ["STYLE.CONCISE.HIGH"],
    };
    const evaluate = () => pcse(["eval", save("one.json", JSON.stringify(one)), "--config", config]).status;

    expect(evaluate()).toBe(1);
    expect(pcse(["fasttext", "data", "--out", "codes.txt"]).status).toBe(0);
    expect(
      pcse(["fasttext", "train", "codes.txt", "--config", config, "--json"]).json().unknown_labels,
    ).toEqual([]);
    expect(
      pcse(["fasttext", "eval", "codes.txt", "--config", config, "--json"]).json().precision,
    ).toBeGreaterThan(0.9);
    expect(evaluate()).toBe(0);
  }, 120_000);

  it("needs a place for the model, other than its data", () => {
    expect(pcse(["fasttext", "train", "codes.txt"]).status).toBe(2);
    expect(pcse(["fasttext", "train", "codes.txt", "--out", "codes.txt"]).status).toBe(2);
  });
});
