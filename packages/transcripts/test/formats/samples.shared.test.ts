import { expect, test } from "vitest";
import { sharedPath } from "../../../../test/support/cli.ts";
import { read } from "../support.ts";

const MACHINE_TEXT = /<tool-use|<think>|<details|^Tool use: |^_\*\*|^> Tokens: |<skill-context|^@agent /m;

// The folder, its sessions, and the prompts typed in them.
test.each([
  ["aider", 19, 36],
  ["copilot-cli", 2, 2],
  ["goose", 4, 4],
  ["open-webui", 1, 1],
  ["opencode-export", 4, 6],
  ["pi", 2, 98],
  ["qwen-code", 3, 3],
  ["specstory", 6, 37],
  ["vscode-copilot-chat", 3, 11],
])("samples/%s", async (folder, count, prompts) => {
  const { sessions, problems } = await read(sharedPath(`samples/${folder}`));
  const exchanges = sessions.flatMap((session) => session.exchanges);
  expect(problems).toEqual([]);
  expect([sessions.length, exchanges.filter(({ user }) => user !== "").length]).toEqual([count, prompts]);
  expect(
    exchanges.flatMap(({ user, assistant }) => MACHINE_TEXT.exec(`${user}\n${assistant}`) ?? []),
  ).toEqual([]);
});
