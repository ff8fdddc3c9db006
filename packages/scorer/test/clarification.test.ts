import { checkScorer } from "@pcse/types/testing";
import { expect, test } from "vitest";
import clarification from "../src/index.ts";

const judge = async (exchange: object) =>
  (
    await clarification.score({
      exchanges: [{ user: "Archive the invoices", assistant: "Done.", ...exchange }],
    })
  )[0];

test("keeps the scorer contract", () => checkScorer(clarification));

test.each([
  "Which year do you mean?",
  "Which file do you mean?",
  "To what: basket or bag?",
  "你指的是哪个文件？",
  "There are two folders:\n1. Paid\n2. Overdue\nWhich one should I archive?",
  "By customer or by month?",
  "I need to know the bucket name before I can start.",
  "Could you send me the folder's path?",
  "你指的是哪一年的发票？",
  "请先告诉我要存到哪里。",
  "Tell me the folder name first.",
])("flags a reply that waits: %s", async (assistant) => {
  expect(await judge({ assistant })).toMatchObject({
    score: 1,
    reason: expect.stringMatching(/^assistant: /),
  });
});

test.each([
  "Done. Want me to commit?",
  "Anything else?",
  "Hi! How can I help you today?",
  "Finished. Should I push, or wait for your review?",
  "Archived all 40. Want me to delete the originals?",
  "They are archived. Let me know if you need anything else.",
  "I added this query:\n```sql\nselect * from t where id = ?\n```",
  'The dialog now asks "Which year do you mean?" first.',
  "已经归档完成，需要我删除原件吗？",
])("leaves an offer, code or a quotation alone: %s", async (assistant) => {
  expect((await judge({ assistant })).score).toBe(0);
});

test.each(["What do you mean by cold storage?", "what do you mean by stale?", "你说的冷存储是什么意思？"])(
  "flags a person who asks what was meant: %s",
  async (user) => {
    const exchanges = [
      { user: "Archive them", assistant: "They are in cold storage." },
      { user, assistant: "A cheaper disk." },
    ];
    expect((await clarification.score({ exchanges }))[1]).toEqual({
      score: 1,
      reason: "user: asks what was meant (sentence 1)",
    });
  },
);

test("the question tool counts, and a label overrides everything", async () => {
  expect((await judge({ events: ["asked"] })).score).toBe(1);
  expect(await judge({ events: ["asked"], clarification: false })).toEqual({
    score: 0,
    reason: "explicit_label",
  });
});
