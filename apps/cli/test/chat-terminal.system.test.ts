// Drives the chat in a real terminal, so it needs tmux.
import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { cliPath, scratchCli } from "../../../test/support/cli.ts";
import { type Step, startModelServer } from "../../../test/support/model-server.ts";

const PATIENCE = { timeout: 60_000, interval: 100 };
const AT_PROMPT = /\n>$/;

async function startChat(steps: Step[]) {
  const cli = scratchCli();
  const model = await startModelServer({ steps });
  const own = ["-u", "-f", "/dev/null", "-S", join(cli.home, "tmux")];
  const options = {
    cwd: cli.home,
    env: { ...cli.env, ...model.env, LC_ALL: "C.UTF-8" },
    encoding: "utf8" as const,
  };
  const tmux = (...args: string[]) => execFileSync("tmux", [...own, ...args], options);
  const script = '"$0" "$1" chat; echo "exit $? $(stty -a | grep -o -e "-*icanon")"; read line';
  tmux("new-session", "-d", "-x", "60", "-y", "80", "sh", "-c", script, process.execPath, cliPath);
  onTestFinished(() => void spawnSync("tmux", [...own, "kill-server"], options));

  const shows = (pattern: RegExp) =>
    expect.poll(() => tmux("capture-pane", "-p").trimEnd(), PATIENCE).toMatch(pattern);
  await shows(AT_PROMPT);
  return {
    tmux,
    shows,
    press: (...keys: string[]) => tmux("send-keys", ...keys),
    sent: () => model.requests.map(({ body }) => body.input.at(-1).content),
    scored: () => cli.pcse(["export", "-"]).json().dimensions.friction?.sessions,
  };
}

test("Chinese is edited by character, a paste is one message, and Ctrl-D scores the session", async () => {
  const { tmux, shows, press, sent, scored } = await startChat(["好的。", "Looks fine.", "Both."]);
  press("我喜欢简短结论错。", "Left", "BSpace");
  await shows(/> 我喜欢简短结论。$/);
  expect(tmux("display-message", "-p", "#{cursor_x}").trim()).toBe("16");
  press("Enter");
  await shows(/learned +STYLE\.CONCISE\.HIGH.*active .*好的。\n\n>$/s);

  tmux("set-buffer", "Review this:\n\tmake \\\n/quit");
  tmux("paste-buffer", "-p");
  await shows(/… \/quit$/);
  press("Enter");
  await shows(/Looks fine\.\n\n>$/);
  press("one\\", "Enter", "two", "Enter", "/good", "Enter", "C-d");
  await shows(/strength of 1 control.*Session saved.*exit 0 icanon$/s);
  expect(sent()).toEqual(["我喜欢简短结论。", "Review this:\n\tmake \\\n/quit", "one\ntwo"]);
  expect(scored()).toMatchObject([{ total_exchanges: 3 }]);
});

test("Ctrl-C stops an answer, then sets a draft aside, then leaves, and nothing is lost", async () => {
  const { shows, press, sent, scored } = await startChat([
    { text: "Half an answer", end: "stall" },
    "Whole.",
  ]);
  press("Explain attention.", "Enter");
  await shows(/Half an answer$/);
  press("typed ahead", "C-c");
  await shows(/Half an answer\n +Stopped\.\n\n> typed ahead$/);
  press("C-c");
  await shows(/Not sent.*\n>$/);
  press("Up", "Enter");
  await shows(/Whole\.\n\n>$/);
  press("C-c");
  await shows(/Session saved.*exit 0 icanon$/s);
  expect(sent()).toEqual(["Explain attention.", "typed ahead"]);
  expect(scored()).toMatchObject([{ total_exchanges: 2 }]);
});

test.each<[string, Step]>([
  ["at the prompt", "An answer"],
  ["during an answer", { text: "An answer", end: "stall" }],
])("closing the terminal %s saves the session", async (_, step) => {
  const { tmux, shows, press, scored } = await startChat([step]);
  press("Explain attention.", "Enter");
  await shows(/An answer/);
  tmux("kill-session");
  await expect.poll(scored, PATIENCE).toMatchObject([{ total_exchanges: 1 }]);
});
