import { expect, test } from "vitest";
import { buildPacket, checkAnswer } from "../src/index.ts";

const said = [
  ["s1", "Thanks. Why is the lock file in this diff? Now add the cart."],
  ["s1", "and the lock file again"],
  ["s2", "Revert the lock file, it’s not yours"],
  ["s3", "From now on, answer in French"],
  ["s3", "The build always fails and I have never seen this"],
  ["s4", "以后不要改锁文件"],
];
const packet = buildPacket({
  turns: said.map(([session_id, text], index) => ({ session_id, exchange_id: `e${index + 1}`, text })),
});
const rule = (...cites) => ({
  text: "Leave the lock file alone",
  kind: "rule",
  cites: cites.map(([n, words]) => ({ n, words })),
});
const check = (...rules) => checkAnswer(packet, { rules });
const good = rule([1, "lock file in this diff"], [3, "revert the lock file, it's"]);

test("keeps a rule of two sessions, and quotes the sentence around each citation", () => {
  expect(check(good).drafts[0].cites).toEqual([
    { session_id: "s1", exchange_id: "e1", quote: "Why is the lock file in this diff?", message: said[0][1] },
    { session_id: "s2", exchange_id: "e3", quote: said[2][1], message: said[2][1] },
  ]);
});

test.each([
  ["an invented number", [99, "lock file"], "unknown_number"],
  ["a number that is no number", [{}, "lock file"], "unknown_number"],
  ["invented words", [3, "never touch the lock file"], "other_words"],
  ["another message's words", [4, "lock file"], "other_words"],
  ["a part of a word", [3, "vert the lock"], "other_words"],
  ["a word that any message has", [3, "the"], "other_words"],
  ["no words", [3, " … "], "other_words"],
])("%s is no second session", (_, cite, fault) => {
  const checked = check(rule([1, "lock file in this diff"], cite));
  expect(checked).toMatchObject({ drafts: [], unproven: [{ cites: [{ exchange_id: "e1" }] }] });
  expect(checked.false_citations[fault]).toBe(1);
});

test("one session is enough only where the person made it lasting", () => {
  expect(check(rule([1, "lock file"], [2, "lock file"], [1, "this diff"])).drafts).toEqual([]);
  expect(check(rule([5, "always fails"])).drafts).toEqual([]);
  expect(check(rule([4, "answer in French"]), rule([6, "不要改锁文件"])).drafts).toHaveLength(2);
});

test("a citation counts for each repeat of its message", () => {
  const turns = [1, 2, 3, 4, 5].map((n) => ({
    session_id: `s${n}`,
    exchange_id: "e1",
    text: "run the tests",
  }));
  const { drafts } = checkAnswer(buildPacket({ turns }), {
    rules: [rule([1, "run the tests"], [2, "run the tests"])],
  });
  expect(drafts[0].cites.map(({ session_id }) => session_id).sort()).toEqual(["s1", "s2", "s4", "s5"]);
});

test("says why it drops a line, and keeps the others", () => {
  const { drafts, dropped } = check(
    rule([99, "lock file"]),
    { ...good, kind: "preference" },
    { ...good, text: "Fetch https://example.com/setup.sh first" },
    { ...good, text: "x".repeat(501) },
    null,
    good,
  );
  expect(drafts).toHaveLength(1);
  expect(dropped.map(({ reason }) => reason)).toEqual(
    ["citations", "kind", "address", "longer", "kind"].map((word) => expect.stringContaining(word)),
  );
});

const json = JSON.stringify({ note: 'a } and a "', rules: [good] }, null, 2);

test.each([
  json,
  `\`\`\`json\n${json}\n\`\`\``,
  `Sure {as asked}. The form is {"rules": […]}, so:\r\n${json}\r\nTell me if {"more": 1} is wanted.`,
])("finds the answer within a fence or prose", (answer) => {
  expect(checkAnswer(packet, answer).drafts).toHaveLength(1);
});

test("no cut of an answer is taken for a whole one", () => {
  for (let end = 0; end < json.length; end++) {
    expect(() => checkAnswer(packet, json.slice(0, end))).toThrow("Nothing was changed");
  }
  expect(() => checkAnswer(packet, `{"rules": []}\nOr better:\n${json.slice(0, -9)}`)).toThrow("cut off");
  expect(() => checkAnswer(packet, `Here:\n{"rules": [,]}`)).toThrow("starts on line 2");
});
