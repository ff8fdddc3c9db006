import { expect, test } from "vitest";
import { sharedPath } from "../../../../test/support/cli.ts";
import { read } from "../support.ts";

const readPublic = (path: string) => read(sharedPath(`transcripts/${path}`));
const GIT_AI = "git-ai-project__git-ai";
const JAZZY = "jazzyalex__agent-sessions";
const CHATGPT = "chatgpt/sanand0__openai-conversations";
const MACHINE_TEXT =
  /<environment_context>|<user_query>|\[REDACTED]|referenced files ---|<ant[AT]|[\uE200-\uE204]|†|"prompt":/;

// The file, its exchanges, those with a reply, and its model.
test.each([
  [`codex/${GIT_AI}/codex-session-simple.jsonl`, 1, 1, "gpt-5-codex"],
  [`codex/${GIT_AI}/codex-session-updated.jsonl`, 1, 1, "gpt-5.1-codex"],
  ["codex/guideai-dev__session-processing/sample-codex-session.jsonl", 13, 12, "gpt-5-codex"],
  [`codex/${JAZZY}/large.jsonl`, 6, 6, "gpt-5.2"],
  [`codex/${JAZZY}/schema_drift.jsonl`, 1, 1, undefined],
  [`codex/${JAZZY}/small.jsonl`, 4, 2, "gpt-5.6-sol"],
  [`gemini-cli/${GIT_AI}/gemini-session-simple.json`, 1, 1, "gemini-2.5-flash"],
  [`gemini-cli/${GIT_AI}/gemini-session-simple.jsonl`, 1, 1, "gemini-2.5-flash"],
  [`gemini-cli/${JAZZY}/jsonl_v040.jsonl`, 1, 1, "gemini-3-flash-preview"],
  [`gemini-cli/${JAZZY}/large.json`, 2, 2, "gemini-3-flash-preview"],
  [`gemini-cli/${JAZZY}/schema_drift.json`, 1, 1, undefined],
  [`gemini-cli/${JAZZY}/small.json`, 1, 1, "gemini-3-flash-preview"],
  [`opencode/${GIT_AI}/opencode-storage`, 1, 1, "claude-3-5-sonnet-20241022"],
  [`opencode/${JAZZY}/storage_v2/message/s_stage0_large`, 2, 1, "gpt-4o-mini"],
  [`opencode/${JAZZY}/storage_v2/message/s_stage0_small`, 1, 1, "gpt-4o-mini"],
  [`cursor/${GIT_AI}/cursor-session-simple.jsonl`, 1, 1, undefined],
  [`cursor/${JAZZY}/large.jsonl`, 3, 3, undefined],
  [`cursor/${JAZZY}/schema_drift.jsonl`, 1, 1, "cursor-auto"],
  [`cursor/${JAZZY}/small.jsonl`, 2, 2, undefined],
  [`cursor/${JAZZY}/subagent`, 1, 1, undefined],
  [`${CHATGPT}/amazon-nova-model-strengths.json`, 1, 1, "gpt-4o"],
  [`${CHATGPT}/csv-data-analysis-insights.json`, 1, 1, "o1-preview"],
  [`${CHATGPT}/india-map-with-khargone.json`, 7, 7, "gpt-4o"],
  [`${CHATGPT}/karunanidhi-political-family-overview.json`, 1, 1, "gpt-4o"],
  [`${CHATGPT}/node-js-network-libraries.json`, 2, 2, "gpt-4o-mini"],
  [`${CHATGPT}/seoul-weather-early-october.json`, 1, 1, "gpt-4o"],
  ["claude-ai/simonw__claude-to-sqlite/artifacts.json", 10, 10, undefined],
  ["claude-ai/simonw__claude-to-sqlite/example.json", 1, 1, undefined],
  ["otel", 1, 1, "gpt-4.1-mini-2025-04-14"],
])("%s", async (path, prompts, replies, model) => {
  const { sessions, problems } = await readPublic(path);
  const exchanges = sessions.flatMap((session) => session.exchanges);
  expect(problems).toEqual([]);
  expect(sessions.map((session) => session.model)).toEqual([model]);
  expect(exchanges.map(({ via }) => via)).toEqual(Array(prompts).fill("prompt"));
  expect(exchanges.filter(({ assistant }) => assistant !== "")).toHaveLength(replies);
  for (const { user, assistant } of exchanges) expect(user + assistant).not.toMatch(MACHINE_TEXT);
  const times = exchanges.flatMap(({ at }) => at ?? []);
  expect(times).toEqual(times.toSorted());
});

test("the ShareGPT sample", async () => {
  const { sessions } = await readPublic("sharegpt");
  expect(new Set(sessions.map(({ session_id }) => session_id)).size).toBe(500);
  expect(sessions.flatMap(({ exchanges }) => exchanges)).toHaveLength(1000);
});

test("the opencode database holds only a child session", async () => {
  expect(await readPublic(`opencode/${GIT_AI}/opencode-sqlite`)).toMatchObject({
    sessions: [],
    problems: [],
    skipped: [{ reason: "subagent run", count: 1 }],
  });
});

test("an opencode tree whose prompt has a summary but no text gives a warning", async () => {
  expect(await readPublic(`opencode/${JAZZY}/storage_legacy`)).toMatchObject({
    sessions: [],
    problems: [{ code: "no_exchanges" }],
  });
});
