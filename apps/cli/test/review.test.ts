import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { historyFolder, session } from "../../../packages/core/test/memory/history.ts";
import { cliPath, scratchCli } from "../../../test/support/cli.ts";

const RULES = [
  "Never touch the migrations.",
  "Always sign the release tarballs.",
  "Never rename the public routes.",
  "Always bump the cache version.",
  "Never edit the vendor folder.",
];

/** Starts pcse review in tmux. Gives a function that waits for a screen, and then presses keys. */
function review({ home, env }) {
  const tmux = (...args: string[]) =>
    spawnSync("tmux", ["-u", "-S", join(home, "tmux"), ...args], { env, encoding: "utf8" }).stdout;
  onTestFinished(() => void tmux("kill-server"));
  tmux(
    "new-session",
    "-d",
    "-y",
    "60",
    "sh",
    "-c",
    '"$0" "$1" review; echo "exit $?"; read _',
    process.execPath,
    cliPath,
  );
  const on = async (screen: RegExp, ...keys: string[]) => {
    await vi.waitFor(() => expect(tmux("capture-pane", "-p")).toMatch(screen), { timeout: 30_000 });
    tmux("send-keys", ...keys);
  };
  return on;
}

const inTerminal = it.skipIf(spawnSync("tmux", ["-V"]).error);

inTerminal("takes one key an answer in a real terminal", async () => {
  const { pcse, home, env } = scratchCli();
  pcse(["scan", historyFolder(RULES.map((rule, day) => session(day + 1, ["Fix the cart", rule])))]);
  const list = (): { id: string; status: string; text: string }[] => pcse(["rules", "--json"]).json();
  const ids = list().map(({ id }) => id);

  const on = review({ home, env });
  await on(/1\/5.*\[a\]ccept/s, "x", "a");
  await on(/2\/5.*\[a\]ccept/s, "r");
  await on(/3\/5.*\[a\]ccept/s, "f");
  await on(/4\/5.*\[a\]ccept/s, "e");
  await on(/Reword/, "C-u", `Use ghp_${"a1B2c3".repeat(6)}`, "Enter");
  await on(/holds a secret.*Reword/s, "C-u", "先跑测试", "Enter");
  await on(/5\/5.*\[a\]ccept/s, "C-c");
  await on(/2 accepted, 1 rejected, 1 forgotten; 1 left to review.*exit 0/s, "Enter");

  const after = list();
  expect(ids.map((id) => after.find((item) => item.id === id))).toMatchObject([
    { status: "active" },
    { status: "rejected" },
    undefined,
    { status: "active", text: "先跑测试" },
    { status: "proposed" },
  ]);
});

inTerminal("shows quotes in their messages, and has keys for scope, undo and all shown", async () => {
  const { pcse, home, env } = scratchCli();
  const drafts = {
    "lock file": "Leave the lock file alone",
    "open a PR": "When a task is done, push it and open a pull request",
    "in euros": "Give prices in euros",
    "the vendor folder": "Keep out of the vendor folder",
  };
  const said = (day) =>
    Object.keys(drafts).map((words) => `Hello from March ${"ab"[day - 1]}. What about ${words}?`);
  const history = historyFolder([1, 2].map((day) => session(day, said(day))));
  pcse(["reflect", history, "--packet", "packet.json"]);
  const rules = Object.entries(drafts).map(([words, text], index) => ({
    text,
    kind: "rule",
    cites: [index + 1, index + 5].map((n) => ({ n, words })),
  }));
  pcse(["reflect", "--packet", "packet.json", "--answer", "-"], { input: JSON.stringify({ rules }) });

  const on = review({ home, env });
  await on(/2 ! When a task.*1\/4.*Hello from March b\. What about lock file\?.*\[a\]ccept/s, "r");
  await on(/2\/4.*Check this one.*\[u\]ndo/s, "u");
  await on(/Undone.*1\/4.*\[a\]ccept/s, "p");
  await on(/holds in every project.*\[a\]ccept/s, "a");
  await on(/Accepted.*2\/4.*a\[l\]l shown/s, "l");
  await on(/Accepted 2, but not the 1 marked.*2\/4.*\[a\]ccept/s, "q");
  await on(/3 accepted; 1 left to review.*install AGENT.*brief --chatgpt.*exit 0/s, "Enter");
  const items = pcse(["rules", "--json"]).json();
  expect(items.map(({ status, project }) => [status, project])).toEqual([
    ["active", undefined],
    ["proposed", "shop"],
    ["active", "shop"],
    ["active", "shop"],
  ]);
});

inTerminal.each([
  { source: "codex", hooked: false, step: /pcse install codex/ },
  { source: "codex", hooked: true, step: /pcse brief +what your next session will be told/ },
  { source: "chatgpt", hooked: false, step: /pcse brief --chatgpt/ },
])("ends with the way to a session: $source, hooks $hooked", async ({ source, hooked, step }) => {
  const { pcse, home, env } = scratchCli();
  pcse(["scan", historyFolder([session(1, ["Fix the cart", "Never touch the migrations."], { source })])]);
  if (hooked) pcse(["install", "codex", "--yes"]);
  const on = review({ home, env });
  await on(/1\/1.*\[a\]ccept/s, "a");
  await on(step, "Enter");
});
