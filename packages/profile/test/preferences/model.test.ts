import { vector } from "@pcse/encoder/internal";
import { describe, expect, it } from "vitest";
import { CODES } from "../../src/catalogue/codes.ts";
import { defaultConfig, examineMessage, extractPreferences } from "../../src/index.ts";
import { withoutLetters } from "../../src/preferences/letters.ts";
import { ONE, Recurrence } from "../../src/preferences/model/recurrence.ts";
import { WEIGHTS } from "../../src/preferences/model/weights.generated.ts";
import { WEIGHT_BITS, weightsOf } from "../../src/preferences/model/weights.ts";

const codesIn = async (text: string, lasting = true) =>
  (await extractPreferences(text, defaultConfig))
    .filter(({ scope }) => (scope !== "once") === lasting)
    .map(({ code }) => code.replace(/^\w+\./, ""))
    .sort()
    .join(" ");

describe("the catalogue's model", () => {
  it("was trained for the catalogue's codes", () => {
    expect(WEIGHTS.codes).toEqual(Object.keys(CODES));
  });

  it.each(["If you are unsure, stop and ask.", "If a check fails, stop and ask me"])(
    "takes no leave to act unasked from %j",
    async (text) => {
      expect(await codesIn(text)).not.toContain("ASK_FIRST.LOW");
    },
  );

  it.each([
    ["I prefer tables.", "TABLES.HIGH"],
    ["I can't stand tables.", "TABLES.LOW"],
    ["Never skip the examples.", "EXAMPLES.HIGH"],
    ["Your explanations are too technical.", "DEPTH.LOW"],
    ["No emoji, tables or bullet points.", "BULLETS.LOW EMOJI.LOW TABLES.LOW"],
    ["I like diagrams, but I hate emoji.", "EMOJI.LOW VISUAL.HIGH"],
    ["My editor likes diagrams, but I prefer tables.", "TABLES.HIGH"],
    ["My boss likes tables, but I prefer bullet points.", "BULLETS.HIGH"],
    ["I prefer tables to long paragraphs.", "TABLES.HIGH"],
    ["Always use pnpm. Never use emoji. Run the linter before committing.", "EMOJI.LOW"],
    ["My eyes glaze over halfway through everything you write.", "CONCISE.HIGH"],
    ["Those emoji! Cut them out.", "EMOJI.LOW"],
    ["Fix the date picker. And from now on, keep your answers short.", "CONCISE.HIGH"],
    [
      "Give me a deep, visual, step-by-step explanation of how Transformers work.",
      "DEPTH.HIGH STEPS.HIGH VISUAL.HIGH",
    ],
    ["以后别再用表格了。", "TABLES.LOW"],
    ["Antworte ab jetzt auf Deutsch.", "REPLY.GERMAN"],
    ["Prefiero respuestas cortas.", "CONCISE.HIGH"],
  ])("learns from %j", async (text, codes) => {
    expect(await codesIn(text)).toBe(codes);
  });

  it.each(["What is a monad? Keep it short.", "Be brief, just this once.", "这次简短一点。"])(
    "takes %j for now only",
    async (text) => {
      expect([await codesIn(text), await codesIn(text, false)]).toEqual(["", "CONCISE.HIGH"]);
    },
  );

  it.each([
    "You left the band on the chart, I said not on the chart",
    "不对，我没让你改排序，改回去",
    "Explain hash tables.",
    "Explain how photosynthesis works",
    "Two tests are failing now, can you find out why?",
  ])("learns nothing from talk of the task: %j", async (text) => {
    expect(await codesIn(text)).toBe("");
  });

  it.each([
    "I am a senior Rust developer, skip the basics",
    "I've written Haskell for years, so skip the fundamentals.",
    "我是资深前端，基础的就不用讲了。",
  ])("takes no wish for depth from experience: %j", async (text) => {
    expect(await codesIn(text)).toBe("");
  });

  it.each([
    "Always reply in JSON, never in prose",
    "Always respond with XML, not in paragraphs.",
    "以后只用JSON回复，不要段落。",
  ])("takes no wish for lists from another format: %j", async (text) => {
    expect(await codesIn(text)).toBe("");
  });

  it.each([
    "Don't write code yet, I want to discuss options first, always",
    "Always talk through the options with me before you write any code.",
  ])("keeps a wish to talk first: %j", async (text) => {
    expect(await examineMessage(text, defaultConfig)).toContainEqual(
      expect.objectContaining({ code: "WORK.ASK_FIRST.HIGH", outcome: "long_term" }),
    );
  });
});

describe("a pasted letter", () => {
  const wish = "I prefer long answers.";

  it.each([
    `Hi team,\n\nThanks for the demo. ${wish}\n\nBest,\nDana`,
    `Hi team… ${wish} Best, Dana`,
    `Can you answer this?\n\nHello Priya,\n${wish}\nThanks,\nTom Berg`,
    `Hi,\n${wish}\nKind regards,\nAnn`,
    `Dear Mr Okafor, ${wish}`,
    `From: Dana\nSubject: reports\n\n${wish}`,
    `My client wrote: ${wish}`,
    "王经理您好，我喜欢详细的解释。祝好",
  ])("teaches nothing: %j", async (text) => {
    expect(await extractPreferences(text, defaultConfig)).toEqual([]);
  });

  it("proposes no rule either", async () => {
    const text = "Hi team,\n\nAlways send me the invoice as a PDF.\n\nBest,\nDana";
    expect(await examineMessage(text, defaultConfig)).toEqual([]);
  });

  it("leaves what the person says around it", async () => {
    expect(await codesIn(`Never use emoji.\n\nHi team,\n${wish}\nBest,\nDana\n\nI prefer tables.`)).toBe(
      "EMOJI.LOW TABLES.HIGH",
    );
  });

  it.each([`Hi Claude, ${wish} Thanks, Sam`, `Hi! ${wish}`, `As I said: ${wish}`, `Note: ${wish}`])(
    "is not seen in %j",
    (text) => {
      expect(withoutLetters(text)).toBe(text);
    },
  );
});

it("the recurrent layer keeps close to an LSTM in floating point", () => {
  const { onward } = WEIGHTS.layers;
  const [weights, size] = [weightsOf(onward), onward.width / 4];
  const sigmoid = (x: number) => 1 / (1 + Math.exp(-x));
  const [recurrence, terms] = [new Recurrence(onward), vector(onward.width)];
  const cells = new Array<number>(size).fill(0);
  let state = cells.slice();
  for (let step = 1; step <= 8; step++) {
    terms.set(terms.map((_, at) => 3 * ONE * Math.sin(step * at)));
    recurrence.read(terms, 0);
    const gate = (column: number) =>
      state.reduce(
        (sum, value, row) =>
          sum + (value * (weights[row * onward.width + column] as number)) / 2 ** WEIGHT_BITS,
        (terms[column] as number) / ONE,
      );
    state = cells.map((cell, at) => {
      const next = sigmoid(gate(size + at)) * cell + sigmoid(gate(at)) * Math.tanh(gate(2 * size + at));
      cells[at] = next;
      return sigmoid(gate(3 * size + at)) * Math.tanh(next);
    });
    const errors = state.map((value, at) => Math.abs(value - (recurrence.state[at] as number) / ONE));
    expect(Math.max(...errors)).toBeLessThan(0.03);
  }
  expect(Math.max(...state.map(Math.abs))).toBeGreaterThan(0.3);
});
