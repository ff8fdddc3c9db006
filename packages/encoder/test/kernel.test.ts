import fc from "fast-check";
import { expect, test } from "vitest";
import { addToken, DIMENSIONS, tokenize } from "../src/index.ts";
import {
  add,
  addDirection,
  addProduct,
  addRow,
  Convolution,
  keepLarger,
  matrix,
  shift,
  TokenTerms,
  vector,
} from "../src/internal.ts";

const seeded = { seed: 15, numRuns: 60 };
const integers = (length, most = 30_000) =>
  fc.array(fc.oneof(fc.constant(0), fc.integer({ min: -most, max: most })), {
    minLength: length,
    maxLength: length,
    size: "max",
  });

function held(values) {
  const made = vector(values.length);
  made.set(values);
  return made;
}

test("a product and a row are what plain loops give, at any size, and leave the next vector alone", () => {
  const cases = fc
    .tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: 1, max: 40 }))
    .chain(([rows, columns]) => fc.tuple(integers(rows), integers((rows + 1) * columns), integers(columns)));
  const property = fc.property(cases, ([input, weights, start]) => {
    const columns = start.length;
    const [sum, next] = [held(start), vector(16)];
    const table = matrix(Int16Array.from(weights), columns);
    addProduct(sum, held(input), table, 1);
    addRow(sum, table, 0, -3);
    const expected = start.map(
      (first, column) =>
        input.reduce(
          (total, value, row) => total + value * weights[(row + 1) * columns + column],
          first - 3 * weights[column],
        ) | 0,
    );
    expect([...sum]).toEqual(expected);
    expect([...next]).toEqual(Array(16).fill(0));
  });
  fc.assert(property, seeded);
});

test("adding, shifting and comparing work on each component", () => {
  const property = fc.property(integers(21), integers(25), (first, second) => {
    const [values, other] = [held(first), held(second)];
    add(values, other, 4, 2);
    shift(values, 3, -100);
    keepLarger(values, other, 1);
    expect([...values]).toEqual(
      first.map((value, at) => Math.max((value + 2 * second[at + 4]) >> 3, -100, second[at + 1])),
    );
  });
  fc.assert(property, seeded);
});

test("a token's direction is the one that addToken gives", () => {
  const [fast, plain] = [vector(DIMENSIONS), new Int32Array(DIMENSIONS)];
  for (const [at, token] of tokenize("Run the tests, 先运行测试 zorble").ids.entries()) {
    addDirection(fast, token, 40 * at - 99);
    addToken(plain, token, 40 * at - 99);
  }
  expect([...fast]).toEqual([...plain]);
});

test("a convolution keeps each filter's first strongest window, also when tokens outnumber the room", () => {
  const termOf = (token, at) => ((token * 31 + at * 17) % 23) - 11;
  const terms = new Convolution(
    16,
    (token, into) => into.set(into.map((zero, at) => zero + termOf(token, at))),
    12,
  );
  const extras = [0, 2].map((amount) => terms.holdExtra(vector(16).fill(amount)));
  const property = fc.property(
    fc.nat(500),
    fc.array(fc.nat(11), { maxLength: 600, size: "max" }),
    (base, steps) => {
      const tokens = steps.map((step) => base + step);
      const [most, labels] = [vector(16), vector(16)];
      terms.keepStrongest(
        most,
        labels,
        tokens,
        tokens.map((_, at) => extras[at % 2]),
        tokens.map((_, at) => at + 1),
      );
      for (let filter = 0; filter < 16; filter++) {
        const part = (place, index) =>
          tokens[place] === undefined ? 0 : termOf(tokens[place], 16 * index + filter);
        const responses = [
          0,
          ...tokens.map((_, at) => part(at - 1, 0) + part(at, 1) + part(at + 1, 2) + 2 * (at % 2)),
        ];
        expect(most[filter]).toBe(Math.max(...responses));
        expect(labels[filter]).toBe(responses.indexOf(most[filter]));
      }
    },
  );
  fc.assert(property, seeded);
});

test("a token's terms are worked out once, until the room is full", () => {
  const worked: number[] = [];
  const terms = new TokenTerms(
    1,
    (token, into) => {
      worked.push(token);
      into[0] += token;
    },
    5,
  );
  const firsts = (tokens) => terms.of(tokens).map(([first]) => first);
  expect([firsts([7, 8, 7]), firsts([8, 9]), firsts([1, 2, 7])]).toEqual([
    [7, 8, 7],
    [8, 9],
    [1, 2, 7],
  ]);
  expect(worked).toEqual([7, 8, 9, 1, 2, 7]);
});
