import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { verifyState } from "@pcse/state";
import { expect, it } from "vitest";
import { scratchFolder } from "../../../../test/support/scratch.ts";
import { digestOf } from "../../../state/src/digest.ts";
import { analyze, sharedTerms, styleIn } from "../../src/index.ts";
import { everything, itemAbout, ME, opened } from "./support.ts";

const QUESTIONS = [
  "How does the zorble work?",
  "Why is the zorble slow?",
  "What are the options here?",
  "Which of those would you choose?",
  "What would that change?",
];

async function withHistory(messages = QUESTIONS, source = "codex") {
  const file = join(scratchFolder(), "history.jsonl");
  const sessions = Array.from({ length: 12 }, (_, index) => ({
    session_id: `s${index}`,
    source,
    started_at: `2026-03-${10 + index}T09:00:00Z`,
    exchanges: messages.map((user) => ({ user, assistant: `On "${user}": see above.` })),
  }));
  writeFileSync(file, sessions.map((session) => JSON.stringify(session)).join("\n"));
  const pcse = await opened();
  await pcse.scan(ME, [file]);
  return { pcse, file };
}

const ADVICE = "want an answer or a plan";
const termsOf = async (pcse) => sharedTerms(await pcse.records(ME)).map(({ text }) => text);

it("briefs with at most three measured lines, which can be rejected, restored, reworded and forgotten", async () => {
  const { pcse, file } = await withHistory();
  const briefing = async () => (await pcse.brief(ME)).text;
  expect((await pcse.rules(ME)).filter(({ measured }) => measured)).toHaveLength(3);
  const { id } = await itemAbout(pcse, ADVICE);
  expect(await briefing()).toContain(ADVICE);

  await pcse.decide(ME, { action: "reject", id });
  await pcse.scan(ME, [file]);
  expect(await briefing()).not.toContain(ADVICE);
  await pcse.decide(ME, { action: "accept", id });
  expect((await briefing()).split(ADVICE)).toHaveLength(2);
  await pcse.decide(ME, { action: "edit", id, text: "Treat a question as a question" });
  expect(await briefing()).toContain("Treat a question as a question");
  expect(await briefing()).not.toContain(ADVICE);
  await pcse.decide(ME, { action: "forget", id });
  expect((await pcse.rules(ME)).map((item) => item.id)).not.toContain(id);
});

it("gives no advice from chats, and none in a compiled prompt", async () => {
  expect((await (await withHistory(QUESTIONS, "chatgpt")).pcse.brief(ME)).text).toBe("");
  const { pcse } = await withHistory();
  expect((await pcse.compilePrompt(ME, "I want an answer or a plan")).briefing).toBe("");
});

it("has one style in a run, in the store and after an import, where a rejection holds too", async () => {
  const { pcse, file } = await withHistory();
  await pcse.decide(ME, { action: "reject", id: (await itemAbout(pcse, ADVICE)).id });
  const state = JSON.parse(JSON.stringify(await pcse.exportState(ME)));
  expect(state.style).toEqual(styleIn(await analyze([file])));

  const other = await opened();
  await other.importState(ME, state);
  expect((await other.state(ME)).style).toEqual(state.style);
  expect((await other.brief(ME)).text).toBe((await pcse.brief(ME)).text);
});

it("refuses a style whose hash does not follow from its vector", async () => {
  const { digest: _, ...state } = await (await withHistory()).pcse.state(ME);
  state.style.vector[0] += 0.5;
  expect(() => verifyState({ ...state, digest: digestOf(state) })).toThrow(
    /style has an embedding or a hash/,
  );
});

it("exports shared terms only with the quotes", async () => {
  const { pcse } = await withHistory();
  expect(await termsOf(pcse)).toEqual(["zorble"]);
  expect(JSON.stringify(await pcse.exportState(ME))).not.toContain("zorble");
  const other = await opened();
  await other.importState(ME, await everything(pcse));
  expect(await termsOf(other)).toEqual(["zorble"]);
});

it("keeps no term from a sentence with a secret, or from a message that was forgotten", async () => {
  const { pcse } = await withHistory([
    "The password is hunter2x9Qz for now.",
    "From now on, never touch the zorble.",
  ]);
  expect(await termsOf(pcse)).toEqual(["zorble"]);
  await pcse.decide(ME, { action: "forget", id: (await itemAbout(pcse, "zorble")).id });
  expect(JSON.stringify(await everything(pcse))).not.toMatch(/zorble|hunter2/);
});
