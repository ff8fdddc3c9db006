import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { repoPath } from "../../../../test/support/cli.ts";
import { read, readContent } from "../support.ts";
import { outline } from "./support.ts";

// These fixtures all hold the same exchange, each among its own shape's noise.
test.each([
  ["codex", 4],
  ["gemini-cli", 2],
  ["opencode", 2],
  ["cursor", 2],
  ["copilot-cli", 1],
  ["vscode-copilot-chat", 2],
  ["pi", 1],
  ["qwen-code", 1],
  ["goose", 1],
  ["cline", 2],
  ["aider", 1],
  ["specstory", 2],
  ["open-webui", 1],
  ["chatgpt", 1],
  ["claude-ai", 1],
  ["sharegpt", 1],
  ["api", 3],
  ["otel", 3],
])("every shape of %s gives the same exchange", async (format, shapes) => {
  const { sessions, problems } = await read(repoPath(`packages/transcripts/test/fixtures/${format}`));
  expect(problems).toEqual([]);
  expect(sessions.map((session) => [session.source, outline(session)])).toEqual(
    Array(shapes).fill([format, ["Price the rye loaf > It costs 4.20."]]),
  );
});

test.each(["aider/.aider.chat.history.md", "specstory/2026-03-02_09-00Z-editor.md"])(
  "%s keeps other scripts",
  async (name) => {
    const words = "Оцени хлеб, 给面包定价, سعّر الخبز 🍞";
    const text = readFileSync(repoPath(`packages/transcripts/test/fixtures/${name}`), "utf8");
    const { sessions } = await readContent(
      text.replace("Price the rye loaf", words).replace("It costs", words),
    );
    expect(sessions.map(outline)).toEqual([[`${words} > ${words} 4.20.`]]);
  },
);
