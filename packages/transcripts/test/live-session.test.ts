import type { Scorer } from "@pcse/types";
import { expect, test, vi } from "vitest";
import { createLiveSession } from "../src/index.ts";

const questions = () =>
  ({
    name: "questions",
    version: "1",
    score: vi.fn(({ exchanges }) =>
      exchanges.map(({ assistant }: { assistant: string }) => ({
        score: Number(assistant.endsWith("?")),
        reason: "asks",
      })),
    ),
  }) satisfies Scorer;

test("takes one message at a time, and is scored once, on close", async () => {
  const scorer = questions();
  const live = createLiveSession({ session_id: "s1", cwd: "/nowhere/shop", scorer });
  live.add({ role: "system", content: "Be kind" });
  live.add({ role: "user", content: "Sort it", id: "m1", at: "2026-03-01T10:00:00+01:00" });
  live.add({ role: "assistant", content: null });
  live.add({ role: "user", content: [{ type: "tool_result", content: "3 files" }] });
  live.add({ role: "assistant", content: [{ type: "text", text: "By what?" }] });
  live.event("asked");
  const early = live.snapshot();
  live.add({ role: "user", content: "Date" });
  expect(scorer.score).not.toHaveBeenCalled();

  const { session, score } = await live.close();
  expect(early.exchanges).toEqual([
    {
      id: "m1",
      at: "2026-03-01T09:00:00.000Z",
      via: "prompt",
      user: "Sort it",
      assistant: "By what?",
      events: ["asked"],
    },
  ]);
  expect(session).toMatchObject({
    session_id: "s1",
    project: "shop",
    started_at: "2026-03-01T09:00:00.000Z",
  });
  expect(score).toMatchObject({ total_flagged: 1, total_exchanges: 2, ratio: 0.5 });
  await live.close();
  expect(scorer.score).toHaveBeenCalledOnce();
  expect(() => live.add({ role: "user", content: "More" })).toThrow(/closed/);
});

test("needs no options, and names a bad argument", async () => {
  const live = createLiveSession();
  expect(() => live.add({ role: "user", content: 3 })).toThrow(/message\.content/);
  expect(() => live.add({ role: "user", content: "Hi", at: "today" })).toThrow(/message\.at/);
  expect(await live.close()).toEqual({ session: { session_id: expect.any(String), exchanges: [] } });
});
