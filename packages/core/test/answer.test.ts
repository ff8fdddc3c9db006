import { afterEach, expect, it, onTestFinished, vi } from "vitest";
import { startModelServer } from "../../../test/support/model-server.ts";
import { scratchFolder } from "../../../test/support/scratch.ts";
import { loadScorer, openPcse } from "../src/index.ts";

async function useServer(options) {
  const server = await startModelServer(options);
  for (const [name, value] of Object.entries(server.env)) vi.stubEnv(name, value);
  return server;
}
afterEach(() => vi.unstubAllEnvs());

it("answers with each user's own briefing, and finds out the server's API once", async () => {
  const { requests } = await useServer({ apis: ["chat_completions"], reply: () => "It weighs tokens." });
  const pcse = await openPcse({ home: scratchFolder() });
  onTestFinished(() => pcse.close());
  await pcse.ingestMessage({ user_id: "ana", message_id: "m1", content: "我喜欢简短结论。" });

  const history = [{ role: "assistant" as const, content: "你好" }];
  const query = { role: "user", content: "解释 attention。" };
  const pieces: string[] = [];
  const answer = await pcse.answer("ana", query.content, { history, onText: (piece) => pieces.push(piece) });
  await pcse.answer("ben", query.content);

  expect(answer).toMatchObject({ text: "It weighs tokens.", active_profile_codes: ["STYLE.CONCISE.HIGH"] });
  expect(pieces.join("")).toBe(answer.text);
  expect(requests.slice(1).map(({ body }) => body.messages)).toEqual([
    [{ role: "system", content: answer.briefing }, ...history, query],
    [query],
  ]);
});

it("says where the llm scorer sends text, and sends no secret", async () => {
  const { requests, settings } = await useServer({ reply: () => "failure" });
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const scorer = await loadScorer("llm");
  expect(warn).toHaveBeenCalledWith(
    expect.stringContaining(`sends the text of your conversations to ${settings.baseUrl}`),
  );

  const user = `It fails with ghp_${"a1B2".repeat(9)}`;
  expect(await scorer.score({ exchanges: [{ user, assistant: "" }] })).toMatchObject([{ score: 1 }]);
  expect(JSON.stringify(requests[0].body)).toMatch(/It fails with (?!ghp_a1B2)/);
});
