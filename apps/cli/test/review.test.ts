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

it.skipIf(spawnSync("tmux", ["-V"]).error)("takes one key an answer in a real terminal", async () => {
  const { pcse, home, env } = scratchCli();
  pcse(["scan", historyFolder(RULES.map((rule, day) => session(day + 1, ["Fix the cart", rule])))]);
  const list = (): { id: string; status: string; text: string }[] => pcse(["rules", "--json"]).json();
  const ids = list().map(({ id }) => id);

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
