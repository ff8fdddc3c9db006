import { describe, expect, it } from "vitest";
import { defaultConfig, loadConfig } from "../../src/index.ts";
import { configWith } from "./folder.ts";

describe("loadConfig", () => {
  it("gives the defaults for empty files, labels and other kinds of file", async () => {
    const files = {
      "app.json": { name: "x" },
      "gateway_rules.json": "",
      "profile_codes.json": { codes: {} },
      "notes.txt": "",
    };
    expect(await configWith(files)).toEqual(defaultConfig);
  });

  it("reads the defaults back from whole files", async () => {
    const files = Object.entries(defaultConfig).map(([name, content]) => [`${name}.json`, content]);
    expect(await configWith(Object.fromEntries(files))).toEqual(defaultConfig);
  });

  it("lays a part over the defaults, and leaves the defaults as they were", async () => {
    const { gateway_rules } = await configWith({
      "gateway_rules.json": { thresholds: { min_confidence_session: 0.1 } },
    });
    expect(gateway_rules.thresholds).toEqual({ min_confidence_long_term: 0.7, min_confidence_session: 0.1 });
    expect(defaultConfig.gateway_rules.thresholds.min_confidence_session).toBe(0.4);
  });

  const json = '{\r\n"default_task": "code"\r\n}\r\n';
  it.each([
    ["a BOM", Buffer.from(`\ufeff${json}`)],
    ["UTF-16 LE", Buffer.from(`\ufeff${json}`, "utf16le")],
    ["UTF-16 BE", Buffer.from(`\ufeff${json}`, "utf16le").swap16()],
    ["UTF-16 and no BOM", Buffer.from(json, "utf16le")],
  ])("reads a file with %s", async (_, bytes) => {
    expect((await configWith({ "Relevance_Rules.JSON": bytes })).relevance_rules.default_task).toBe("code");
  });

  it.each([
    [
      "gateway_rules",
      { thresholds: { min_confidence_session: 2 } },
      "thresholds.min_confidence_session must be a number from 0 to 1, but is 2",
    ],
    [
      "gateway_rules",
      { threshold: {} },
      "threshold is not a setting. The settings there are: version, thresholds",
    ],
    ["gateway_rules", [], "the file must be an object"],
    ["extractor_rules", { rules: [{ keywords: ["x"] }] }, "rules[0].label is missing"],
    ["extractor_rules", { rules: [{ label: "NO.SUCH", keywords: ["x"] }] }, "rules[0].label is NO.SUCH"],
    [
      "extractor_rules",
      { rules: [{ label: "STYLE.DEPTH.LOW", keywords: [" "] }] },
      "rules[0].keywords[0] must be",
    ],
    ["light_extractor", { ngram: { min_n: 4 } }, "ngram.min_n must not be above"],
    ["light_extractor", { ngram: { user_dict_path: "none.txt" } }, "ngram.user_dict_path names"],
    ["light_extractor", { ngram: { extra_terms: { X: ["y"] } } }, "ngram.extra_terms.X"],
    ["relevance_rules", { default_task: "chat" }, "default_task must name one of"],
    [
      "relevance_rules",
      { tasks: { code: { axis_weights: { dept: 1 } } } },
      "tasks.code.axis_weights.dept must",
    ],
    [
      "compiler_rules",
      { axis_discretization: { low: [0.5, 0.1] } },
      "axis_discretization.low must be a range",
    ],
    ["profile_codes", { codes: { "A.B": {} } }, "codes.A.B.prompt_instruction is missing"],
  ])("names the file and the key of a mistake in %s: %j", async (file, content, message) => {
    await expect(configWith({ [`${file}.json`]: content })).rejects.toThrow(`${file}.json: ${message}`);
  });

  it("names a file that is not JSON, a misspelt file and a missing folder", async () => {
    await expect(configWith({ "compiler_rules.json": "{," })).rejects.toThrow(
      "compiler_rules.json is not valid JSON",
    );
    await expect(configWith({ "compiler_rule.json": {} })).rejects.toThrow(
      "compiler_rule.json is not a configuration file",
    );
    await expect(loadConfig("no-such-folder")).rejects.toMatchObject({ code: "not_found" });
  });

  it("lets no key reach a prototype", async () => {
    await configWith({ "profile_codes.json": '{"codes": {"__proto__": {"description": "x"}}}' });
    expect(({} as { description?: string }).description).toBeUndefined();
  });
});

it("a keyword that was saved with its accents apart is read as it is typed", async () => {
  const rules = [{ label: "STYLE.CONCISE.HIGH", keywords: ["résumé mode".normalize("NFD")] }];
  const config = await configWith({ "extractor_rules.json": { rules } });
  expect(config.extractor_rules.rules.at(-1).keywords).toEqual(["résumé mode".normalize("NFC")]);
});
